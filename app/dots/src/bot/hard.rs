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
    let offer = position.offer();
    // A capture that leaves the choice of declining as it is costs nothing.
    for &line in &lines {
        if position.captures(line) && spare_after(position, line) == offer.spare {
            return Some(line);
        }
    }
    if offer.boxes > 0 {
        lines.retain(|&line| position.captures(line) || position.declines(line));
    }
    // Of equally good lines, the one that looks most natural comes first.
    lines.sort_by_cached_key(|&line| (position.boxes_given(line), spare_after(position, line)));

    if safe_line_count(position) <= MOST_SAFE_LINES {
        if let Some(line) = by_solver(position, &lines, nodes * 2 / 3) {
            return Some(line);
        }
        if let Some(line) = by_nimstring(position, &lines, nodes / 3 / NIMSTRING_COST) {
            return Some(line);
        }
    }
    by_playouts(position, lines, nodes / 10, chance)
}

fn spare_after(position: &Position, line: usize) -> i32 {
    position.after(line).position.offer().spare
}

fn safe_line_count(position: &Position) -> usize {
    position
        .undrawn()
        .filter(|&line| position.is_safe(line))
        .count()
}

/// The first of the best lines; `None` if the nodes are too few to solve the position.
fn by_solver(position: &Position, lines: &[usize], nodes: u64) -> Option<usize> {
    let nodes = if position.undrawn().count() <= PERFECT_LINES {
        u64::MAX
    } else {
        nodes
    };
    let mut solver = Solver::new(Budget::of_nodes(nodes));
    let value = solver.value(position).ok()?;
    for &line in lines {
        match solver.keeps_value(position, value, line) {
            Ok(true) => return Some(line),
            Ok(false) => {}
            Err(_) => break,
        }
    }
    // The nodes are spent, but finding the value may have proved a later line.
    solver.best_line(position, value, lines).ok().flatten()
}

/// A line that wins control, if what it gives away is small beside what is left.
fn by_nimstring(position: &Position, lines: &[usize], nodes: u64) -> Option<usize> {
    // Once no safe line is left, games played out tell better whether control is worth its price.
    if safe_line_count(position) == 0 {
        return None;
    }
    let mut nimstring = Nimstring::new(nodes);
    for &line in lines {
        let is_cheap = position
            .boxes_given(line)
            .is_some_and(|given| 6 * given <= position.open_boxes());
        if !is_cheap {
            continue;
        }
        let other_side_wins = nimstring.mover_wins(&position.after(line).position)?;
        if !other_side_wins {
            return Some(line);
        }
    }
    None
}

/// The line that loses the least in games played out.
fn by_playouts(
    position: &Position,
    mut lines: Vec<usize>,
    nodes: u64,
    chance: &mut Chance,
) -> Option<usize> {
    if lines.first().is_some_and(|&line| position.is_safe(line)) {
        lines.retain(|&line| position.is_safe(line));
    }
    let nodes_a_round = (lines.len() * position.undrawn().count()).max(1) as u64;
    let games = (nodes / nodes_a_round).clamp(1, MOST_GAMES);
    lines
        .into_iter()
        .min_by_key(|&line| total_loss(position, line, games, chance))
}

/// What the mover loses by this line, summed over `games` played out.
fn total_loss(position: &Position, line: usize, games: u64, chance: &mut Chance) -> i64 {
    let after = position.after(line);
    let total = estimate(&after.position, games, chance);
    if after.closed == 0 {
        total
    } else {
        -total - i64::from(after.closed) * games as i64
    }
}
