//! `tochki nardy review`.

use std::{error::Error, io, path::Path, process::ExitCode};

use evaluator::{Verdict, judge};
use nardy::{Action, Flaw, Game, LARGEST_MATCH_FILE, Phase, Stakes, State, Transcript, Warning};
use serde_json::{Value, json};

use crate::{
    Outcome,
    lines::{Output, error_reply, print_reply},
    nardy_commands::{play_notation, rounded},
};

pub(crate) fn run(file: &Path) -> Outcome {
    let transcript = match read_match(file) {
        Ok(transcript) => transcript,
        Err(cause) => {
            println!("{}", error_reply(&cause.to_string()));
            return Ok(ExitCode::FAILURE);
        }
    };
    for game in &transcript.games {
        for part in &game.parts {
            if print_plays(part, game.number, &transcript.names)? == Output::Closed {
                return Ok(ExitCode::SUCCESS);
            }
        }
    }
    // They come last, where they do not scroll away.
    for warning in &transcript.warnings {
        if print_reply(&describe_warning(warning))? == Output::Closed {
            break;
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn print_plays(part: &Game, game_number: usize, names: &[String; 2]) -> io::Result<Output> {
    for (state, action) in part.history() {
        if let Some(play) = describe_play(part, game_number, &names[state.mover], state, action)
            && print_reply(&play)? == Output::Closed
        {
            return Ok(Output::Closed);
        }
    }
    Ok(Output::Open)
}

fn describe_warning(warning: &Warning) -> Value {
    json!({
        "warning": format!("{}; {}", warning.fault.flaw, warning.remedy),
        "line": warning.fault.line,
    })
}

fn read_match(file: &Path) -> Result<Transcript, Box<dyn Error>> {
    let bytes = crate::read_at_most(file, LARGEST_MATCH_FILE + 1)?;
    if bytes.len() > LARGEST_MATCH_FILE {
        return Err(Flaw::TooLarge.into());
    }
    // Only names are ever outside ASCII, and a name in a strange encoding is no reason to refuse a
    // match.
    let text = i18n::decode(&bytes).unwrap_or_else(|| String::from_utf8_lossy(&bytes).into_owned());
    Ok(Transcript::read(&text)?)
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
