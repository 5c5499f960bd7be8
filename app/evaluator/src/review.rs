//! The coach's judgement of each decision in a game. Equities are in units of the cube.

use nardy::{Action, CubeDecision, Dice, Game, Phase, Position, Stakes, State};
use serde::{Deserialize, Serialize};

use crate::{DEEPEST, Network, Reason, Worth, cube, reasons::reasons};

/// A loss that is worth a remark; the network's own error is mostly below it.
pub const MISTAKE: f32 = 0.04;
/// Plays this close to the best are as good.
const AS_GOOD: f32 = 0.02;
/// A double that loses more than this without look-ahead gets no closer look.
const FAR_FROM_A_DOUBLE: f32 = 0.1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Moment {
    pub state: State,
    pub action: Action,
    pub player: usize,
    pub loss: f32,
    /// The mover's chance to win the game, after the action.
    pub win: f32,
    pub verdict: Verdict,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Verdict {
    Play {
        /// The best play first.
        good: Vec<Position>,
        best_win: f32,
        reasons: Vec<Reason>,
        /// How much better the roll was than the mean one.
        luck: f32,
    },
    Cube(CubeDecision),
}

/// The coach's part of a [`Moment`].
struct Judgement {
    loss: f32,
    win: f32,
    verdict: Verdict,
}

/// `None` for an action that is no decision. `stakes` need not be the game's own.
pub fn judge(game: &Game, stakes: &Stakes, (state, action): (State, Action)) -> Option<Moment> {
    let player = state.actor()?;
    let judgement = match (state.phase, action) {
        (Phase::Rolled(dice), Action::Move(result)) => judge_play(stakes, &state, dice, result)?,
        (Phase::Doubled { by }, Action::Take | Action::Drop) if by == state.mover => {
            judge_cube(stakes, &state, action)
        }
        (_, Action::Double) if game.may_double(&state) => judge_cube(stakes, &state, action),
        (_, Action::Roll(_))
            if game.may_double(&state) && !is_far_from_a_double(stakes, &state) =>
        {
            judge_cube(stakes, &state, action)
        }
        _ => return None,
    };
    Some(Moment {
        state,
        action,
        player,
        loss: judgement.loss.max(0.0),
        win: judgement.win,
        verdict: judgement.verdict,
    })
}

/// `None` if the roll cannot lead to `result`.
fn judge_play(stakes: &Stakes, state: &State, dice: Dice, result: Position) -> Option<Judgement> {
    let worth = Worth::to_mover(stakes, state);
    let plays = Network::trained().best_plays(&state.position, dice, worth, DEEPEST, &[result]);
    let best = &plays[0];
    let played = plays.iter().find(|play| play.result == result)?;
    let loss = best.equity - played.equity;
    let good = plays
        .iter()
        .filter(|play| best.equity - play.equity < AS_GOOD)
        .map(|play| play.result)
        .collect();
    let reasons = if loss >= AS_GOOD {
        reasons(played, best)
    } else {
        Vec::new()
    };
    Some(Judgement {
        loss,
        win: played.chances.win(),
        verdict: Verdict::Play {
            good,
            best_win: best.chances.win(),
            reasons,
            luck: luck(&state.position, dice, worth),
        },
    })
}

fn luck(position: &Position, dice: Dice, worth: Worth) -> f32 {
    let mean: f32 = Dice::distinct()
        .map(|other| other.chance() * equity_of_roll(position, other, worth))
        .sum();
    equity_of_roll(position, dice, worth) - mean
}

fn equity_of_roll(position: &Position, dice: Dice, worth: Worth) -> f32 {
    let plays = Network::trained().best_plays(position, dice, worth, 0, &[]);
    plays[0].equity
}

/// Most turns are far from a double, and a glance shows it.
fn is_far_from_a_double(stakes: &Stakes, state: &State) -> bool {
    let chances = Network::trained().chances(&state.position);
    let glance = cube::decision(stakes, state, chances);
    glance.double_take.min(1.0) < glance.no_double - FAR_FROM_A_DOUBLE
}

/// A roll counts as the choice not to double.
fn judge_cube(stakes: &Stakes, state: &State, action: Action) -> Judgement {
    let chances = Network::trained().chances_ahead(&state.position, DEEPEST);
    let decision = cube::decision(stakes, state, chances);
    let doubled = decision.double_take.min(1.0);
    let loss = match action {
        Action::Take => decision.double_take - doubled,
        Action::Drop => 1.0 - doubled,
        Action::Double => decision.equity() - doubled,
        _ => decision.equity() - decision.no_double,
    };
    Judgement {
        loss,
        win: chances.win(),
        verdict: Verdict::Cube(decision),
    }
}
