//! `tochki nardy review`.

use std::{error::Error, path::Path, process::ExitCode};

use evaluator::{Verdict, judge};
use nardy::{Action, Bout, Flaw, Game, LARGEST_MATCH_FILE, Phase, Stakes, State};
use serde_json::{Value, json};

use crate::{
    Outcome,
    lines::{Output, error_reply, print_reply},
    nardy_commands::{play_notation, rounded},
};

pub(crate) fn run(file: &Path) -> Outcome {
    let bout = match read_match(file) {
        Ok(bout) => bout,
        Err(cause) => {
            println!("{}", error_reply(&cause.to_string()));
            return Ok(ExitCode::FAILURE);
        }
    };
    for (game_number, game) in (1..).zip(&bout.games) {
        for (state, action) in game.history() {
            let player = &bout.names[state.mover];
            let Some(play) = describe_play(game, game_number, player, state, action) else {
                continue;
            };
            if print_reply(&play)? == Output::Closed {
                return Ok(ExitCode::SUCCESS);
            }
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn read_match(file: &Path) -> Result<Bout, Box<dyn Error>> {
    let bytes = crate::read_at_most(file, LARGEST_MATCH_FILE + 1)?;
    if bytes.len() > LARGEST_MATCH_FILE {
        return Err(Flaw::TooLarge.into());
    }
    // Only names are ever outside ASCII, and a name in a strange encoding is no reason to refuse a
    // match.
    let text = i18n::decode(&bytes).unwrap_or_else(|| String::from_utf8_lossy(&bytes).into_owned());
    Ok(Bout::read(&text)?)
}

/// `None` for an action that moves no checker.
fn describe_play(
    game: &Game,
    game_number: usize,
    player: &str,
    state: State,
    action: Action,
) -> Option<Value> {
    let Phase::Rolled(dice) = state.phase else {
        return None;
    };
    let Action::Move(result) = action else {
        return None;
    };
    let position = state.position;
    if result == position {
        return None;
    }
    let moment = judge(game, &Stakes::default(), (state, action))?;
    let Verdict::Play { good, luck, .. } = moment.verdict else {
        return None;
    };
    let best = good.first()?;
    Some(json!({
        "game": game_number,
        "player": player,
        "position": position.id(),
        "dice": dice.faces().map(|face| face.to_string()).concat(),
        "move": play_notation(&position, dice, &result),
        "after": result.flipped().id(),
        "best": play_notation(&position, dice, best),
        "loss": rounded(moment.loss),
        "luck": rounded(luck),
    }))
}
