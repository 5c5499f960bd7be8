//! Counting the rolls that hit.

use nardy::{BAR, Dice, Event, Position, Side};

use super::dice::{Miscount, distinct, listed, with_any_of};
use crate::{Kind, Marks, Task, draw::Draw, phrase::say};

/// How far the blots are from the checkers that might hit them.
struct Range {
    /// One shooter and its blot for each distance, the shortest first.
    aims: Vec<(u8, u8)>,
    direct: usize,
    on_bar: u8,
    /// Whether their points stop some roll from hitting.
    is_blocked: bool,
}

/// The same board with their points lifted, so that nothing is in the way.
fn unblocked(position: &Position) -> Option<Position> {
    let blots: Vec<(u8, u8)> = position
        .stacks(Side::Them)
        .filter(|&(_, count)| count == 1)
        .collect();
    Position::of_stacks([&position.stacks(Side::Us).collect::<Vec<_>>(), &blots]).ok()
}

fn covers(dice: Dice, distance: u8) -> bool {
    let [one, other] = dice.faces();
    [one, other, one + other].contains(&distance)
        || dice.is_double() && [3 * one, 4 * one].contains(&distance)
}

fn aims(position: &Position) -> Vec<(u8, u8)> {
    let aim = |distance: u8| {
        let hits = |&(from, _): &(u8, u8)| from > distance && position.facing(from - distance) == 1;
        position
            .stacks(Side::Us)
            .find(hits)
            .map(|(from, _)| (from, from - distance))
    };
    (1..BAR)
        .filter(|&distance| Dice::distinct().any(|dice| covers(dice, distance)))
        .filter_map(aim)
        .collect()
}

fn task(draw: &mut Draw, suits: impl Fn(&Range) -> bool) -> Task {
    let (position, aims, hits, open) = draw.in_a_game(|position, _| {
        let (aims, on_bar) = (aims(&position), position.at(Side::Us, BAR));
        let mut range = Range {
            direct: aims.iter().filter(|(from, to)| from - to <= 6).count(),
            aims,
            on_bar,
            is_blocked: true,
        };
        let may_suit =
            suits(&range) | (std::mem::replace(&mut range.is_blocked, false) && suits(&range));
        let hits = may_suit
            .then(|| position.shots())
            .filter(|hits| hits.count() > 0)?;
        let open = unblocked(&position)?.shots();
        range.is_blocked = open != hits;
        suits(&range).then_some((position, range.aims, hits, open))
    });
    let of_hits = |holds: fn(&nardy::Shot) -> bool| {
        Event::of(|dice| position.shot(dice).is_some_and(|shot| holds(&shot)))
    };
    let distances: Vec<u8> = aims.iter().map(|(from, to)| from - to).collect();
    let direct = of_hits(nardy::Shot::is_direct);
    let numbers: Vec<u8> = distances
        .iter()
        .copied()
        .filter(|&pips| pips <= 6)
        .collect();
    let combinations = Event::of(|dice| hits.contains(dice) && !direct.contains(dice));
    let both = |same: bool| {
        Event::of(|dice| {
            hits.contains(dice)
                && dice.is_double() == same
                && dice.faces().iter().all(|face| numbers.contains(face))
        })
    };
    let from_anywhere = Event::of(|dice| distances.iter().any(|&distance| covers(dice, distance)));
    let miscounts = [
        Miscount::repeating("slip-double-counted-twice", hits, both(true)),
        Miscount::instead("slip-combinations", hits, direct),
        Miscount::instead("slip-blocked", hits, open),
        Miscount::instead(
            "slip-enter-first",
            hits,
            if position.at(Side::Us, BAR) > 0 && open == hits {
                from_anywhere
            } else {
                hits
            },
        ),
        Miscount::instead(
            "slip-counted-once",
            hits,
            Event::of(|dice| direct.contains(dice) || distinct(combinations).contains(dice)),
        ),
        Miscount::instead(
            "slip-double-twice",
            hits,
            of_hits(|shot| shot.path.len() <= 2),
        ),
        Miscount::repeating("slip-overlap", hits, both(false)),
        Miscount::instead("slip-21", hits, distinct(hits)),
    ];
    let list = distances
        .iter()
        .map(u8::to_string)
        .collect::<Vec<_>>()
        .join(", ");
    let worked = [
        say!("worked-distances", distances = list, many = distances.len()),
        say!(
            "worked-direct",
            count = direct.count(),
            kind = if direct == with_any_of(&numbers) {
                "plain"
            } else {
                "limited"
            }
        ),
        say!(
            "worked-combinations",
            rolls = listed(combinations),
            count = combinations.count()
        ),
        say!("worked-total", count = hits.count()),
    ];
    let arrows: Vec<(Side, u8, u8)> = aims
        .iter()
        .map(|&(from, to)| (Side::Us, from, to))
        .collect();
    let marks = Marks {
        cells: [hits, combinations],
        arrows: arrows.clone(),
        ..Marks::default()
    };
    let hints = [
        worked[0].clone(),
        say!(if position.at(Side::Us, BAR) > 0 {
            "hint-enter"
        } else {
            "hint-combinations"
        }),
    ];
    let mut task = Task::new(say!("task-shots"), Kind::Integer, hits.count())
        .on_board(position, None)
        .taught(&hints, &worked, marks);
    task.prompt.has_grid = true;
    let possible = miscounts.iter().filter(|slip| slip.count > 0);
    possible.fold(task, |task, slip| {
        task.slip(
            slip.count,
            say!(slip.why),
            Marks {
                arrows: arrows.clone(),
                ..slip.marks()
            },
        )
    })
}

pub(super) fn direct(draw: &mut Draw, level: u8) -> Task {
    let distances = if level == 1 { 1..=3 } else { 4..=6 };
    task(draw, |range| {
        let is_single = range.direct == 1 && range.aims.len() == 1 + usize::from(level == 3);
        is_single
            && distances.contains(&(range.aims[0].0 - range.aims[0].1))
            && range.on_bar == 0
            && !range.is_blocked
    })
}

pub(super) fn blocked(draw: &mut Draw, level: u8) -> Task {
    task(draw, |range| {
        range.is_blocked
            && range.on_bar == 0
            && range.direct == 1
            && range.aims.len() == usize::from(level)
    })
}

pub(super) fn indirect(draw: &mut Draw, level: u8) -> Task {
    task(draw, |range| {
        let is_of_level = range.aims.len() == 1 + usize::from(level == 3)
            && (level == 3 || range.is_blocked == (level == 2));
        is_of_level
            && range.direct == 0
            && range.on_bar == 0
            && range.aims[0].0 - range.aims[0].1 <= 12
    })
}

pub(super) fn double(draw: &mut Draw, level: u8) -> Task {
    task(draw, |range| {
        let is_of_level = range.aims.len() == 2 + usize::from(level == 3)
            && (level == 3 || range.is_blocked == (level == 2));
        is_of_level && range.direct == 2 && range.on_bar == 0
    })
}

pub(super) fn from_the_bar(draw: &mut Draw, level: u8) -> Task {
    task(draw, |range| {
        range.on_bar == 1
            && range.aims.len() == usize::from(level)
            && (level > 1 || range.direct == 1)
    })
}
