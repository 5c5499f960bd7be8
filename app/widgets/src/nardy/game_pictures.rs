//! A game's states as pictures. The viewer's home is always at the bottom.

use evaluator::{Moment, Verdict};
use nardy::{Action, Game, Phase, Position, Side, State, Step};

use super::{
    NardyPicture, Trail,
    board::{Colour, Cube, Die},
    players::colour,
};

/// Which play of a judged decision is drawn.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Arrows {
    Played,
    Best,
}

pub(super) fn state_picture(state: &State, viewer: usize) -> NardyPicture {
    let black_on_roll = colour(state.mover) == Colour::Black;
    let mut picture = NardyPicture::of(state.position, black_on_roll);
    picture.home_on_top = state.mover != viewer;
    picture.cube = Some(match state.phase {
        Phase::Doubled { .. } => Cube {
            value: 2 * state.cube,
            owner: None,
        },
        _ => Cube {
            value: state.cube,
            owner: state.owner.map(colour),
        },
    });
    if let Phase::Rolled(dice) = state.phase {
        for face in dice.faces() {
            picture.dice.push(Die {
                face,
                is_used: false,
            });
        }
    }
    picture
}

/// The steps by which the roll leads to `result`.
pub(super) fn steps_to(state: &State, result: &Position) -> Vec<Step> {
    if let Phase::Rolled(dice) = state.phase
        && let Some(play) = state.position.play_to(dice, result)
    {
        return play.steps;
    }
    Vec::new()
}

/// The arrows of the latest checker play, as the side that is on roll after it sees them.
pub(super) fn last_play_trail(game: &Game) -> Option<Trail> {
    let mut last_play = None;
    for (state, action) in game.history() {
        if let Action::Move(result) = action {
            last_play = Some((state, result));
        }
    }
    let (state, result) = last_play?;
    let mut trail = Trail::of(state.position.flipped(), &steps_to(&state, &result));
    trail.side = Side::Them;
    Some(trail)
}

/// The board before a decision.
pub(super) fn moment_picture(moment: &Moment, viewer: usize, arrows: Arrows) -> NardyPicture {
    let result = match (&moment.verdict, &moment.action) {
        (Verdict::Play { good, .. }, _) if arrows == Arrows::Best => good.first(),
        (_, Action::Move(result)) => Some(result),
        _ => None,
    };
    let state = &moment.state;
    let mut picture = state_picture(state, viewer);
    picture.trail = result.map(|result| Trail::of(state.position, &steps_to(state, result)));
    picture
}
