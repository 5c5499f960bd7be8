//! Who was winning at each move of a game, and where that changed.

use crate::{Game, Judgement};

/// The course of a reviewed game for two.
#[derive(Clone, Debug, PartialEq)]
pub struct Story {
    /// Before each move and after the last: the first player's final margin with perfect play from
    /// there, if known.
    pub margins: Vec<Option<i32>>,
    /// The last move that changed the result for the worse: a win to a tie or a loss, or a tie to a
    /// loss.
    pub turning_point: Option<usize>,
}

impl Story {
    pub fn new(game: &Game, judgements: &[Option<Judgement>]) -> Self {
        let mut margins = Vec::new();
        for moves in 0..=game.moves().len() {
            let next_move = judgements.get(moves).copied().flatten();
            let best = next_move.map(|judgement| judgement.best);
            let margin = final_margin(&game.rewound(moves), best);
            margins.push(margin.or_else(|| margin_as_played(game, judgements, moves)));
        }
        let turning_point = margins
            .windows(2)
            .rposition(|pair| changes_result(pair[0], pair[1]));
        Self {
            margins,
            turning_point,
        }
    }
}

/// The first player's margin at the end, if the rest of the game is worth `value` to the mover.
fn final_margin(game: &Game, value: Option<i32>) -> Option<i32> {
    let lead = game.score(0) as i32 - game.score(1) as i32;
    match game.turn() {
        None => Some(lead),
        Some(0) => Some(lead + value?),
        Some(_) => Some(lead - value?),
    }
}

/// The margin after `moves` moves, by the last of them. A game that was given up has no next one.
fn margin_as_played(game: &Game, judgements: &[Option<Judgement>], moves: usize) -> Option<i32> {
    let last = moves.checked_sub(1)?;
    let judgement = judgements.get(last).copied().flatten()?;
    final_margin(&game.rewound(last), Some(judgement.played))
}

fn changes_result(before: Option<i32>, after: Option<i32>) -> bool {
    match (before, after) {
        (Some(before), Some(after)) => before.signum() != after.signum(),
        _ => false,
    }
}
