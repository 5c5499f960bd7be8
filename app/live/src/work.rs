//! A live lesson or a homework: what was set, and where the class is in it.

use exercises::Skill;
use serde::{Deserialize, Serialize};

use crate::{Id, Millis};

/// Harder tasks that a lesson adds for those who finish early. They earn no points.
const EXTRA_TASKS: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct Work {
    pub id: Id,
    pub class_id: Id,
    /// Six digits; a lesson gives its code up when it ends.
    pub code: Option<String>,
    pub title: String,
    pub created: Millis,
    pub setup: Setup,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct TaskSpec {
    pub skill: Skill,
    pub level: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Poll {
    pub question: String,
    pub options: Vec<String>,
    /// The right option, if there is one.
    pub answer: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Stage {
    Gathering,
    Poll(Poll),
    /// Games in pairs on this board.
    Games(String),
    Tasks,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub tasks: Vec<TaskSpec>,
    pub attempts: u8,
    /// Only a homework has one.
    pub deadline: Option<Millis>,
    pub stages: Vec<Stage>,
    pub stage: usize,
    pub stage_began: Millis,
    pub is_paused: bool,
    pub is_ended: bool,
    /// Whether the projector shows a poll's votes and answer.
    pub is_revealed: bool,
    /// The game on the projector, and how many of its moves to show if not all.
    pub shown_game: Option<(Id, Option<usize>)>,
    /// The least per cent for a 3, a 4 and a 5.
    pub thresholds: [u8; 3],
    /// Tasks that no longer count.
    pub dropped: Vec<usize>,
    /// For work on mistakes: each pupil's own tasks. One who is not listed gets all.
    pub only: Option<Vec<(Id, Vec<usize>)>>,
    /// The page that it was made from.
    pub source: Option<String>,
}

impl Setup {
    pub fn homework(tasks: Vec<TaskSpec>, attempts: u8, deadline: Millis) -> Self {
        Self {
            attempts,
            deadline: Some(deadline),
            stages: vec![Stage::Tasks],
            ..Self::lesson(tasks, Vec::new())
        }
    }

    /// A lesson opens with the class gathering.
    pub fn lesson(tasks: Vec<TaskSpec>, stages: Vec<Stage>) -> Self {
        Self {
            tasks,
            attempts: 3,
            deadline: None,
            stages: [vec![Stage::Gathering], stages].concat(),
            stage: 0,
            stage_began: 0,
            is_paused: false,
            is_ended: false,
            is_revealed: false,
            shown_game: None,
            thresholds: [45, 65, 85],
            dropped: Vec::new(),
            only: None,
            source: None,
        }
    }

    pub fn is_lesson(&self) -> bool {
        self.deadline.is_none()
    }

    pub fn current(&self) -> &Stage {
        self.stages.get(self.stage).unwrap_or(&Stage::Gathering)
    }

    pub fn go_to(&mut self, stage: usize, now: Millis) {
        if stage < self.stages.len() {
            (
                self.stage,
                self.stage_began,
                self.is_paused,
                self.is_revealed,
                self.shown_game,
            ) = (stage, now, false, false, None);
        }
    }

    /// The tasks that count for this pupil.
    pub fn numbers(&self, pupil: Id) -> Vec<usize> {
        let own = self.only.iter().flatten().find(|own| own.0 == pupil);
        let mut numbers = own.map_or_else(|| (0..self.tasks.len()).collect(), |own| own.1.clone());
        numbers.retain(|number| !self.dropped.contains(number));
        numbers
    }

    pub fn extra_numbers(&self) -> std::ops::Range<usize> {
        self.tasks.len()
            ..self.tasks.len()
                + if self.is_lesson() {
                    EXTRA_TASKS.min(self.tasks.len())
                } else {
                    0
                }
    }

    /// An extra task repeats one of the last, a level higher.
    pub fn spec(&self, number: usize) -> Option<TaskSpec> {
        let harder = || {
            self.tasks
                .get(number.checked_sub(self.extra_numbers().len())?)
                .map(|spec| TaskSpec {
                    level: spec.level + 1,
                    ..*spec
                })
        };
        self.tasks.get(number).copied().or_else(harder)
    }

    pub fn mark(&self, percent: u32) -> u8 {
        2 + self
            .thresholds
            .iter()
            .filter(|&&least| percent >= least.into())
            .count() as u8
    }
}
