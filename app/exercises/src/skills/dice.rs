//! Probabilities and odds over the 36 rolls.

use nardy::{Dice, Event};

use crate::{Fraction, Kind, Marks, Phrase, Task, draw::Draw, phrase::say};

/// A count that a mistake gives, with the cells where it goes wrong.
pub(super) struct Miscount {
    pub(super) count: u32,
    pub(super) why: &'static str,
    pub(super) cells: Event,
}

impl Miscount {
    /// Counting the cells of `counted` instead of those of `truth`.
    pub(super) fn instead(why: &'static str, truth: Event, counted: Event) -> Self {
        Self {
            count: counted.count(),
            why,
            cells: Event::of(|dice| truth.contains(dice) != counted.contains(dice)),
        }
    }

    /// Counting the cells of `twice` two times.
    pub(super) fn repeating(why: &'static str, truth: Event, twice: Event) -> Self {
        Self {
            count: truth.count() + twice.count(),
            why,
            cells: twice,
        }
    }

    pub(super) fn marks(&self) -> Marks {
        Marks {
            cells: [Event::default(), self.cells],
            ..Marks::default()
        }
    }
}

pub(super) fn distinct(event: Event) -> Event {
    Event::of(|dice| event.contains(dice) && dice == dice.larger_first())
}

pub(super) fn listed(event: Event) -> String {
    Dice::distinct()
        .filter(|&dice| event.contains(dice))
        .map(|dice| dice.to_string())
        .collect::<Vec<_>>()
        .join(", ")
}

pub(super) fn with_any_of(numbers: &[u8]) -> Event {
    Event::of(|dice| dice.faces().iter().any(|face| numbers.contains(face)))
}

/// An event, the arguments that name it, and the miscounts that it invites.
fn event(draw: &mut Draw, level: u8, id: &str) -> (Event, Phrase, Vec<Miscount>) {
    let faces = draw.shuffled((1..=6).collect::<Vec<u8>>());
    let (one, other) = (faces[0].max(faces[1]), faces[0].min(faces[1]));
    let (sum, least) = (draw.number(4, 10) as u8, draw.number(7, 12) as u8);
    let (name, number, event) = match (level, draw.number(0, 2)) {
        (1, 0) => ("has", faces[0], with_any_of(&faces[..1])),
        (1, 1) => (
            "roll",
            0,
            Event::of(|dice| dice.larger_first().faces() == [one, other]),
        ),
        (1, _) => (
            "double",
            faces[0],
            Event::of(|dice| dice.faces() == [faces[0]; 2]),
        ),
        (2, 0) => ("either", 0, with_any_of(&faces[..2])),
        (2, 1) => ("sum", sum, Event::of(|dice| dice.sum() == sum)),
        (2, _) => (
            "has-or-double",
            faces[0],
            Event::of(|dice| dice.is_double() || dice.faces().contains(&faces[0])),
        ),
        (_, 0) => (
            "neither",
            0,
            Event::of(|dice| !with_any_of(&faces[..2]).contains(dice)),
        ),
        _ => ("pips", least, Event::of(|dice| dice.pips() >= least)),
    };
    let of_event =
        |holds: &dyn Fn(Dice) -> bool| Event::of(|dice| event.contains(dice) && holds(dice));
    let own = match name {
        "either" => Some(Miscount::repeating(
            "slip-overlap",
            event,
            of_event(&|dice| dice.larger_first().faces() == [one, other]),
        )),
        "has-or-double" => Some(Miscount::repeating(
            "slip-overlap",
            event,
            of_event(&|dice| dice.faces() == [number; 2]),
        )),
        "pips" => Some(Miscount::instead(
            "slip-double-twice",
            event,
            Event::of(|dice| dice.sum() >= least),
        )),
        _ => None,
    };
    let common = [
        Miscount::repeating(
            "slip-double-counted-twice",
            event,
            of_event(&Dice::is_double),
        ),
        Miscount::instead("slip-counted-once", event, distinct(event)),
        Miscount::instead(
            "slip-opposite",
            event,
            Event::of(|dice| !event.contains(dice)),
        ),
    ];
    (
        event,
        say!(id, event = name, number = number, one = one, other = other),
        own.into_iter().chain(common).collect(),
    )
}

fn task(text: Phrase, kind: Kind, answer: String, event: Event, conclusion: Phrase) -> Task {
    let doubles = Event::of(|dice| event.contains(dice) && dice.is_double()).count();
    let counted = say!(
        "worked-outcomes",
        rolls = listed(event),
        doubles = doubles,
        others = (event.count() - doubles) / 2,
        count = event.count()
    );
    let marks = Marks {
        cells: [event, Event::default()],
        ..Marks::default()
    };
    let mut task = Task::new(text, kind, answer).taught(
        &[say!("hint-grid"), say!("hint-two-ways")],
        &[counted, conclusion],
        marks,
    );
    task.prompt.has_grid = true;
    task
}

pub(super) fn probability(draw: &mut Draw, level: u8) -> Task {
    let (event, text, miscounts) = event(draw, level, "task-probability");
    let (count, unordered) = (
        event.count(),
        Miscount::instead("slip-21", event, distinct(event)),
    );
    let task = task(
        text,
        Kind::Probability,
        format!("{count}/36"),
        event,
        say!("worked-probability", count = count),
    );
    let task = task.slip(
        format!("{}/21", unordered.count),
        say!(unordered.why),
        unordered.marks(),
    );
    let task = miscounts.iter().fold(task, |task, slip| {
        task.slip(format!("{}/36", slip.count), say!(slip.why), slip.marks())
    });
    task.slip(
        format!("{count}/21"),
        say!(unordered.why),
        unordered.marks(),
    )
}

pub(super) fn odds(draw: &mut Draw, level: u8) -> Task {
    let (event, text, miscounts) = event(draw, level, "task-odds");
    let (count, unordered) = (
        event.count(),
        Miscount::instead("slip-21", event, distinct(event)),
    );
    let odds = |count: u32, of: u32| {
        Fraction::new(i128::from(of) - i128::from(count), count.into())
            .map_or(String::new(), |odds| {
                format!("{}:{}", odds.numerator, odds.denominator)
            })
    };
    let conclusion = say!(
        "worked-odds",
        count = count,
        against = 36 - count,
        odds = odds(count, 36)
    );
    let task = task(text, Kind::Odds, odds(count, 36), event, conclusion)
        .slip(
            odds(36 - count, 36),
            say!("slip-odds-reversed"),
            Marks::default(),
        )
        .slip(
            format!("36:{count}"),
            say!("slip-odds-of-all"),
            Marks::default(),
        )
        .slip(
            odds(unordered.count, 21),
            say!(unordered.why),
            unordered.marks(),
        );
    miscounts.iter().fold(task, |task, slip| {
        task.slip(odds(slip.count, 36), say!(slip.why), slip.marks())
    })
}
