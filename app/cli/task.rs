use clap::{
    Args,
    builder::{PossibleValuesParser, TypedValueParser},
};
use exercises::{Phrase, Skill};
use nardy::Dice;
use serde_json::json;

use crate::Outcome;

#[derive(Args)]
pub(crate) struct TaskCommand {
    #[arg(value_parser = PossibleValuesParser::new(Skill::all().map(Skill::name)).try_map(|name| name.parse::<Skill>()))]
    skill: Skill,
    /// How hard, from 1 to 3
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=i64::from(Skill::LEVELS)))]
    level: u8,
    /// The same seed gives the same task
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

impl TaskCommand {
    pub(crate) fn run(self) -> Outcome {
        book::built_in_messages().make_current();
        let exercises::Task { prompt, solution } = self.skill.task(self.level, self.seed);
        let texts = |phrases: &[Phrase]| phrases.iter().map(Phrase::text).collect::<Vec<_>>();
        let slips: Vec<_> = solution
            .slips
            .iter()
            .map(|slip| json!({ "answer": slip.answer, "why": slip.why.text() }))
            .collect();
        let cells: Vec<Dice> = Dice::all()
            .filter(|&dice| solution.marks.cells[0].contains(dice))
            .collect();
        let task = json!({
            "text": prompt.text.text(), "kind": prompt.kind, "nardy": prompt.nardy, "dots": prompt.dots, "answer": solution.answer,
            "cells": cells, "slips": slips, "hints": texts(&solution.hints), "solution": texts(&solution.worked),
        });
        println!("{task}");
        Ok(std::process::ExitCode::SUCCESS)
    }
}
