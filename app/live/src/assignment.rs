//! How a work is set, to whom, and how it stands in the journal.

use exercises::Section;
use serde::{Deserialize, Serialize};

use crate::{Millis, PupilId, WorkId};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Assignment {
    pub mode: Mode,
    /// `None` for a work that was not made in the builder.
    pub genre: Option<Genre>,
    /// How many times its mark counts in a mean. Zero leaves it out.
    pub weight: u8,
    /// `None` for the whole class.
    pub audience: Option<Vec<PupilId>>,
    /// A catch-up or a retake: its marks go into the column of this work.
    pub makes_up_for: Option<WorkId>,
    /// The teacher has not yet looked over its marks. They count all the same.
    pub awaits_approval: bool,
    /// No solution is shown, even after the deadline, until the teacher opens them.
    pub withholds_keys: bool,
    /// The topic of a work with no tasks to tell it.
    pub section: Option<Section>,
    /// The name of the class from which a pupil brought these results.
    pub brought_from: Option<String>,
}

impl Default for Assignment {
    fn default() -> Self {
        Self {
            mode: Mode::Desks,
            genre: None,
            weight: 1,
            audience: None,
            makes_up_for: None,
            awaits_approval: false,
            withholds_keys: false,
            section: None,
            brought_from: None,
        }
    }
}

impl Assignment {
    pub fn is_set_to(&self, pupil: PupilId) -> bool {
        let audience = self.audience.as_ref();
        audience.is_none_or(|chosen| chosen.contains(&pupil))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    /// A lesson, or a homework if it has a deadline.
    Desks,
    /// Each pupil has so many minutes from his start, between its opening and the deadline.
    Test {
        opens: Millis,
        minutes: u16,
    },
    Paper {
        variants: u8,
    },
    /// A column of the journal with no tasks, such as oral answers.
    Oral,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WorkKind {
    Lesson,
    Homework,
    Test,
    Paper,
    Oral,
}

/// What a teacher calls a work.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Genre {
    Homework,
    /// «Самостоятельная».
    Quiz,
    /// «Контрольная».
    Exam,
}

impl Genre {
    pub const ALL: [Self; 3] = [Self::Homework, Self::Quiz, Self::Exam];

    pub fn name(self) -> &'static str {
        match self {
            Self::Homework => "homework",
            Self::Quiz => "quiz",
            Self::Exam => "exam",
        }
    }

    pub fn usual_weight(self) -> u8 {
        match self {
            Self::Homework | Self::Quiz => 1,
            Self::Exam => 2,
        }
    }
}
