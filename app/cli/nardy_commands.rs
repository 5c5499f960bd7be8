use std::{error::Error, path::PathBuf};

use clap::{
    Subcommand,
    builder::{PossibleValuesParser, TypedValueParser},
};
use evaluator::{DEEPEST, Level, Worth};
use nardy::{Dice, Play, PointNames, Position, Side};
use serde_json::json;

use crate::{
    Outcome,
    lines::{Answer, Case},
};

#[derive(Subcommand)]
pub(crate) enum NardyCommand {
    /// Every distinct legal play: POSITION DICE, as in `4HPwATDgc/ABMA 31`
    Moves(Case),
    /// How many of the 36 rolls hit: POSITION, as in "13:1 | 15:1 6:2"
    Shots(Case),
    /// Pips, chances, mean rolls and the cube in a race: POSITION
    Race(Case),
    /// A bot's cubeless money play: POSITION DICE
    Hint {
        #[arg(long, default_value = "hard", value_parser = level_parser())]
        level: Level,
        /// How many rolls `hard` looks ahead, from 0 to 2
        #[arg(long, default_value_t = DEEPEST, value_parser = clap::value_parser!(u8).range(..=i64::from(DEEPEST)))]
        plies: u8,
        #[command(flatten)]
        case: Case,
    },
    /// What each checker play of a .mat or .sgf file loses, in cubeless money equity
    Review {
        /// A match in the .mat or .sgf format
        file: PathBuf,
    },
}

fn level_parser() -> impl TypedValueParser<Value = Level> {
    let named = |name: String| {
        Level::ALL
            .into_iter()
            .find(|level| level.name() == name)
            .unwrap_or(Level::Hard)
    };
    PossibleValuesParser::new(Level::ALL.map(Level::name)).map(named)
}

impl NardyCommand {
    pub(crate) fn run(self) -> Outcome {
        match self {
            Self::Moves(case) => case.answer(" ", moves),
            Self::Race(case) => case.answer(" ", race),
            Self::Hint { level, plies, case } => case.answer(" ", |line| hint(line, level, plies)),
            Self::Review { file } => crate::nardy_review::run(&file),
            Self::Shots(case) => case.answer(" ", |line| {
                Ok(json!({ "hits": line.parse::<Position>()?.shots().count() }))
            }),
        }
    }
}

fn position_and_dice(line: &str) -> Result<(Position, Dice), Box<dyn Error>> {
    let (position, dice) = line
        .trim()
        .rsplit_once(char::is_whitespace)
        .ok_or("expected a position and dice, as in `4HPwATDgc/ABMA 31`")?;
    Ok((position.parse()?, dice.parse()?))
}

fn moves(line: &str) -> Answer {
    let (position, dice) = position_and_dice(line)?;
    let describe = |play: &Play| json!({ "move": PointNames::STANDARD.write(&play.steps), "after": play.result.flipped().id() });
    Ok(json!({ "plays": position.plays(dice).iter().map(describe).collect::<Vec<_>>() }))
}

/// Empty if no checker can move.
pub(crate) fn written(position: &Position, dice: Dice, result: &Position) -> String {
    position
        .play_to(dice, result)
        .map(|play| PointNames::STANDARD.write(&play.steps))
        .unwrap_or_default()
}

fn hint(line: &str, level: Level, plies: u8) -> Answer {
    let (position, dice) = position_and_dice(line)?;
    if position
        .points_won()
        .or(position.flipped().points_won())
        .is_some()
    {
        return Err(nardy::NotARace::Over.into());
    }
    let play = level.play(&position, dice, Worth::MONEY, plies);
    Ok(json!({
        "move": written(&position, dice, &play.result),
        "after": play.result.flipped().id(),
        "equity": rounded(play.equity),
        "win": rounded(play.chances.win()),
    }))
}

/// Five places are all that single precision is sure of.
pub(crate) fn rounded(value: f32) -> f64 {
    (f64::from(value) * 1e5).round() / 1e5
}

fn race(line: &str) -> Answer {
    let position: Position = line.parse()?;
    let (race, sides) = (position.race()?, [Side::Us, Side::Them]);
    Ok(json!({
        "pips": sides.map(|side| position.pips(side)),
        "win": rounded(race.win),
        "mean_rolls": race.mean_rolls.map(rounded),
        "cube": { "centered": race.centred.action(), "owned": race.owned.action() },
        "equity": {
            "no_double": rounded(race.centred.no_double),
            "no_redouble": rounded(race.owned.no_double),
            "double_take": rounded(race.centred.double_take),
        },
        "method": race.method,
    }))
}
