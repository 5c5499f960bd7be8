//! `tochki nardy`.

use std::{error::Error, path::PathBuf};

use clap::{
    Subcommand,
    builder::{PossibleValuesParser, TypedValueParser},
};
use evaluator::{DEEPEST, Level, Worth};
use nardy::{Dice, PointNames, Position, Side};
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
        #[arg(long, default_value_t = DEEPEST, value_parser = plies_parser())]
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
    PossibleValuesParser::new(Level::ALL.map(Level::name)).map(level_named)
}

/// The parser has already refused any other name.
fn level_named(name: String) -> Level {
    Level::ALL
        .into_iter()
        .find(|level| level.name() == name)
        .unwrap_or(Level::Hard)
}

fn plies_parser() -> impl TypedValueParser<Value = u8> {
    clap::value_parser!(u8).range(..=i64::from(DEEPEST))
}

impl NardyCommand {
    pub(crate) fn run(self) -> Outcome {
        match self {
            Self::Moves(case) => case.answer(" ", moves),
            Self::Shots(case) => case.answer(" ", shots),
            Self::Race(case) => case.answer(" ", race),
            Self::Hint { level, plies, case } => case.answer(" ", |line| hint(line, level, plies)),
            Self::Review { file } => crate::nardy_review::run(&file),
        }
    }
}

fn parse_position_and_dice(line: &str) -> Result<(Position, Dice), Box<dyn Error>> {
    let Some((position, dice)) = line.trim().rsplit_once(char::is_whitespace) else {
        return Err("expected a position and dice, as in `4HPwATDgc/ABMA 31`".into());
    };
    Ok((position.parse()?, dice.parse()?))
}

fn moves(line: &str) -> Answer {
    let (position, dice) = parse_position_and_dice(line)?;
    let mut plays = Vec::new();
    for play in position.plays(dice) {
        plays.push(json!({
            "move": PointNames::STANDARD.write(&play.steps),
            "after": play.result.flipped().id(),
        }));
    }
    Ok(json!({ "plays": plays }))
}

fn shots(line: &str) -> Answer {
    let position: Position = line.parse()?;
    Ok(json!({ "hits": position.shots().count() }))
}

fn hint(line: &str, level: Level, plies: u8) -> Answer {
    let (position, dice) = parse_position_and_dice(line)?;
    let is_over = position.points_won().is_some() || position.flipped().points_won().is_some();
    if is_over {
        return Err(nardy::NotARace::Over.into());
    }
    let play = level.play(&position, dice, Worth::MONEY, plies);
    Ok(json!({
        "move": play_notation(&position, dice, &play.result),
        "after": play.result.flipped().id(),
        "equity": rounded(play.equity),
        "win": rounded(play.chances.win()),
    }))
}

fn race(line: &str) -> Answer {
    let position: Position = line.parse()?;
    let race = position.race()?;
    Ok(json!({
        "pips": [position.pips(Side::Us), position.pips(Side::Them)],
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

/// The play that leads to `result`, as in `8/5 6/5`; empty if no checker can move.
pub(crate) fn play_notation(position: &Position, dice: Dice, result: &Position) -> String {
    match position.play_to(dice, result) {
        Some(play) => PointNames::STANDARD.write(&play.steps),
        None => String::new(),
    }
}

/// Five places are all that single precision is sure of.
pub(crate) fn rounded(value: f32) -> f64 {
    (f64::from(value) * 1e5).round() / 1e5
}
