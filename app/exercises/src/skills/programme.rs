//! The sections of the school course, and the exams that it leads to.

use serde::{Deserialize, Serialize};

use super::Skill;

/// A section of «Вероятность и статистика».
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Section {
    Data,
    Describing,
    Variability,
    Graphs,
    Frequency,
    Spread,
    Sets,
    Outcomes,
    Trees,
    Events,
    Counting,
    Geometric,
    Bernoulli,
    Variables,
}

impl Section {
    /// In the order of teaching.
    pub const ALL: [Self; 14] = [
        Self::Data,
        Self::Describing,
        Self::Variability,
        Self::Graphs,
        Self::Frequency,
        Self::Spread,
        Self::Sets,
        Self::Outcomes,
        Self::Trees,
        Self::Events,
        Self::Counting,
        Self::Geometric,
        Self::Bernoulli,
        Self::Variables,
    ];
    pub const GRADES: [u8; 3] = [7, 8, 9];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Data => "data",
            Self::Describing => "describing",
            Self::Variability => "variability",
            Self::Graphs => "graphs",
            Self::Frequency => "frequency",
            Self::Spread => "spread",
            Self::Sets => "sets",
            Self::Outcomes => "outcomes",
            Self::Trees => "trees",
            Self::Events => "events",
            Self::Counting => "counting",
            Self::Geometric => "geometric",
            Self::Bernoulli => "bernoulli",
            Self::Variables => "variables",
        }
    }

    pub fn grade(self) -> u8 {
        match self {
            Self::Data | Self::Describing | Self::Variability | Self::Graphs | Self::Frequency => 7,
            Self::Spread | Self::Sets | Self::Outcomes | Self::Trees | Self::Events => 8,
            Self::Counting | Self::Geometric | Self::Bernoulli | Self::Variables => 9,
        }
    }
}

/// The tasks on probability in a state exam.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exam {
    Oge,
    Ege,
}

impl Exam {
    pub const ALL: [Self; 2] = [Self::Oge, Self::Ege];

    /// A skill for each pattern of its tasks.
    pub fn skills(self) -> impl Iterator<Item = Skill> {
        Skill::all().filter(move |skill| skill.exams().contains(&self))
    }

    /// With the numbers of the tasks.
    pub fn name(self) -> &'static str {
        match self {
            Self::Oge => "oge-10",
            Self::Ege => "ege-4-5",
        }
    }
}
