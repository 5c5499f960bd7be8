//! Counting pips: directly, by comparison and by mental shift.

use i18n::Decimal;
use nardy::{BAR, Position, Side};

use super::Random;
use crate::{Arrow, Kind, Marks, Struck, Tag, Task, task::say};

const SIDES: [Side; 2] = [Side::Us, Side::Them];

#[derive(Clone, Copy)]
struct Stack {
    point: u8,
    count: u8,
}

fn stacks(position: &Position, side: Side) -> Vec<Stack> {
    position
        .stacks(side)
        .map(|(point, count)| Stack { point, count })
        .collect()
}

fn pips(stacks: &[Stack]) -> i32 {
    pips_by(stacks, |point| point)
}

/// The count of a reader who takes a checker on a point to be worth `worth(point)`.
fn pips_by(stacks: &[Stack], worth: fn(u8) -> u8) -> i32 {
    stacks
        .iter()
        .map(|stack| i32::from(worth(stack.point)) * i32::from(stack.count))
        .sum()
}

/// The number of the same point for the other side.
fn other_number(point: u8) -> u8 {
    BAR - point
}

/// As in `13 + 2·6`.
fn written_sum(stacks: &[Stack]) -> String {
    let mut terms = Vec::new();
    for &Stack { point, count } in stacks {
        if count == 1 {
            terms.push(point.to_string());
        } else {
            terms.push(format!("{count}·{point}"));
        }
    }
    terms.join(" + ")
}

/// Beside each stack, its own side's number for its point.
fn point_numbers(side: Side, stacks: &[Stack]) -> Vec<Tag> {
    let tag = |stack: &Stack| Tag {
        side,
        point: stack.point,
        number: stack.point,
    };
    stacks.iter().map(tag).collect()
}

/// At the first level all checkers are home, the second is a longer race, the third has contact.
fn is_of_level(position: &Position, level: u8) -> bool {
    let is_home = |side: Side| position.rearmost(side) <= 6;
    match level {
        1 => SIDES
            .into_iter()
            .all(|side| is_home(side) && position.on_board(side) >= 8),
        2 => !position.has_contact() && !is_home(Side::Us) && !is_home(Side::Them),
        _ => position.has_contact(),
    }
}

pub(super) fn direct(random: &mut Random, level: u8) -> Task {
    let side = if level == 1 || random.coin() {
        Side::Us
    } else {
        Side::Them
    };
    let position = random.position(|position| is_of_level(position, level));
    count_task(position, side)
}

/// The pips of one side, in any position.
pub fn count_task(position: Position, side: Side) -> Task {
    let stacks = stacks(&position, side);
    let total = pips(&stacks);
    let colour = match side {
        Side::Us => "white",
        Side::Them => "black",
    };

    let mut task = Task::new(
        say!("task-pips-direct", side = colour),
        Kind::Integer,
        total,
    );
    task.add_board(position, None);
    task.add_hint(say!("hint-own-numbers", side = colour));
    task.add_hint(say!("hint-multiply"));
    task.add_step(say!(
        "worked-sum",
        side = colour,
        terms = written_sum(&stacks),
        total = total
    ));
    for &Stack { point, count } in &stacks {
        let number = point.saturating_mul(count);
        task.solution.marks.tags.push(Tag {
            side,
            point,
            number,
        });
    }

    let marks = Marks {
        tags: point_numbers(side, &stacks),
        ..Marks::default()
    };
    let by_other_numbers = pips_by(&stacks, other_number);
    let of_other_colour = position.pips(side.other());
    let without_bar = pips_by(&stacks, |point| if point == BAR { 0 } else { point });
    let each_stack_once: i32 = stacks.iter().map(|stack| i32::from(stack.point)).sum();
    task.add_marked_slip(by_other_numbers, say!("slip-other-numbers"), &marks);
    task.add_marked_slip(of_other_colour, say!("slip-other-colour"), &marks);
    task.add_marked_slip(without_bar, say!("slip-bar-forgotten"), &marks);
    task.add_marked_slip(each_stack_once, say!("slip-stacks-once"), &marks);
    task
}

/// How many checkers of each side cancel out on their own points of this number.
fn cancelled(position: &Position, point: u8) -> u8 {
    position
        .at(Side::Us, point)
        .min(position.at(Side::Them, point))
}

fn left_after_cancelling(position: &Position, side: Side) -> Vec<Stack> {
    let mut left = stacks(position, side);
    for stack in &mut left {
        stack.count -= cancelled(position, stack.point);
    }
    left.retain(|stack| stack.count > 0);
    left
}

/// Each side has a few checkers left after cancelling, but only a few.
fn is_handy_to_compare(position: &Position, level: u8) -> bool {
    SIDES.into_iter().all(|side| {
        let left: u8 = left_after_cancelling(position, side)
            .iter()
            .map(|stack| stack.count)
            .sum();
        (1..=2 + level).contains(&left)
    })
}

fn cancelled_marks(position: &Position) -> Marks {
    let mut marks = Marks::default();
    for side in SIDES {
        for point in 1..=BAR {
            let count = cancelled(position, point);
            if count > 0 {
                marks.struck.push(Struck { side, point, count });
            }
        }
    }
    marks
}

pub(super) fn compare(random: &mut Random, level: u8) -> Task {
    let position = random.position(|position| {
        is_of_level(position, level) && position.lead() != 0 && is_handy_to_compare(position, level)
    });
    let ours = left_after_cancelling(&position, Side::Us);
    let theirs = left_after_cancelling(&position, Side::Them);
    let white = pips(&ours);
    let black = pips(&theirs);

    let mut task = Task::new(say!("task-pips-compare"), Kind::Signed, white - black);
    task.add_board(position, None);
    task.add_hint(say!("hint-cancel"));
    task.add_hint(say!("hint-own-numbers", side = "black"));
    task.add_step(say!(
        "worked-left",
        side = "white",
        terms = written_sum(&ours),
        total = white
    ));
    task.add_step(say!(
        "worked-left",
        side = "black",
        terms = written_sum(&theirs),
        total = black
    ));
    task.add_step(say!(
        "worked-difference",
        white = white,
        black = black,
        difference = white - black
    ));

    let mut marks = cancelled_marks(&position);
    task.add_marked_slip(black - white, say!("slip-sign"), &marks);
    marks.tags.extend(point_numbers(Side::Us, &ours));
    marks.tags.extend(point_numbers(Side::Them, &theirs));
    let by_other_numbers = white - pips_by(&theirs, other_number);
    task.add_marked_slip(by_other_numbers, say!("slip-other-numbers"), &marks);
    task.solution.marks = marks;
    task
}

/// A position whose sides would be alike, but for a few black checkers.
struct NearMirror {
    position: Position,
    /// What would bring each of those checkers back.
    slides: Vec<Arrow>,
}

/// Gives black our stacks, then moves checkers of its own backwards and forwards in turn.
fn near_mirror(model: &Position, level: u8, random: &mut Random) -> Option<NearMirror> {
    if !(8..=12).contains(&model.rearmost(Side::Us)) {
        return None;
    }
    let ours: Vec<(u8, u8)> = model.stacks(Side::Us).collect();
    let mut position = Position::of_stacks([&ours, &ours]).ok()?;
    let mut slides: Vec<Arrow> = Vec::new();
    for (home, _) in random
        .shuffled(ours)
        .into_iter()
        .take(1 + usize::from(level))
    {
        let direction = if slides.len().is_multiple_of(2) {
            1
        } else {
            -1
        };
        let offset = random.number(1, 4) * direction;
        let away = (i32::from(home) + offset).clamp(1, 12) as u8;
        let meets_another = slides
            .iter()
            .any(|slide| slide.from == home || slide.to == away);
        if away == home || meets_another {
            return None;
        }
        position = position.relocated(Side::Them, home, away)?;
        slides.push(Arrow {
            side: Side::Them,
            from: away,
            to: home,
        });
    }
    if position.lead() == 0 {
        return None;
    }
    Some(NearMirror { position, slides })
}

pub(super) fn shift(random: &mut Random, level: u8) -> Task {
    let NearMirror { position, slides } =
        random.find_in_games(|model, random| near_mirror(&model, level, random));
    // A black checker that must slide forwards to match is that many pips against black.
    let changes: Vec<i32> = slides
        .iter()
        .map(|slide| i32::from(slide.to) - i32::from(slide.from))
        .collect();
    let difference: i32 = changes.iter().sum();
    let all_one_way: i32 = changes.iter().map(|change| change.abs()).sum();
    let terms: Vec<String> = changes
        .iter()
        .map(|&change| Decimal::from(change).signed())
        .collect();

    let mut task = Task::new(say!("task-pips-shift"), Kind::Signed, difference);
    task.add_board(position, None);
    task.add_hint(say!("hint-slide"));
    task.add_hint(say!("hint-slide-signs"));
    task.add_step(say!(
        "worked-slides",
        terms = terms.join(" "),
        difference = difference
    ));
    let marks = Marks {
        arrows: slides,
        ..Marks::default()
    };
    task.add_marked_slip(-difference, say!("slip-sign"), &marks);
    task.add_marked_slip(all_one_way, say!("slip-one-way"), &marks);
    task.add_marked_slip(-all_one_way, say!("slip-one-way"), &marks);
    task.solution.marks = marks;
    task
}
