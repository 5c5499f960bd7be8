//! Probabilities and odds over the 36 rolls.

use std::ops::RangeInclusive;

use i18n::{Message, message};
use nardy::{Dice, Event};

use super::{
    Random,
    rolls::{Miscount, listed, only, opposite, unordered, with_any_face},
};
use crate::{Fraction, Kind, Phrase, Picture, Task, task::say};

const SUMS: RangeInclusive<i32> = 4..=10;
const LEAST_PIPS: RangeInclusive<i32> = 7..=12;

/// What a task says of a roll.
#[derive(Clone, Copy)]
enum Condition {
    Has(u8),
    /// Both faces of the pair, in either order.
    Roll,
    Double(u8),
    /// At least one face of the pair.
    Either,
    Sum(u8),
    HasOrDouble(u8),
    /// No face of the pair.
    Neither,
    PipsAtLeast(u8),
}

/// The event that a task asks about.
struct Subject {
    condition: Condition,
    /// Two different faces, the larger first.
    pair: [u8; 2],
}

impl Subject {
    fn draw(random: &mut Random, level: u8) -> Self {
        let faces: Vec<u8> = random.shuffled((1..=6).collect());
        let face = faces[0];
        let other_face = faces[1];
        let sum = random.number(*SUMS.start(), *SUMS.end()) as u8;
        let pips = random.number(*LEAST_PIPS.start(), *LEAST_PIPS.end()) as u8;
        let condition = match (level, random.number(0, 2)) {
            (1, 0) => Condition::Has(face),
            (1, 1) => Condition::Roll,
            (1, _) => Condition::Double(face),
            (2, 0) => Condition::Either,
            (2, 1) => Condition::Sum(sum),
            (2, _) => Condition::HasOrDouble(face),
            (_, 0) => Condition::Neither,
            _ => Condition::PipsAtLeast(pips),
        };
        Self {
            condition,
            pair: [face.max(other_face), face.min(other_face)],
        }
    }

    fn event(&self) -> Event {
        match self.condition {
            Condition::Has(face) => with_any_face(&[face]),
            Condition::Roll => roll_of(self.pair),
            Condition::Double(face) => roll_of([face, face]),
            Condition::Either => with_any_face(&self.pair),
            Condition::Sum(sum) => Event::of(|dice| dice.sum() == sum),
            Condition::HasOrDouble(face) => {
                Event::of(|dice| dice.is_double() || dice.faces().contains(&face))
            }
            Condition::Neither => opposite(with_any_face(&self.pair)),
            Condition::PipsAtLeast(pips) => Event::of(|dice| dice.pips() >= pips),
        }
    }

    fn phrase(&self, message: Message) -> Phrase {
        let (name, number) = match self.condition {
            Condition::Has(face) => ("has", face),
            Condition::Roll => ("roll", 0),
            Condition::Double(face) => ("double", face),
            Condition::Either => ("either", 0),
            Condition::Sum(sum) => ("sum", sum),
            Condition::HasOrDouble(face) => ("has-or-double", face),
            Condition::Neither => ("neither", 0),
            Condition::PipsAtLeast(pips) => ("pips", pips),
        };
        let [one, other] = self.pair;
        say!(
            message,
            event = name,
            number = number,
            one = one,
            other = other
        )
    }

    /// The mistakes that it invites, its own first.
    fn miscounts(&self) -> Vec<Miscount> {
        let event = self.event();
        let mut miscounts = Vec::new();
        match self.condition {
            Condition::Either => {
                let both = roll_of(self.pair);
                miscounts.push(Miscount::repeating(message!("slip-overlap"), event, both));
            }
            Condition::HasOrDouble(face) => {
                let both = roll_of([face, face]);
                miscounts.push(Miscount::repeating(message!("slip-overlap"), event, both));
            }
            Condition::PipsAtLeast(pips) => {
                let by_sum = Event::of(|dice| dice.sum() >= pips);
                miscounts.push(Miscount::instead(
                    message!("slip-double-twice"),
                    event,
                    by_sum,
                ));
            }
            _ => {}
        }
        let doubles = only(event, Dice::is_double);
        miscounts.extend([
            Miscount::repeating(message!("slip-double-counted-twice"), event, doubles),
            Miscount::instead(message!("slip-counted-once"), event, unordered(event)),
            Miscount::instead(message!("slip-opposite"), event, opposite(event)),
        ]);
        miscounts
    }
}

/// How many different events [`Subject::draw`] gives at a level.
pub(super) fn distinct_events(level: u8) -> usize {
    const FACES: usize = 6;
    const PAIRS: usize = 15;
    match level {
        1 => FACES + PAIRS + FACES,
        2 => PAIRS + SUMS.count() + FACES,
        _ => PAIRS + LEAST_PIPS.count(),
    }
}

/// These faces in either order. The larger is given first.
fn roll_of(faces: [u8; 2]) -> Event {
    Event::of(|dice| dice.larger_first().faces() == faces)
}

/// Taking the 21 different rolls to be equally likely.
fn out_of_21(event: Event) -> Miscount {
    Miscount::instead(message!("slip-21"), event, unordered(event))
}

/// The grid, the hints and the first step, which both skills share.
fn explain_counting(task: &mut Task, event: Event) {
    let doubles = only(event, Dice::is_double).count();
    task.add_picture(Picture::Grid);
    task.add_hint(say!("hint-grid"));
    task.add_hint(say!("hint-two-ways"));
    task.add_step(say!(
        "worked-outcomes",
        rolls = listed(event),
        doubles = doubles,
        others = (event.count() - doubles) / 2,
        count = event.count()
    ));
    task.solution.marks.cells.lit = event;
}

fn add_miscount(task: &mut Task, answer: String, miscount: &Miscount) {
    task.add_marked_slip(answer, say!(miscount.why), &miscount.marks());
}

pub(super) fn probability(random: &mut Random, level: u8) -> Task {
    let subject = Subject::draw(random, level);
    let event = subject.event();
    let count = event.count();

    let text = subject.phrase(message!("task-probability"));
    let mut task = Task::new(text, Kind::Probability, format!("{count}/36"));
    explain_counting(&mut task, event);
    task.add_step(say!("worked-probability", count = count));

    let of_21 = out_of_21(event);
    add_miscount(&mut task, format!("{}/21", of_21.count), &of_21);
    for miscount in subject.miscounts() {
        add_miscount(&mut task, format!("{}/36", miscount.count), &miscount);
    }
    add_miscount(&mut task, format!("{count}/21"), &of_21);
    task
}

pub(super) fn odds(random: &mut Random, level: u8) -> Task {
    let subject = Subject::draw(random, level);
    let event = subject.event();
    let count = event.count();
    let answer = odds_against(count, 36);

    let mut task = Task::new(subject.phrase(message!("task-odds")), Kind::Odds, &answer);
    explain_counting(&mut task, event);
    task.add_step(say!(
        "worked-odds",
        count = count,
        against = 36 - count,
        odds = answer
    ));

    task.add_slip(odds_against(36 - count, 36), say!("slip-odds-reversed"));
    task.add_slip(format!("36:{count}"), say!("slip-odds-of-all"));
    let of_21 = out_of_21(event);
    add_miscount(&mut task, odds_against(of_21.count, 21), &of_21);
    for miscount in subject.miscounts() {
        add_miscount(&mut task, odds_against(miscount.count, 36), &miscount);
    }
    task
}

/// In lowest terms. Empty, and so no slip's answer, for a count of zero.
fn odds_against(count: u32, total: u32) -> String {
    let against = i128::from(total) - i128::from(count);
    match Fraction::new(against, count.into()) {
        Some(ratio) => format!("{}:{}", ratio.numerator, ratio.denominator),
        None => String::new(),
    }
}
