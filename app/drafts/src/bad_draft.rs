//! Why a text, a file or a link is not a draft.

use exercises::Skill;
use i18n::{Message, t};

use crate::{
    LARGEST_DRAFT, LONGEST_TITLE, MOST_MINUTES, MOST_POINTS, MOST_TASKS, MOST_VARIANTS,
    limits::MEGABYTE,
};

#[derive(Clone, Debug, PartialEq)]
pub enum BadDraft {
    Empty,
    /// Another program's file, or no file of a work at all.
    Foreign,
    /// An address that holds no work.
    ForeignLink,
    CutOff,
    Damaged,
    DamagedLine(usize),
    DamagedLink,
    NewerVersion,
    TooLarge,
    TooManyTasks(usize),
    LongTitle,
    Minutes,
    Variants,
    Thresholds,
    /// Tasks are numbered from 1.
    InTask {
        number: usize,
        cause: Box<Self>,
    },
    DamagedTask,
    UnknownSkill(String),
    Points,
    Level,
    LongField {
        name: Message,
        longest: usize,
    },
    TooManyOptions(usize),
    TooManyMistakes(usize),
}

impl BadDraft {
    pub(crate) fn in_task(self, number: usize) -> Self {
        Self::InTask {
            number,
            cause: Box::new(self),
        }
    }

    /// In this thread's messages.
    pub fn words(&self) -> String {
        match self {
            Self::Empty => t!("bad-draft-empty"),
            Self::Foreign => t!("bad-draft-foreign"),
            Self::ForeignLink => t!("bad-draft-foreign-link"),
            Self::CutOff => t!("bad-draft-cut-off"),
            Self::Damaged => t!("bad-draft-damaged"),
            Self::DamagedLine(line) => t!("bad-draft-damaged-line", line = *line),
            Self::DamagedLink => t!("bad-draft-damaged-link"),
            Self::NewerVersion => t!("bad-draft-newer"),
            Self::TooLarge => t!("bad-draft-large", most = LARGEST_DRAFT / MEGABYTE),
            Self::TooManyTasks(count) => t!("bad-draft-tasks", count = *count, most = MOST_TASKS),
            Self::LongTitle => t!("bad-draft-title", most = LONGEST_TITLE),
            Self::Minutes => t!("bad-draft-minutes", most = MOST_MINUTES),
            Self::Variants => t!("bad-draft-variants", most = MOST_VARIANTS),
            Self::Thresholds => t!("bad-draft-thresholds"),
            Self::InTask { number, cause } => {
                t!("own-in-task", number = *number, cause = cause.words())
            }
            Self::DamagedTask => t!("bad-draft-damaged-task"),
            Self::UnknownSkill(name) => t!("bad-draft-skill", name = name),
            Self::Points => t!("bad-draft-points", most = MOST_POINTS),
            Self::Level => t!("bad-draft-level", most = Skill::LEVELS),
            Self::LongField { name, longest } => {
                t!("bad-draft-field", name = t!(*name), most = *longest)
            }
            Self::TooManyOptions(most) => t!("bad-draft-options", most = *most),
            Self::TooManyMistakes(most) => t!("bad-draft-mistakes", most = *most),
        }
    }
}
