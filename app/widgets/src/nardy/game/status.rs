//! What the board shows and what the page says, at each point of the match.

use i18n::{message, t};
use nardy::{Action, Game, Phase, State};

use super::{saved_match::SavedMatch, state::MatchState, waiting::Waiting};
use crate::{
    nardy::{
        NardyPicture, PlayEntry,
        game_pictures::{Arrows, last_play_trail, moment_picture, state_picture},
        players::colour_name,
        remarks::{describe_play, remark},
    },
    ui::Reply,
};

pub(super) fn picture(state: &MatchState, waiting: &Waiting) -> NardyPicture {
    let saved = &state.saved;
    let mut picture = state_picture(&saved.state(), saved.viewer);
    match (waiting, &state.entry) {
        (Waiting::Remark(moment), _) => moment_picture(moment, saved.viewer, Arrows::Best),
        (Waiting::Play, Some(entry)) => entry.picture(),
        (Waiting::Dice | Waiting::NextGame, _) => {
            picture.trail = saved.game().and_then(last_play_trail);
            picture
        }
        _ => picture,
    }
}

pub(super) fn reply(state: &MatchState, waiting: &Waiting) -> Reply {
    if let Some(complaint) = &state.complaint {
        return complaint.clone();
    }
    match (waiting, &state.entry) {
        (Waiting::Remark(moment), _) => remark(moment),
        (Waiting::Count, _) => Reply::plain(t!("game-count")),
        (Waiting::Play, Some(entry)) => entry.prompt().unwrap_or_else(|| ask_to_confirm(entry)),
        _ => Reply::plain(state_of_play(&state.saved)),
    }
}

fn ask_to_confirm(entry: &PlayEntry) -> Reply {
    let message = if entry.has_moved() {
        message!("game-confirm")
    } else {
        message!("game-no-move")
    };
    Reply::plain(t!(
        message,
        play = entry.written(),
        dice = entry.dice.to_string()
    ))
}

/// The length of the match, and the cube or the Crawford rule.
pub(super) fn describe_stakes(saved: &SavedMatch) -> String {
    let stakes = match saved.game() {
        Some(game) => game.stakes(),
        None => saved.bout.next_stakes(),
    };
    let length = t!("game-length", length = stakes.length);
    let cube = if stakes.is_crawford {
        t!("game-crawford")
    } else {
        let state = saved.state();
        t!(
            "game-cube",
            cube = state.cube,
            owner = state.owner.map_or("centre", colour_name)
        )
    };
    format!("{length} {cube}")
}

/// What has just happened, and what is to happen now.
fn state_of_play(saved: &SavedMatch) -> String {
    let Some(game) = saved.game() else {
        return t!("game-opening");
    };
    let state = game.state();
    let mover = colour_name(state.mover);
    let now = match state.phase {
        Phase::ToRoll => t!("game-to-roll", side = mover),
        Phase::Rolled(dice) => t!("game-rolled", side = mover, dice = dice.to_string()),
        Phase::Doubled { by } => t!(
            "game-doubled",
            side = colour_name(by),
            cube = 2 * state.cube,
            points = state.cube
        ),
        Phase::Over { winner, points } => describe_win(saved, &state, winner, points),
    };
    format!("{} {now}", describe_last_action(game))
}

fn describe_last_action(game: &Game) -> String {
    let Some((before, action)) = game.history().last() else {
        return String::new();
    };
    let doubled_side = colour_name(1 - before.mover);
    match action {
        Action::Move(result) => describe_play(&before, &result),
        Action::Take => t!("game-taken", side = doubled_side),
        Action::Drop => t!("game-dropped", side = doubled_side),
        Action::Resign { loser, .. } => t!("game-resigned", side = colour_name(loser)),
        Action::Roll(_) | Action::Double => String::new(),
    }
}

fn describe_win(saved: &SavedMatch, state: &State, winner: usize, points: u32) -> String {
    // Only a game that was played to its end is called a gammon (2) or a backgammon (3).
    let is_played_out = state.position.flipped().points_won().is_some();
    let kind = if is_played_out {
        points / state.cube
    } else {
        1
    };
    let game_won = t!(
        "game-won",
        side = colour_name(winner),
        points = points,
        kind = kind
    );
    let match_won = match saved.bout.winner() {
        Some(winner) => t!("game-match-won", side = colour_name(winner)),
        None => String::new(),
    };
    format!("{game_won} {match_won}")
}
