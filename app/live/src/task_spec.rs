//! What a work says of each of its tasks. The tasks themselves are made for each pupil.

use exercises::{Section, Skill};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "StoredSpec", into = "StoredSpec")]
pub struct TaskSpec {
    pub origin: Origin,
    pub points: u8,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Origin {
    /// Each pupil gets a task of this kind with numbers of his own.
    OwnNumbers {
        skill: Skill,
        level: u8,
        /// The seed of the task that the teacher chose, whose plot is kept.
        model: Option<u32>,
    },
    /// Everyone gets the one task of the bank.
    AsItStands { skill: Skill, level: u8, seed: u32 },
    /// The teacher wrote it, and it is stored beside the work.
    Teachers {
        section: Option<Section>,
        /// The teacher marks the answer.
        is_written: bool,
    },
}

impl TaskSpec {
    /// For one point.
    pub fn with_own_numbers(skill: Skill, level: u8) -> Self {
        Self {
            origin: Origin::OwnNumbers {
                skill,
                level,
                model: None,
            },
            points: 1,
        }
    }

    pub fn skill(self) -> Option<Skill> {
        match self.origin {
            Origin::OwnNumbers { skill, .. } | Origin::AsItStands { skill, .. } => Some(skill),
            Origin::Teachers { .. } => None,
        }
    }

    pub fn level(self) -> Option<u8> {
        match self.origin {
            Origin::OwnNumbers { level, .. } | Origin::AsItStands { level, .. } => Some(level),
            Origin::Teachers { .. } => None,
        }
    }

    pub fn is_written(self) -> bool {
        matches!(
            self.origin,
            Origin::Teachers {
                is_written: true,
                ..
            }
        )
    }

    /// The same task for a second try: one from the bank gets new numbers.
    pub fn with_new_numbers(self) -> Self {
        let Origin::AsItStands { skill, level, seed } = self.origin else {
            return self;
        };
        Self {
            origin: Origin::OwnNumbers {
                skill,
                level,
                model: Some(seed),
            },
            points: self.points,
        }
    }
}

/// Released works hold only a skill and a level.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct StoredSpec {
    #[serde(skip_serializing_if = "Option::is_none")]
    skill: Option<Skill>,
    level: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    model: Option<u32>,
    points: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    section: Option<Section>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    is_written: bool,
}

impl From<StoredSpec> for TaskSpec {
    fn from(stored: StoredSpec) -> Self {
        let level = stored.level;
        let origin = match (stored.skill, stored.seed) {
            (Some(skill), None) => Origin::OwnNumbers {
                skill,
                level,
                model: stored.model,
            },
            (Some(skill), Some(seed)) => Origin::AsItStands { skill, level, seed },
            (None, _) => Origin::Teachers {
                section: stored.section,
                is_written: stored.is_written,
            },
        };
        Self {
            origin,
            points: stored.points.unwrap_or(1),
        }
    }
}

impl From<TaskSpec> for StoredSpec {
    fn from(spec: TaskSpec) -> Self {
        let mut stored = Self {
            skill: spec.skill(),
            level: spec.level().unwrap_or(0),
            points: Some(spec.points),
            is_written: spec.is_written(),
            ..Self::default()
        };
        match spec.origin {
            Origin::OwnNumbers { model, .. } => stored.model = model,
            Origin::AsItStands { seed, .. } => stored.seed = Some(seed),
            Origin::Teachers { section, .. } => stored.section = section,
        }
        stored
    }
}
