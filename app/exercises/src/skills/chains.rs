//! Dots and Boxes endgames, from games between two medium bots.

use std::ops::RangeInclusive;

use dots::{Board, Bot, Chain, Game, Level, Position};

use super::{
    Random,
    line_choice::{LineChoice, add_dots_board, chains_shown, unlimited_solver},
};
use crate::{Kind, Task, task::say};

/// Offers `make` the later positions of bots' games until it makes a task of one.
fn find_in_games(
    random: &mut Random,
    size: &str,
    mut make: impl FnMut(&Board, &mut Random) -> Option<Task>,
) -> Task {
    let empty: Board = size.parse().expect("a size is a board");
    loop {
        let mut game = Game::new(empty.position.clone());
        let bot = Bot::new(Level::Medium, random.number(0, i32::MAX - 1) as u64);
        while let Some(line) = bot.choose(game.position()) {
            if game.play(line).is_err() {
                break;
            }
            let position = game.position();
            let is_late = position.undrawn().count() <= position.line_count() * 3 / 5;
            if is_late && let Some(task) = make(&empty.with(position.clone()), random) {
                return task;
            }
        }
    }
}

fn size(level: u8) -> &'static str {
    match level {
        1 => "3x3",
        2 => "4x4",
        _ => "5x5",
    }
}

fn safe_lines(position: &Position) -> usize {
    position
        .undrawn()
        .filter(|&line| position.is_safe(line))
        .count()
}

/// The chains and loops, if nothing else is left and nothing is on offer.
fn plain_chains(position: &Position) -> Option<Vec<Chain>> {
    let is_plain = (0..position.box_count()).all(|index| matches!(position.degree(index), 0 | 2));
    is_plain.then(|| position.chains())
}

pub(super) fn take_or_decline(random: &mut Random, level: u8) -> Task {
    let should_decline = random.coin();
    let on_offer: usize = if level > 1 && random.number(0, 2) == 0 {
        4
    } else {
        2
    };
    find_in_games(random, size(level), |board, _| {
        let position = &board.position;
        let suits = position.boxes_on_offer() == on_offer
            && position.open_boxes() >= on_offer + 3
            && safe_lines(position) == 0;
        if !suits {
            return None;
        }
        let decline = position.undrawn().find(|&line| position.declines(line))?;
        let take = position
            .undrawn()
            .find(|&line| position.boxes_given(line).is_none())?;
        let choice = LineChoice::among(board, vec![take, decline])?;
        let declines = choice.best_line() == decline;
        if declines != should_decline {
            return None;
        }
        choice.into_task(say!("task-take-or-decline"), say!("hint-take-or-decline"))
    })
}

/// Opening the shortest chain is right at the first two levels, and wrong at the third.
pub(super) fn open_chain(random: &mut Random, level: u8) -> Task {
    find_in_games(random, size(level.min(2)), |board, _| {
        let mut chains = plain_chains(&board.position)?;
        chains.sort_by_key(|chain| (chain.boxes.len(), chain.is_loop()));
        chains.dedup_by_key(|chain| (chain.boxes.len(), chain.is_loop()));
        let mut lines: Vec<usize> = chains.iter().map(middle_line).collect();
        let in_shortest = *lines.first()?;
        if level == 2 {
            // The tempting way to open a chain of two is by its end.
            let chain_of_two = chains.iter().find(|chain| chain.boxes.len() == 2)?;
            lines.push(chain_of_two.lines[0]);
        }
        let choice = LineChoice::among(board, lines)?;
        let is_shortest_best = choice.best_line() == in_shortest;
        if is_shortest_best != (level < 3) {
            return None;
        }
        choice.into_task(say!("task-open-chain"), say!("hint-open-chain"))
    })
}

fn middle_line(chain: &Chain) -> usize {
    chain.lines[chain.lines.len() / 2]
}

pub(super) fn count_chains(random: &mut Random, level: u8) -> Task {
    let size = match level {
        1 => "4x4",
        2 => "5x5",
        _ => "6x6",
    };
    find_in_games(random, size, |board, _| chain_count_task(board, level))
}

fn chain_count_task(board: &Board, level: u8) -> Option<Task> {
    let position = &board.position;
    let chains = plain_chains(position)?;
    let is_mostly_open = position.open_boxes() * 4 >= position.box_count() * 3;
    if !is_mostly_open || chains.len() < 3 {
        return None;
    }
    let count = |holds: fn(&Chain) -> bool| chains.iter().filter(|chain| holds(chain)).count();
    let all = chains.len();
    let long = count(Chain::is_long);
    let longer_than_three = count(|chain| chain.is_long() && chain.boxes.len() > 3);
    let loops = count(Chain::is_loop);
    let of_two = count(|chain| chain.boxes.len() == 2);
    let has_trap = loops > 0 || (level == 1 && of_two > 0);
    if !has_trap {
        return None;
    }

    let mut task = Task::new(say!("task-count-chains"), Kind::Integer, long);
    add_dots_board(&mut task, board, Vec::new());
    task.add_hint(say!("hint-long-chain"));
    task.add_hint(say!("hint-trace"));
    task.add_step(say!(
        "worked-chains",
        long = long,
        loops = loops,
        short = all - long - loops
    ));
    let marks = chains_shown();
    task.add_marked_slip(long + loops, say!("slip-loops-counted"), &marks);
    task.add_marked_slip(long + of_two, say!("slip-short-counted"), &marks);
    task.add_marked_slip(all - loops, say!("slip-short-counted"), &marks);
    task.add_marked_slip(all, say!("slip-all-counted"), &marks);
    task.add_marked_slip(longer_than_three, say!("slip-three-is-long"), &marks);
    task.solution.marks = marks;
    Some(task)
}

pub(super) fn winning_move(random: &mut Random, level: u8) -> Task {
    let wanted_safe_lines: RangeInclusive<usize> = match level {
        1 => 2..=3,
        2 => 2..=4,
        _ => 5..=7,
    };
    find_in_games(random, size(level.min(2)), |board, random| {
        let position = &board.position;
        let is_nothing_taken = position.open_boxes() == position.box_count();
        if !is_nothing_taken || !wanted_safe_lines.contains(&safe_lines(position)) {
            return None;
        }
        let lines = one_winning_line_among_losing(position, random)?;
        let choice = LineChoice::among(board, lines)?;
        choice.into_task(say!("task-winning-move"), say!("hint-winning-move"))
    })
}

/// A best line in a won position, and up to three that lose. One of those looks safe.
fn one_winning_line_among_losing(position: &Position, random: &mut Random) -> Option<Vec<usize>> {
    let mut solver = unlimited_solver();
    let value = solver.value(position).ok()?;
    if value <= 0 {
        return None;
    }
    let mut lines: Vec<usize> = random.shuffled(position.undrawn().collect());
    lines.sort_by_key(|&line| position.boxes_given(line));
    let best = lines
        .iter()
        .copied()
        .find(|&line| solver.line_value(position, line) == Ok(value))?;

    lines.retain(|&line| {
        solver
            .line_value(position, line)
            .is_ok_and(|value| value < 0)
    });
    lines.truncate(3);
    let most_tempting = *lines.first()?;
    if !position.is_safe(most_tempting) {
        return None;
    }
    lines.push(best);
    Some(lines)
}
