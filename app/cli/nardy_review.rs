use std::{
    error::Error,
    io::{self, Write},
    path::Path,
    process::ExitCode,
};

use evaluator::{Verdict, judge};
use nardy::{Action, Bout, Flaw, Game, LARGEST_MATCH_FILE, Phase, Stakes, State};
use serde_json::{Value, json};

use crate::{
    Outcome,
    nardy_commands::{rounded, written},
};

fn read(file: &Path) -> Result<Bout, Box<dyn Error>> {
    let bytes = crate::read_at_most(file, LARGEST_MATCH_FILE + 1)?;
    if bytes.len() > LARGEST_MATCH_FILE {
        return Err(Flaw::TooLarge.into());
    }
    // Only names are ever outside ASCII, and a name in a strange encoding is no reason to refuse a match.
    Ok(Bout::read(&i18n::decode(&bytes).unwrap_or_else(|| {
        String::from_utf8_lossy(&bytes).into()
    }))?)
}

fn describe(
    bout: &Bout,
    (number, game): (usize, &Game),
    (state, action): (State, Action),
) -> Option<Value> {
    let (Phase::Rolled(dice), Action::Move(result), position) =
        (state.phase, action, state.position)
    else {
        return None;
    };
    let moment =
        (result != position).then(|| judge(game, &Stakes::default(), (state, action)))??;
    let Verdict::Play { good, luck, .. } = moment.verdict else {
        return None;
    };
    Some(json!({
        "game": number,
        "player": bout.names[state.mover],
        "position": position.id(),
        "dice": dice.faces().map(|face| face.to_string()).concat(),
        "move": written(&position, dice, &result),
        "after": result.flipped().id(),
        "best": written(&position, dice, good.first()?),
        "loss": rounded(moment.loss),
        "luck": rounded(luck),
    }))
}

pub(crate) fn run(file: &Path) -> Outcome {
    let bout = match read(file) {
        Ok(bout) => bout,
        Err(cause) => {
            println!("{}", json!({ "error": cause.to_string() }));
            return Ok(ExitCode::FAILURE);
        }
    };
    let steps = (1..)
        .zip(&bout.games)
        .flat_map(|game| game.1.history().map(move |step| (game, step)));
    match steps
        .filter_map(|(game, step)| describe(&bout, game, step))
        .try_for_each(|play| writeln!(io::stdout(), "{play}"))
    {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(ExitCode::SUCCESS),
    }
}
