//! A task that a teacher writes, kept as she typed it.

mod board;
mod choice;
mod fault;
mod number;
mod preview;

use exercises::{Section, Task};
use serde::{Deserialize, Serialize};

pub use self::{
    fault::{Fault, Field, TaskFault},
    preview::Preview,
};

/// It keeps what was typed for each kind of answer, so changing the kind loses nothing.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct OwnTask {
    pub text: String,
    /// A position of either game, or a link to one.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub board: String,
    pub kind: AnswerKind,
    /// The key, if it is a number.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub answer: String,
    /// Only a whole number or a decimal counts, as in an exam.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_exam_form: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub mistakes: Vec<ForeseenMistake>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub options: Vec<OwnOption>,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub hint: String,
    /// For a written answer, the model one.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub solution: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub section: Option<Section>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum AnswerKind {
    #[default]
    Number,
    Choice,
    /// The teacher marks it.
    Written,
}

/// A wrong number, and what to tell a pupil who gives it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ForeseenMistake {
    pub answer: String,
    pub why: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct OwnOption {
    pub text: String,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_right: bool,
    /// What to tell a pupil who chooses it wrongly.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub why: String,
}

impl OwnTask {
    pub fn is_written(&self) -> bool {
        self.kind == AnswerKind::Written
    }

    /// Nothing has been typed.
    pub fn is_blank(&self) -> bool {
        let fields = [
            &self.text,
            &self.board,
            &self.answer,
            &self.hint,
            &self.solution,
        ];
        let options = self.options.iter().map(|option| &option.text);
        let mut typed = fields.into_iter().chain(options);
        typed.all(|text| text.trim().is_empty())
    }

    /// As a pupil is shown it. A fault is worded in this thread's messages.
    pub fn task(&self) -> Result<Task, Fault> {
        let preview = self.preview();
        match preview.faults.into_iter().next() {
            Some(fault) => Err(fault),
            None => Ok(preview.task),
        }
    }
}
