//! What a claim may ask about Dots and Boxes.

use dots::{Board, Budget, Game, Solver};

use crate::{
    expression::Value,
    functions::{Arguments, Function, Outcome, count, whole},
};

/// About ten seconds for one claim.
const BUDGET: Budget = Budget {
    nodes: 50_000_000,
    megabytes: 256,
    threads: 1,
};

pub(crate) const DOTS_FUNCTIONS: [(&str, usize, Function); 16] = [
    ("boxes", 1, |given| {
        count(board(given)?.position.open_boxes())
    }),
    ("dots", 1, |given| {
        count(
            board(given)?
                .layout
                .ok_or("a network has no dots")?
                .dots
                .len(),
        )
    }),
    ("lines", 1, |given| {
        count(board(given)?.position.undrawn().count())
    }),
    ("safe_lines", 1, |given| {
        board(given).and_then(|Board { position, .. }| {
            count(
                position
                    .undrawn()
                    .filter(|&line| position.is_safe(line))
                    .count(),
            )
        })
    }),
    ("long_chains", 1, |given| {
        count(board(given)?.position.long_chains())
    }),
    ("loops", 1, |given| {
        count(
            board(given)?
                .position
                .chains()
                .iter()
                .filter(|chain| chain.is_loop())
                .count(),
        )
    }),
    ("offered", 1, |given| {
        count(board(given)?.position.boxes_on_offer())
    }),
    ("given", 2, |given| {
        count(
            board(given)?
                .position
                .boxes_given(line(given)?)
                .ok_or("this line closes a box")?,
        )
    }),
    ("draw", usize::MAX, draw),
    ("value", 2, |given| whole(value(given)?)),
    ("takes", 2, |given| whole(shares(given)?.0)),
    ("leaves", 2, |given| whole(shares(given)?.1)),
    ("score", 2, |given| {
        shares(given).map(|(ours, theirs)| Value::Race(ours, theirs))
    }),
    ("best_lines", 1, |given| best_lines(given).map(Value::Lines)),
    ("best_count", 1, |given| count(best_lines(given)?.len())),
    ("distinct_lines", 1, distinct_lines),
];

fn board(given: Arguments) -> Result<Board, String> {
    given.parsed(0)
}

fn line(given: Arguments) -> Result<usize, String> {
    let line = given.whole(1, 0..=u16::MAX)?.into();
    Game::new(board(given)?.position)
        .play(line)
        .map(|()| line)
        .map_err(|refusal| refusal.to_string())
}

fn draw(given: Arguments) -> Outcome {
    let board = board(given)?;
    let mut game = Game::new(board.position.clone());
    for index in 1..given.len() {
        game.play(given.whole(index, 0..=u16::MAX)?.into())
            .map_err(|refusal| refusal.to_string())?;
    }
    Ok(Value::Text(board.with(game.position().clone()).to_string()))
}

fn value(given: Arguments) -> Result<i32, String> {
    let (position, mut solver) = (board(given)?.position, Solver::new(BUDGET));
    let value = if given.len() == 1 {
        solver.value(&position)
    } else {
        solver.line_value(&position, line(given)?)
    };
    value.map_err(|unsolved| unsolved.to_string())
}

fn shares(given: Arguments) -> Result<(u32, u32), String> {
    let (open, value) = (board(given)?.position.open_boxes() as i32, value(given)?);
    Ok((
        (open + value).unsigned_abs() / 2,
        (open - value).unsigned_abs() / 2,
    ))
}

fn best_lines(given: Arguments) -> Result<Vec<usize>, String> {
    let (position, mut solver) = (board(given)?.position, Solver::new(BUDGET));
    solver
        .value(&position)
        .and_then(|value| solver.best_lines(&position, value))
        .map_err(|cause| cause.to_string())
}

/// Undrawn lines, with those that a flip or a turn of the position exchanges counted once.
fn distinct_lines(given: Arguments) -> Outcome {
    let Board {
        position, layout, ..
    } = board(given)?;
    let mut symmetries = layout.ok_or("a network has no mirror images")?.symmetries();
    symmetries.retain(|moved| {
        position
            .undrawn()
            .all(|line| !position.is_drawn(moved[line]))
    });
    count(
        position
            .undrawn()
            .filter(|&line| symmetries.iter().all(|moved| moved[line] >= line))
            .count(),
    )
}
