//! The coach's judgement of each decision in a game. Equities are in units of the cube.

use nardy::{Action, CubeDecision, Dice, Game, Phase, Position, Stakes, State};
use serde::{Deserialize, Serialize};

use crate::{DEEPEST, Network, Reason, Worth, cube, reasons::reasons};

/// A loss that is worth a remark; the network's own error is mostly below it.
pub const MISTAKE: f32 = 0.04;
/// Plays this close to the best are as good.
const AS_GOOD: f32 = 0.02;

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

fn luck(position: &Position, dice: Dice, worth: Worth) -> f32 {
    let best = |dice| Network::trained().best_plays(position, dice, worth, 0, &[])[0].equity;
    best(dice)
        - Dice::distinct()
            .map(|other| other.chance() * best(other))
            .sum::<f32>()
}

/// `None` for an action that is no decision. `stakes` need not be the game's own.
pub fn judge(game: &Game, stakes: &Stakes, (state, action): (State, Action)) -> Option<Moment> {
    let (network, player) = (Network::trained(), state.actor()?);
    let moment = |loss: f32, win, verdict| {
        Some(Moment {
            state,
            action,
            player,
            loss: loss.max(0.0),
            win,
            verdict,
        })
    };
    if let (Phase::Rolled(dice), Action::Move(result)) = (state.phase, action) {
        let worth = Worth::to_mover(stakes, &state);
        let plays = network.best_plays(&state.position, dice, worth, DEEPEST, &[result]);
        let (best, played) = (&plays[0], plays.iter().find(|play| play.result == result)?);
        let loss = best.equity - played.equity;
        let verdict = Verdict::Play {
            good: plays
                .iter()
                .filter(|play| best.equity - play.equity < AS_GOOD)
                .map(|play| play.result)
                .collect(),
            best_win: best.chances.win(),
            reasons: if loss >= AS_GOOD {
                reasons(played, best)
            } else {
                Vec::new()
            },
            luck: luck(&state.position, dice, worth),
        };
        return moment(loss, played.chances.win(), verdict);
    }
    let is_answer = state.phase == Phase::Doubled { by: state.mover }
        && matches!(action, Action::Take | Action::Drop);
    let is_offer = game.may_double(&state) && matches!(action, Action::Roll(_) | Action::Double);
    if !is_answer && !is_offer {
        return None;
    }
    let decide = |plies| {
        let chances = network.chances_ahead(&state.position, plies);
        (chances.win(), cube::decision(stakes, &state, chances))
    };
    // Most turns are far from a double, and a glance shows it.
    let (_, glance) = decide(0);
    if matches!(action, Action::Roll(_)) && glance.double_take.min(1.0) < glance.no_double - 0.1 {
        return None;
    }
    let (win, decision) = decide(DEEPEST);
    let doubled = decision.double_take.min(1.0);
    let loss = match action {
        Action::Take => decision.double_take - doubled,
        Action::Drop => 1.0 - doubled,
        Action::Double => decision.equity() - doubled,
        _ => decision.equity() - decision.no_double,
    };
    moment(loss, win, Verdict::Cube(decision))
}
