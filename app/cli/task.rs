//! `tochki task`.

use std::process::ExitCode;

use clap::{
    Args,
    builder::{PossibleValuesParser, TypedValueParser},
};
use exercises::{Skill, Task, Text};
use nardy::Dice;
use serde_json::{Value, json};

use crate::Outcome;

#[derive(Args)]
pub(crate) struct TaskCommand {
    #[arg(value_parser = skill_parser())]
    skill: Skill,
    /// How hard, from 1 to 3
    #[arg(long, default_value_t = 1, value_parser = level_parser())]
    level: u8,
    /// The same seed gives the same task
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

fn skill_parser() -> impl TypedValueParser<Value = Skill> {
    PossibleValuesParser::new(Skill::all().map(Skill::name)).try_map(|name| name.parse::<Skill>())
}

fn level_parser() -> impl TypedValueParser<Value = u8> {
    clap::value_parser!(u8).range(1..=i64::from(Skill::LEVELS))
}

impl TaskCommand {
    pub(crate) fn run(self) -> Outcome {
        book::built_in_messages().make_current();
        let task = self.skill.task(self.level, self.seed);
        println!("{}", describe(&task));
        Ok(ExitCode::SUCCESS)
    }
}

fn describe(task: &Task) -> Value {
    let Task { prompt, solution } = task;
    let cells: Vec<Dice> = Dice::all()
        .filter(|&dice| solution.marks.cells.lit.contains(dice))
        .collect();
    let slips: Vec<Value> = solution
        .slips
        .iter()
        .map(|slip| json!({ "answer": slip.answer, "why": slip.why.words() }))
        .collect();
    let hints: Vec<String> = solution.hints.iter().map(Text::words).collect();
    let worked: Vec<String> = solution.worked.iter().map(Text::words).collect();
    json!({
        "text": prompt.text.words(),
        "kind": prompt.kind,
        "nardy": prompt.nardy(),
        "dots": prompt.dots(),
        "answer": solution.answer,
        "cells": cells,
        "slips": slips,
        "hints": hints,
        "solution": worked,
    })
}
