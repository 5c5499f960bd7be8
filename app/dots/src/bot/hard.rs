//! The hard bot asks the solver, then Nimstring, then plays games out.

use crate::{
    Budget, Position, Solver,
    chance::Chance,
    solver::{Nimstring, estimate},
};

/// From here down the solver has no limit on nodes.
const PERFECT_LINES: usize = 26;
/// With more safe lines than this, a second of search settles nothing.
const MOST_SAFE_LINES: usize = 28;
/// A Nimstring node costs about as much as this many of the solver's.
const NIMSTRING_COST: u64 = 3;
const MOST_GAMES: u64 = 200;

/// `lines` are the undrawn ones in random order.
pub(super) fn choose(
    position: &Position,
    mut lines: Vec<usize>,
    nodes: u64,
    chance: &mut Chance,
) -> Option<usize> {
    let offer = position.split().0;
    let is_free = |&line: &usize| {
        position.captures(line) && position.after(line).1.split().0.spare == offer.spare
    };
    if let Some(free) = lines.iter().copied().find(is_free) {
        return Some(free);
    }
    if offer.boxes > 0 {
        lines.retain(|&line| position.captures(line) || position.declines(line));
    }
    // Of equally good lines, the one that looks most natural comes first.
    lines.sort_by_cached_key(|&line| {
        (
            position.boxes_given(line),
            position.after(line).1.split().0.spare,
        )
    });
    let is_in_reach = position
        .undrawn()
        .filter(|&line| position.is_safe(line))
        .count()
        <= MOST_SAFE_LINES;
    let searched = || {
        solved(position, &lines, nodes * 2 / 3)
            .or_else(|| for_control(position, &lines, nodes / 3 / NIMSTRING_COST))
    };
    is_in_reach
        .then(searched)
        .flatten()
        .or_else(|| played_out(position, &lines, nodes / 10, chance))
}

fn solved(position: &Position, lines: &[usize], nodes: u64) -> Option<usize> {
    let nodes = if position.undrawn().count() <= PERFECT_LINES {
        u64::MAX
    } else {
        nodes
    };
    let mut solver = Solver::new(Budget::of_nodes(nodes));
    let value = solver.value(position).ok()?;
    let first_best = lines
        .iter()
        .find_map(|&line| match solver.keeps(position, value, line) {
            Ok(keeps) => keeps.then_some(Some(line)),
            Err(_) => Some(None),
        });
    first_best
        .flatten()
        .or_else(|| solver.best_line(position, value, lines).ok()?)
}

/// A line that wins control, if what it gives away is small beside what is left. Once no safe line is left,
/// games played out tell better whether control is worth its price.
fn for_control(position: &Position, lines: &[usize], nodes: u64) -> Option<usize> {
    position.undrawn().find(|&line| position.is_safe(line))?;
    let mut nimstring = Nimstring::new(nodes);
    for &line in lines {
        let is_cheap = position
            .boxes_given(line)
            .is_some_and(|given| 6 * given <= position.open_boxes());
        if is_cheap && !nimstring.mover_wins(&position.after(line).1)? {
            return Some(line);
        }
    }
    None
}

fn played_out(
    position: &Position,
    lines: &[usize],
    nodes: u64,
    chance: &mut Chance,
) -> Option<usize> {
    let has_safe = lines.first().is_some_and(|&line| position.is_safe(line));
    let lines: Vec<usize> = lines
        .iter()
        .copied()
        .filter(|&line| !has_safe || position.is_safe(line))
        .collect();
    let games =
        (nodes / (lines.len() * position.undrawn().count()).max(1) as u64).clamp(1, MOST_GAMES);
    lines.into_iter().min_by_key(|&line| {
        let (closed, next) = position.after(line);
        let total = estimate(&next, games, chance);
        if closed == 0 {
            total
        } else {
            -total - i64::from(closed) * games as i64
        }
    })
}
