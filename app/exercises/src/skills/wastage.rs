//! Keith's count: the pips, and a penalty for those that bearing off will waste.

use nardy::{Position, Side};

use super::Random;
use crate::{Kind, Marks, Tag, Task, task::say};

/// From this point up, it is a gap that is penalised and not a tall stack.
const LOWEST_GAP: u8 = 4;

fn penalty(position: &Position, point: u8) -> u8 {
    let checkers = position.at(Side::Us, point);
    match point {
        1 => 2 * checkers.saturating_sub(1),
        2 => checkers.saturating_sub(1),
        3 => checkers.saturating_sub(3),
        _ => u8::from(checkers == 0),
    }
}

/// The points of our home that are penalised, each with its penalty.
fn penalties(position: &Position) -> Vec<Tag> {
    (1..=6)
        .map(|point| Tag {
            side: Side::Us,
            point,
            number: penalty(position, point),
        })
        .filter(|tag| tag.number > 0)
        .collect()
}

fn count_gaps(penalties: &[Tag]) -> u32 {
    penalties
        .iter()
        .filter(|tag| tag.point >= LOWEST_GAP)
        .count() as u32
}

/// As many points are penalised as the level says, and only the third level has a gap.
fn is_of_level(position: &Position, level: u8) -> bool {
    let is_bearing_off = position.rearmost(Side::Us) <= 6
        && position.on_board(Side::Us) >= 10
        && !position.has_contact();
    let penalties = penalties(position);
    let has_gap = count_gaps(&penalties) > 0;
    is_bearing_off && penalties.len() == usize::from(level) && has_gap == (level == 3)
}

pub(super) fn keith_count(random: &mut Random, level: u8) -> Task {
    let position = random.position(|position| is_of_level(position, level));
    let pips = position.pips(Side::Us);
    let total = position.keith_count(Side::Us);
    let penalties = penalties(&position);
    let mut terms = vec![pips.to_string()];
    terms.extend(penalties.iter().map(|tag| tag.number.to_string()));

    let mut task = Task::new(say!("task-wastage", pips = pips), Kind::Integer, total);
    task.add_board(position, None);
    task.add_hint(say!("hint-keith-stacks"));
    task.add_hint(say!("hint-keith-gaps"));
    task.add_step(say!("worked-keith", sum = terms.join(" + "), total = total));

    let on_one = u32::from(position.at(Side::Us, 1));
    let on_two = u32::from(position.at(Side::Us, 2));
    let without_gaps = total - count_gaps(&penalties);
    let with_first_checkers = total + 2 * on_one.min(1) + on_two.min(1);
    let with_one_point_halved = total - on_one.saturating_sub(1);
    let marks = Marks {
        tags: penalties,
        ..Marks::default()
    };
    task.add_marked_slip(pips, say!("slip-raw-pips"), &marks);
    task.add_marked_slip(without_gaps, say!("slip-gaps"), &marks);
    task.add_marked_slip(with_first_checkers, say!("slip-first-checker"), &marks);
    task.add_marked_slip(with_one_point_halved, say!("slip-one-point"), &marks);
    task.solution.marks = marks;
    task
}
