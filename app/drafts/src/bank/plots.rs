//! Finding out which plots a skill tells, by drawing its tasks.

use exercises::{Phrase, Skill, Task};

use super::{Bank, levels};
use crate::BankTask;

const DRAWS_OF_THE_COURSE: u32 = 60;
/// The search for more plots ends after so many draws for each that it has found.
const DRAWS_FOR_EACH_PLOT: usize = 12;
/// A game's tasks differ in their boards much more than in their words.
const DRAWS_OF_A_GAME: u32 = 4;

/// One story at one level.
pub(super) struct Plot {
    first: Task,
    /// No two have the same words. There is always one.
    pub(super) samples: Vec<Sample>,
}

pub(super) struct Sample {
    pub(super) task: BankTask,
    /// Of its text and its picture, without numbers.
    pub(super) words: String,
}

impl Plot {
    /// The one that stands for it in the bank.
    pub(super) fn task(&self) -> BankTask {
        self.samples[0].task
    }

    fn add(&mut self, sample: Sample) {
        if self.samples.iter().all(|known| known.words != sample.words) {
            self.samples.push(sample);
        }
    }
}

pub(super) fn plots_of(bank: &Bank, skill: Skill) -> Vec<Plot> {
    let of_level = |level| plots_of_level(bank, skill, level);
    levels(None).flat_map(of_level).collect()
}

fn plots_of_level(bank: &Bank, skill: Skill, level: u8) -> Vec<Plot> {
    let mut plots: Vec<Plot> = Vec::new();
    for seed in 1..=draws(skill) {
        let task = BankTask::new(skill, level, seed);
        let made = bank.made(task);
        let sample = Sample {
            task,
            words: words_of(&made),
        };
        match plots
            .iter_mut()
            .find(|plot| plot.first.has_same_plot(&made))
        {
            Some(plot) => plot.add(sample),
            None => plots.push(Plot {
                first: made,
                samples: vec![sample],
            }),
        }
        if seed as usize >= DRAWS_FOR_EACH_PLOT * plots.len() {
            break;
        }
    }
    plots
}

fn draws(skill: Skill) -> u32 {
    if skill.is_slow() {
        1
    } else if skill.section().is_some() {
        DRAWS_OF_THE_COURSE
    } else {
        DRAWS_OF_A_GAME
    }
}

fn words_of(task: &Task) -> String {
    let mut texts = vec![task.prompt.text.words()];
    if let Some(illustration) = task.prompt.illustration() {
        texts.extend(illustration.rows.iter().flatten().map(Phrase::text));
    }
    let text = texts.join(" ");
    let pieces = text.split(|sign: char| !sign.is_alphabetic());
    let words: Vec<&str> = pieces.filter(|piece| !piece.is_empty()).collect();
    words.join(" ")
}
