//! A game's states as pictures. The viewer's home is always at the bottom.

use evaluator::{Moment, Verdict};
use nardy::{Action, Game, Phase, Position, Side, State, Step};

use crate::nardy_board::{Picture, Trail};

pub(super) fn board(state: &State, viewer: usize) -> Picture {
    let mut picture = Picture::of(state.position, state.mover == 1);
    picture.seat.home_on_top = state.mover != viewer;
    picture.cube = Some(match state.phase {
        Phase::Doubled { .. } => (2 * state.cube, None),
        _ => (
            state.cube,
            state.owner.map(|owner| Side::from(owner == state.mover)),
        ),
    });
    if let Phase::Rolled(dice) = state.phase {
        picture.dice = dice.faces().map(|face| (face, true)).into();
    }
    picture
}

pub(super) fn steps(state: &State, result: &Position) -> Vec<Step> {
    let Phase::Rolled(dice) = state.phase else {
        return Vec::new();
    };
    state
        .position
        .play_to(dice, result)
        .map(|play| play.steps)
        .unwrap_or_default()
}

/// The latest checker play, until the next one begins.
pub(super) fn last_play(game: &Game) -> Option<(State, Position)> {
    let play = |(state, action)| {
        if let Action::Move(result) = action {
            Some((state, result))
        } else {
            None
        }
    };
    game.history().filter_map(play).last()
}

/// The arrows of the play that the other side has just made.
pub(super) fn their_trail(game: &Game) -> Option<Trail> {
    let (state, result) = last_play(game)?;
    Some(Trail {
        start: state.position.flipped(),
        side: Side::Them,
        ..Trail::of(state.position, &steps(&state, &result))?
    })
}

/// The board before a decision, with the arrows of the best play or of the one that was made.
pub(super) fn moment(moment: &Moment, viewer: usize, shows_best: bool) -> Picture {
    let result = match (&moment.verdict, &moment.action) {
        (Verdict::Play { good, .. }, _) if shows_best => good.first(),
        (_, Action::Move(result)) => Some(result),
        _ => None,
    };
    let trail =
        result.and_then(|result| Trail::of(moment.state.position, &steps(&moment.state, result)));
    Picture {
        trail,
        ..board(&moment.state, viewer)
    }
}
