//! What keeps a teacher's task from being set.

use std::fmt;

use i18n::t;

use crate::{Draft, Source};

/// Why a task cannot be set yet.
#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    /// They begin with a small letter, to follow the task's number.
    pub words: String,
    pub field: Field,
}

/// Where in the editor a fault lies. Rows are numbered from 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Field {
    Text,
    Board,
    Answer,
    Mistake(usize),
    Options,
    Option(usize),
    Hint,
    Solution,
}

/// The name by which the editor's script finds it.
impl fmt::Display for Field {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Text => out.write_str("text"),
            Self::Board => out.write_str("board"),
            Self::Answer => out.write_str("answer"),
            Self::Mistake(row) => write!(out, "mistakes.{row}"),
            Self::Options => out.write_str("options"),
            Self::Option(row) => write!(out, "options.{row}"),
            Self::Hint => out.write_str("hint"),
            Self::Solution => out.write_str("solution"),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct TaskFault {
    /// From 1.
    pub number: usize,
    pub fault: Fault,
}

impl TaskFault {
    pub fn words(&self) -> String {
        t!(
            "own-in-task",
            number = self.number,
            cause = &self.fault.words
        )
    }
}

impl Draft {
    /// The first fault of each task that cannot be set or printed yet.
    pub fn faults(&self) -> Vec<TaskFault> {
        let mut faults = Vec::new();
        for (number, task) in (1..).zip(&self.tasks) {
            if let Source::Own(own) = &task.source
                && let Err(fault) = own.task()
            {
                faults.push(TaskFault { number, fault });
            }
        }
        faults
    }
}
