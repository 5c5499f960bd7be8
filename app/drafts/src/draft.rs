use exercises::{Skill, Task};
use live::{Genre, Origin, TaskSpec, Thresholds};
use serde::{Deserialize, Serialize};

use crate::OwnTask;

pub const MOST_TASKS: usize = 60;
pub const MOST_VARIANTS: u8 = 40;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Draft {
    /// May be empty.
    pub title: String,
    pub genre: Genre,
    pub minutes: u16,
    /// How many to print.
    pub variants: u8,
    pub thresholds: Thresholds,
    /// The page of the lesson that it was copied from, whose polls and games a live run keeps.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lesson: Option<String>,
    pub tasks: Vec<DraftTask>,
}

impl Default for Draft {
    fn default() -> Self {
        Self {
            title: String::new(),
            genre: Genre::Quiz,
            minutes: 20,
            variants: 2,
            thresholds: Thresholds::USUAL,
            lesson: None,
            tasks: Vec::new(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DraftTask {
    pub points: u8,
    #[serde(flatten)]
    pub source: Source,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Source {
    Bank(BankTask),
    Own(OwnTask),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct BankTask {
    pub skill: Skill,
    pub level: u8,
    /// Of the task that the teacher chose, which is also the first variant's.
    pub seed: u32,
    /// Each pupil, and each further variant, gets other numbers.
    pub has_own_numbers: bool,
}

impl BankTask {
    /// As the teacher chose it.
    pub fn task(self) -> Task {
        self.skill.task(self.level, self.seed.into())
    }
}

impl Draft {
    pub fn most_points(&self) -> u32 {
        self.tasks.iter().map(|task| u32::from(task.points)).sum()
    }
}

impl DraftTask {
    /// What a work keeps of it.
    pub fn spec(&self) -> TaskSpec {
        let origin = match &self.source {
            Source::Bank(bank) if bank.has_own_numbers => Origin::OwnNumbers {
                skill: bank.skill,
                level: bank.level,
                model: Some(bank.seed),
            },
            Source::Bank(bank) => Origin::AsItStands {
                skill: bank.skill,
                level: bank.level,
                seed: bank.seed,
            },
            Source::Own(own) => Origin::Teachers {
                section: own.section,
                is_written: own.is_written(),
            },
        };
        TaskSpec {
            origin,
            points: self.points,
        }
    }
}
