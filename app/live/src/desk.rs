//! What one pupil sees and does.

use serde::{Deserialize, Serialize};

use crate::{ExperimentAtDesk, GameId, GameView, Request, TaskState, TrialChange};

/// What a desk posts. Each carries the numbers of its task, attempt, stage or move, or a
/// trial's key, so sending it again changes nothing.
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
    Trial {
        stage: usize,
        change: TrialChange,
    },
    Game {
        game: GameId,
        request: Request,
    },
    Test(TestAction),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TestAction {
    Start,
    HandIn,
}

/// Everything on a pupil's screen.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Desk {
    pub title: String,
    /// One name, or two at a shared computer.
    pub names: String,
    pub is_paused: bool,
    pub scene: Scene,
}

impl Desk {
    /// In this thread's messages, since a desk does not download the words of the course's tasks.
    pub fn put_into_words(&mut self) {
        let Scene::Tasks { tasks, .. } = &mut self.scene else {
            return;
        };
        for task in tasks {
            task.prompt.put_into_words();
            if let Some(solution) = &mut task.solution {
                solution.put_into_words();
            }
            if let Some(last) = &mut task.last
                && let Some(advice) = &mut last.advice
            {
                advice.put_into_words();
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Scene {
    Waiting,
    /// A timed test whose tasks may not be seen now.
    Covered,
    Poll {
        stage: usize,
        question: String,
        options: Vec<String>,
        chosen: Option<usize>,
        /// The class has been shown the answer.
        is_closed: bool,
    },
    /// `deadline` is as the class's clocks will show it.
    Tasks {
        tasks: Vec<TaskState>,
        /// How many more are still being made.
        coming: usize,
        deadline: Option<String>,
        is_late: bool,
        /// The deadline alone will not open the solutions.
        withholds_keys: bool,
        is_test: bool,
    },
    Game(Box<GameView>),
    Experiment(ExperimentAtDesk),
}
