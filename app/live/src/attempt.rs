use exercises::{Task, Text, Unclear, Verdict};
use serde::{Deserialize, Serialize};

use crate::{Millis, PupilId};

/// An answer that was read and marked.
#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    pub pupil: PupilId,
    /// The task's number in the work.
    pub task: usize,
    pub typed: String,
    pub read_as: String,
    pub is_right: bool,
    pub slip: Option<NamedSlip>,
    pub at: Millis,
    pub is_disputed: bool,
    /// The teacher counted it as right.
    pub is_accepted: bool,
    /// The teacher looked at it and left it wrong.
    pub is_rejected: bool,
}

impl Attempt {
    /// An answer that cannot be read is no attempt.
    pub fn judge(
        pupil: PupilId,
        task_number: usize,
        task: &Task,
        typed: &str,
        at: Millis,
    ) -> Result<Self, Unclear> {
        let response = task.respond(typed);
        if let Verdict::Unclear(cause) = response.verdict {
            return Err(cause);
        }
        let slip = response.slip.map(|slip| NamedSlip {
            name: slip.name.clone(),
            why: slip.why.clone(),
        });
        Ok(Self {
            is_right: matches!(response.verdict, Verdict::Right),
            read_as: response.read_as,
            slip,
            ..Self::unmarked(pupil, task_number, typed, at)
        })
    }

    /// Just as it was typed. It earns nothing by itself.
    pub(crate) fn unmarked(pupil: PupilId, task_number: usize, typed: &str, at: Millis) -> Self {
        Self {
            pupil,
            task: task_number,
            typed: typed.into(),
            read_as: typed.into(),
            is_right: false,
            slip: None,
            at,
            is_disputed: false,
            is_accepted: false,
            is_rejected: false,
        }
    }

    pub fn earns_a_point(&self) -> bool {
        self.is_right || self.is_accepted
    }

    /// `own` are this pupil's attempts. A dispute lapses once its task is solved.
    pub fn awaits_ruling(&self, own: &[&Self]) -> bool {
        let solves_it = |other: &&Self| other.task == self.task && other.earns_a_point();
        self.is_disputed && !own.iter().any(solves_it)
    }
}

/// The foreseen mistake that a wrong answer was.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "(String, Text)", into = "(String, Text)")]
pub struct NamedSlip {
    pub name: String,
    pub why: Text,
}

impl From<(String, Text)> for NamedSlip {
    fn from((name, why): (String, Text)) -> Self {
        Self { name, why }
    }
}

impl From<NamedSlip> for (String, Text) {
    fn from(slip: NamedSlip) -> Self {
        (slip.name, slip.why)
    }
}
