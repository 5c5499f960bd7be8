//! Counting pips: directly, by comparison and by mental shift.

use i18n::Decimal;
use nardy::{BAR, Position, Side};

use crate::{Kind, Marks, Task, draw::Draw, phrase::say};

const SIDES: [Side; 2] = [Side::Us, Side::Them];

pub(super) fn colour(side: Side) -> &'static str {
    if side == Side::Us { "white" } else { "black" }
}

fn total(stacks: &[(u8, u8)], worth: fn(u8) -> u8) -> i32 {
    stacks
        .iter()
        .map(|&(point, count)| i32::from(worth(point)) * i32::from(count))
        .sum()
}

fn written(stacks: &[(u8, u8)]) -> String {
    let term = |&(point, count): &(u8, u8)| {
        if count == 1 {
            point.to_string()
        } else {
            format!("{count}·{point}")
        }
    };
    stacks.iter().map(term).collect::<Vec<_>>().join(" + ")
}

/// Each stack's own number of its point.
fn numbered(side: Side, stacks: &[(u8, u8)]) -> Vec<(Side, u8, u8)> {
    stacks
        .iter()
        .map(|&(point, _)| (side, point, point))
        .collect()
}

/// A race of the first level has all checkers home, one of the second has not, and the third level has contact.
fn suits(position: &Position, level: u8) -> bool {
    let is_home = SIDES.map(|side| position.rearmost(side) <= 6);
    match level {
        1 => is_home == [true; 2] && SIDES.iter().all(|&side| position.on_board(side) >= 8),
        2 => !position.has_contact() && is_home == [false; 2],
        _ => position.has_contact(),
    }
}

pub(super) fn direct(draw: &mut Draw, level: u8) -> Task {
    let side = Side::from(level == 1 || draw.coin());
    let position = draw.in_a_game(|position, _| suits(&position, level).then_some(position));
    count_task(position, side)
}

/// The pips of one side, in any position.
pub fn count_task(position: Position, side: Side) -> Task {
    let stacks: Vec<(u8, u8)> = position.stacks(side).collect();
    let (pips, name) = (total(&stacks, |point| point), colour(side));
    let own_numbers = Marks {
        tags: numbered(side, &stacks),
        ..Marks::default()
    };
    let products = stacks
        .iter()
        .map(|&(point, count)| (side, point, point.saturating_mul(count)))
        .collect();
    Task::new(say!("task-pips-direct", side = name), Kind::Integer, pips)
        .on_board(position, None)
        .taught(
            &[say!("hint-own-numbers", side = name), say!("hint-multiply")],
            &[say!(
                "worked-sum",
                side = name,
                terms = written(&stacks),
                total = pips
            )],
            Marks {
                tags: products,
                ..Marks::default()
            },
        )
        .slip(
            total(&stacks, |point| BAR - point),
            say!("slip-other-numbers"),
            own_numbers.clone(),
        )
        .slip(
            position.pips(side.other()),
            say!("slip-other-colour"),
            own_numbers.clone(),
        )
        .slip(
            total(&stacks, |point| point % BAR),
            say!("slip-bar-forgotten"),
            own_numbers.clone(),
        )
        .slip(
            stacks
                .iter()
                .map(|&(point, _)| i32::from(point))
                .sum::<i32>(),
            say!("slip-stacks-once"),
            own_numbers,
        )
}

pub(super) fn compare(draw: &mut Draw, level: u8) -> Task {
    let shared = |position: &Position, point| {
        position
            .at(Side::Us, point)
            .min(position.at(Side::Them, point))
    };
    let position = draw.in_a_game(|position, _| {
        let left = SIDES.map(|side| {
            position
                .stacks(side)
                .map(|(point, count)| count - shared(&position, point))
                .sum::<u8>()
        });
        let is_handy = left.iter().all(|left| (1..=2 + level).contains(left));
        (suits(&position, level) && is_handy && position.lead() != 0).then_some(position)
    });
    let [ours, theirs] = SIDES.map(|side| {
        let left = position
            .stacks(side)
            .map(|(point, count)| (point, count - shared(&position, point)));
        left.filter(|&(_, count)| count > 0).collect::<Vec<_>>()
    });
    let struck = SIDES
        .iter()
        .flat_map(|&side| (1..=BAR).map(move |point| (side, point, shared(&position, point))));
    let cancelled = Marks {
        struck: struck.filter(|stack| stack.2 > 0).collect(),
        ..Marks::default()
    };
    let numbers = Marks {
        tags: [numbered(Side::Us, &ours), numbered(Side::Them, &theirs)].concat(),
        ..cancelled.clone()
    };
    let [white, black] = [&ours, &theirs].map(|stacks| total(stacks, |point| point));
    let worked = [
        say!(
            "worked-left",
            side = "white",
            terms = written(&ours),
            total = white
        ),
        say!(
            "worked-left",
            side = "black",
            terms = written(&theirs),
            total = black
        ),
        say!(
            "worked-difference",
            white = white,
            black = black,
            difference = white - black
        ),
    ];
    Task::new(say!("task-pips-compare"), Kind::Signed, white - black)
        .on_board(position, None)
        .taught(
            &[
                say!("hint-cancel"),
                say!("hint-own-numbers", side = "black"),
            ],
            &worked,
            numbers.clone(),
        )
        .slip(black - white, say!("slip-sign"), cancelled)
        .slip(
            white - total(&theirs, |point| BAR - point),
            say!("slip-other-numbers"),
            numbers,
        )
}

pub(super) fn shift(draw: &mut Draw, level: u8) -> Task {
    let (position, slides) = draw.in_a_game(|position, draw| {
        let ours: Vec<(u8, u8)> = position.stacks(Side::Us).collect();
        let mut mirror = Position::of_stacks([&ours, &ours])
            .ok()
            .filter(|_| (8..=12).contains(&position.rearmost(Side::Us)))?;
        let mut slides: Vec<(u8, u8)> = Vec::new();
        for (home, _) in draw.shuffled(ours).into_iter().take(1 + usize::from(level)) {
            let away = (i32::from(home)
                + draw.number(1, 4)
                    * if slides.len().is_multiple_of(2) {
                        1
                    } else {
                        -1
                    })
            .clamp(1, 12) as u8;
            let is_apart = |&(from, to): &(u8, u8)| from != home && to != away;
            mirror = mirror
                .relocated(Side::Them, home, away)
                .filter(|_| away != home && slides.iter().all(is_apart))?;
            slides.push((away, home));
        }
        Some((mirror, slides)).filter(|_| mirror.lead() != 0)
    });
    // A black checker that must slide forwards to match is that many pips against black.
    let changes: Vec<i32> = slides
        .iter()
        .map(|&(from, to)| i32::from(to) - i32::from(from))
        .collect();
    let (difference, all): (i32, i32) = (
        changes.iter().sum(),
        changes.iter().map(|change| change.abs()).sum(),
    );
    let arrows = Marks {
        arrows: slides
            .iter()
            .map(|&(from, to)| (Side::Them, from, to))
            .collect(),
        ..Marks::default()
    };
    let terms: Vec<String> = changes
        .iter()
        .map(|&change| Decimal::from(change).signed())
        .collect();
    Task::new(say!("task-pips-shift"), Kind::Signed, difference)
        .on_board(position, None)
        .taught(
            &[say!("hint-slide"), say!("hint-slide-signs")],
            &[say!(
                "worked-slides",
                terms = terms.join(" "),
                difference = difference
            )],
            arrows.clone(),
        )
        .slip(-difference, say!("slip-sign"), arrows.clone())
        .slip(all, say!("slip-one-way"), arrows.clone())
        .slip(-all, say!("slip-one-way"), arrows)
}
