//! What one pupil sees and does. No key reaches a desk before its task is closed.

use exercises::{Kind, Marks, Phrase, Prompt, Response, Solution, Task, Unclear};
use serde::{Deserialize, Serialize};

use crate::{GameView, Id, Millis, Request, Setup};

/// Each names the place that it is meant for, so sending it again changes nothing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// `attempt` is how many the pupil has made at this task before.
    Answer {
        task: usize,
        attempt: usize,
        typed: String,
    },
    Dispute {
        task: usize,
    },
    Vote {
        stage: usize,
        option: usize,
    },
    Game {
        game: Id,
        request: Request,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    pub pupil: Id,
    pub task: usize,
    pub typed: String,
    pub read_as: String,
    pub is_right: bool,
    /// The name and the words of the slip that it was.
    pub slip: Option<(String, Phrase)>,
    pub at: Millis,
    pub is_disputed: bool,
    /// The teacher counted it as right.
    pub is_accepted: bool,
}

impl Attempt {
    /// An answer that cannot be read is no attempt.
    pub fn judge(
        pupil: Id,
        number: usize,
        task: &Task,
        typed: &str,
        at: Millis,
    ) -> Result<Self, Unclear> {
        let (response, read_as) = task.respond(typed);
        let (is_right, slip) = match response {
            Response::Unclear(cause) => return Err(cause),
            Response::Right => (true, None),
            Response::Wrong(slip) => (
                false,
                slip.map(|slip| (slip.name.clone(), slip.why.clone())),
            ),
        };
        Ok(Self {
            pupil,
            task: number,
            typed: typed.into(),
            read_as,
            is_right,
            slip,
            at,
            is_disputed: false,
            is_accepted: false,
        })
    }

    pub fn counts(&self) -> bool {
        self.is_right || self.is_accepted
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Desk {
    pub title: String,
    /// One name, or two at a shared computer.
    pub names: String,
    pub is_paused: bool,
    pub scene: Scene,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Scene {
    Waiting,
    Poll {
        stage: usize,
        question: String,
        options: Vec<String>,
        chosen: Option<usize>,
    },
    /// `deadline` is as the class's clocks will show it.
    Tasks {
        tasks: Vec<TaskState>,
        deadline: Option<String>,
        is_late: bool,
    },
    Game(Box<GameView>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TaskState {
    pub number: usize,
    pub prompt: Prompt,
    pub used: usize,
    pub allowed: usize,
    pub is_solved: bool,
    pub is_extra: bool,
    pub is_disputed: bool,
    /// The last answer as it was read, and what was wrong with it or a hint.
    pub last: Option<(String, Option<Phrase>)>,
    pub marks: Marks,
    pub solution: Option<Solution>,
}

impl TaskState {
    /// `attempts` are this pupil's at this task. `reveals` is whether a closed task may show its solution.
    pub fn new(
        setup: &Setup,
        number: usize,
        task: &Task,
        attempts: &[&Attempt],
        reveals: bool,
    ) -> Self {
        // A choice must not be won by trying every option.
        let most = if task.prompt.kind == Kind::Choice {
            task.prompt.options.len().max(2) - 1
        } else {
            usize::MAX
        };
        let (used, allowed) = (attempts.len(), usize::from(setup.attempts).min(most));
        let is_solved = attempts.iter().any(|attempt| attempt.counts());
        let solution = (reveals && (is_solved || used >= allowed)).then(|| task.solution.clone());
        let wrong = attempts.last().filter(|_| !is_solved);
        let slip = wrong.and_then(|last| {
            if let Response::Wrong(slip) = task.respond(&last.typed).0 {
                slip
            } else {
                None
            }
        });
        let advice = wrong.and_then(|_| {
            slip.map(|slip| &slip.why)
                .or(task.solution.hints.get(used - 1))
                .cloned()
        });
        Self {
            number,
            prompt: task.prompt.clone(),
            used,
            allowed,
            is_solved,
            is_extra: number >= setup.tasks.len(),
            is_disputed: attempts.iter().any(|attempt| attempt.is_disputed),
            last: attempts.last().map(|last| (last.read_as.clone(), advice)),
            marks: solution
                .as_ref()
                .map(|solution| &solution.marks)
                .or(slip.map(|slip| &slip.marks))
                .cloned()
                .unwrap_or_default(),
            solution,
        }
    }

    pub fn is_closed(&self) -> bool {
        self.is_solved || self.used >= self.allowed
    }
}
