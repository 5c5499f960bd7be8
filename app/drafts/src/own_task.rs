//! A task that a teacher writes, kept as she typed it.

use exercises::{Kind, Section, Solution, Task, escape};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct OwnTask {
    pub text: String,
    pub answer: String,
    pub section: Option<Section>,
}

/// Why a task cannot be set yet.
#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    pub words: String,
}

impl OwnTask {
    pub fn is_written(&self) -> bool {
        self.answer.is_empty()
    }

    /// As a pupil is shown it.
    pub fn task(&self) -> Result<Task, Fault> {
        let solution = Solution {
            answer: self.answer.clone(),
            ..Solution::default()
        };
        let kind = if self.is_written() {
            Kind::Written
        } else {
            Kind::Decimal
        };
        Ok(Task::by_author(
            escape(&self.text),
            kind,
            Vec::new(),
            solution,
        ))
    }
}
