//! A task as a desk shows it. No key reaches a desk before its task is closed.

use exercises::{Kind, Marks, Prompt, Solution, Task, Text};
use serde::{Deserialize, Serialize};

use crate::{Attempt, NumberedTask, Sitting};

/// What the teacher said of the last answer to a task.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TeachersRuling {
    Accepted,
    Rejected,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TaskState {
    pub number: usize,
    pub prompt: Prompt,
    /// Attempts made, and allowed.
    pub used: usize,
    pub allowed: usize,
    pub is_solved: bool,
    pub is_extra: bool,
    pub is_disputed: bool,
    pub ruling: Option<TeachersRuling>,
    pub last: Option<LastAnswer>,
    pub marks: Marks,
    pub solution: Option<Solution>,
    /// It gets no verdict, and a new answer takes the place of the last.
    pub is_revisable: bool,
    /// The answer that stands in a revisable task, as its field would hold it.
    pub saved: Option<String>,
    /// `None` if every task of the work is worth one point.
    pub worth: Option<u8>,
    /// What the teacher gave for it.
    pub points: Option<u8>,
}

impl TaskState {
    /// `attempts` are this pupil's, at any task.
    pub fn new(sitting: Sitting, numbered: &NumberedTask, attempts: &[Attempt]) -> Self {
        let NumberedTask { number, task } = numbered;
        let own: Vec<&Attempt> = attempts
            .iter()
            .filter(|attempt| attempt.task == *number)
            .collect();
        let worth = sitting.work.tasks.get(*number).map(|spec| spec.points);
        let mut state = Self {
            number: *number,
            prompt: task.prompt.clone(),
            used: own.len(),
            allowed: sitting.allowed_attempts(numbered, own.len()),
            is_solved: false,
            is_extra: *number >= sitting.work.tasks.len(),
            is_disputed: false,
            ruling: None,
            last: None,
            marks: Marks::default(),
            solution: None,
            is_revisable: task.prompt.kind == Kind::Written || !sitting.shows_verdicts(),
            saved: None,
            worth: if sitting.work.is_weighted() {
                worth
            } else {
                None
            },
            points: None,
        };
        if state.is_revisable {
            state.saved = own.last().map(|last| task.prompt.field_text(&last.typed));
        } else if sitting.is_revisable(task) {
            // Of a test's answers, only the last counts.
            state.show_verdict(task, &own[own.len().saturating_sub(1)..]);
        } else {
            state.show_verdict(task, &own);
        }
        if sitting.shows_mark()
            && let Some(points) = sitting.participation.given_points(*number)
        {
            state.points = Some(points);
            state.is_solved = Some(points) >= worth;
        }
        if sitting.shows_keys() && state.is_closed() {
            state.marks = task.solution.marks.clone();
            state.solution = Some(task.solution.clone());
        }
        state
    }

    fn show_verdict(&mut self, task: &Task, counted: &[&Attempt]) {
        self.is_solved = counted.iter().any(|attempt| attempt.earns_a_point());
        self.is_disputed = counted.iter().any(|attempt| attempt.awaits_ruling(counted));
        if let Some(last) = counted.last() {
            self.show_last_answer(task, last);
        }
    }

    fn show_last_answer(&mut self, task: &Task, last: &Attempt) {
        let advice = if self.is_solved {
            None
        } else if let Some(slip) = task.respond(&last.typed).slip {
            self.marks = slip.marks.clone();
            Some(slip.why.clone())
        } else {
            task.solution.hints.get(self.used - 1).cloned()
        };
        if last.is_accepted {
            self.ruling = Some(TeachersRuling::Accepted);
        } else if last.is_rejected && !self.is_solved {
            self.ruling = Some(TeachersRuling::Rejected);
        }
        self.last = Some(LastAnswer {
            read_as: last.read_as.clone(),
            advice,
        });
    }

    pub fn is_closed(&self) -> bool {
        self.is_solved || self.used >= self.allowed
    }

    /// Whether it needs nothing more from the pupil.
    pub fn is_done(&self) -> bool {
        self.is_closed() || self.saved.is_some()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "(String, Option<Text>)", into = "(String, Option<Text>)")]
pub struct LastAnswer {
    pub read_as: String,
    /// What was wrong with it, or a hint.
    pub advice: Option<Text>,
}

impl From<(String, Option<Text>)> for LastAnswer {
    fn from((read_as, advice): (String, Option<Text>)) -> Self {
        Self { read_as, advice }
    }
}

impl From<LastAnswer> for (String, Option<Text>) {
    fn from(last: LastAnswer) -> Self {
        (last.read_as, last.advice)
    }
}
