//! A piece of work, such as a live lesson or a homework: what was set, and where the class is in it.

use std::ops::Range;

use exercises::Skill;
use serde::{Deserialize, Serialize};

use crate::{
    Assignment, ClassId, Experiment, GameId, Millis, Mode, Origin, PupilId, PupilResult, TaskSpec,
    WorkId, WorkKind,
};

/// Harder tasks that a lesson adds for those who finish early. They earn no points.
const EXTRA_TASKS: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct Work {
    pub id: WorkId,
    pub class: ClassId,
    /// Six digits. A lesson gives its code up when it ends, and work off the computer has none.
    pub code: Option<String>,
    pub title: String,
    /// Its date in the journal.
    pub created: Millis,
    pub state: WorkState,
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
    Experiment(Experiment),
    Tasks,
}

/// The part of a work that is stored as JSON.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WorkState {
    pub tasks: Vec<TaskSpec>,
    /// How many are allowed at each task.
    pub attempts: u8,
    /// Only a homework and a timed test have one.
    pub deadline: Option<Millis>,
    pub stages: Vec<Stage>,
    /// The index of the current one.
    pub stage: usize,
    pub stage_began: Millis,
    pub is_paused: bool,
    pub is_ended: bool,
    /// Whether the projector shows a poll's votes and answer.
    pub is_revealed: bool,
    pub shown_game: Option<ShownGame>,
    pub thresholds: Thresholds,
    /// Tasks that no longer count.
    pub dropped: Vec<usize>,
    /// For work on mistakes. A pupil who is not listed gets every task.
    #[serde(rename = "only")]
    pub own_tasks: Option<Vec<OwnTasks>>,
    /// The page that it was made from.
    pub source: Option<String>,
    /// For work on mistakes: the work in which they were made.
    #[serde(default)]
    pub mistakes_of: Option<WorkId>,
    /// The stages whose polls have had their answer shown.
    #[serde(default)]
    pub closed_polls: Vec<usize>,
    /// The stage whose games the pupils have now.
    #[serde(default)]
    pub paired_stage: Option<usize>,
    /// The highest index that `stage` has had.
    #[serde(default)]
    pub furthest_stage: usize,
    #[serde(default)]
    pub assignment: Assignment,
}

/// A level that has fewer different tasks than a work asks of it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ShortLevel {
    pub skill: Skill,
    pub level: u8,
    pub wanted: usize,
    pub distinct: usize,
}

impl WorkState {
    /// A lesson opens with the class gathering.
    pub fn lesson(tasks: Vec<TaskSpec>, mut stages: Vec<Stage>) -> Self {
        stages.insert(0, Stage::Gathering);
        Self {
            tasks,
            attempts: 3,
            deadline: None,
            stages,
            stage: 0,
            stage_began: 0,
            is_paused: false,
            is_ended: false,
            is_revealed: false,
            shown_game: None,
            thresholds: Thresholds::USUAL,
            dropped: Vec::new(),
            own_tasks: None,
            source: None,
            mistakes_of: None,
            closed_polls: Vec::new(),
            paired_stage: None,
            furthest_stage: 0,
            assignment: Assignment {
                awaits_approval: true,
                ..Assignment::default()
            },
        }
    }

    pub fn homework(tasks: Vec<TaskSpec>, attempts: u8, deadline: Millis) -> Self {
        Self {
            attempts,
            deadline: Some(deadline),
            stages: vec![Stage::Tasks],
            ..Self::lesson(tasks, Vec::new())
        }
    }

    /// Work on paper, or with no tasks at all.
    pub fn off_the_computer(tasks: Vec<TaskSpec>, mode: Mode) -> Self {
        let mut state = Self::lesson(tasks, Vec::new());
        state.assignment.mode = mode;
        state.assignment.awaits_approval = mode != Mode::Oral;
        state.assignment.withholds_keys = true;
        state
    }

    /// A homework that sets each pupil the tasks that he missed in this work.
    pub fn work_on_mistakes(&self, results: &[PupilResult], deadline: Millis) -> Self {
        let missed = results.iter().map(|result| OwnTasks {
            pupil: result.pupil.id,
            numbers: result.missed(),
        });
        let tasks = self.tasks.iter().map(|spec| spec.with_new_numbers());
        let mut state = Self {
            own_tasks: Some(missed.collect()),
            thresholds: self.thresholds,
            dropped: self.dropped.clone(),
            ..Self::homework(tasks.collect(), self.attempts, deadline)
        };
        state.assignment.audience = self.assignment.audience.clone();
        state.assignment.withholds_keys = self.withholds_teachers_keys();
        state
    }

    /// A teacher's task gets no new numbers, so a work that repeats it must hold its key back too.
    pub fn withholds_teachers_keys(&self) -> bool {
        self.assignment.withholds_keys && self.tasks.iter().any(|spec| spec.skill().is_none())
    }

    pub fn kind(&self) -> WorkKind {
        match self.assignment.mode {
            Mode::Desks if self.deadline.is_none() => WorkKind::Lesson,
            Mode::Desks => WorkKind::Homework,
            Mode::Test { .. } => WorkKind::Test,
            Mode::Paper { .. } => WorkKind::Paper,
            Mode::Oral => WorkKind::Oral,
        }
    }

    pub fn is_lesson(&self) -> bool {
        self.kind() == WorkKind::Lesson
    }

    /// Whether pupils do it on the site, by its code.
    pub fn is_at_desks(&self) -> bool {
        !matches!(self.kind(), WorkKind::Paper | WorkKind::Oral)
    }

    /// Work on mistakes has other tasks for each pupil, and a make-up must not repeat a variant.
    pub fn is_printed_by_name(&self) -> bool {
        self.own_tasks.is_some() || self.assignment.makes_up_for.is_some()
    }

    pub fn is_running_lesson(&self) -> bool {
        self.is_lesson() && !self.is_ended
    }

    pub fn current_stage(&self) -> &Stage {
        self.stages.get(self.stage).unwrap_or(&Stage::Gathering)
    }

    /// Whether this is an option of a poll that the class has reached. A vote can arrive late.
    pub fn is_on_ballot(&self, stage: usize, option: usize) -> bool {
        let Some(Stage::Poll(poll)) = self.stages.get(stage) else {
            return false;
        };
        stage <= self.stage && option < poll.options.len()
    }

    /// Nobody votes once the answer has been shown.
    pub fn is_poll_closed(&self, stage: usize) -> bool {
        self.closed_polls.contains(&stage) || (stage == self.stage && self.is_revealed)
    }

    pub fn experiment_at(&self, stage: usize) -> Option<&Experiment> {
        match self.stages.get(stage)? {
            Stage::Experiment(experiment) => Some(experiment),
            _ => None,
        }
    }

    /// The experiment of this stage, unless the class has yet to come to it. A trial can arrive
    /// late, also after the teacher has gone back to an earlier stage.
    pub fn reached_experiment(&self, stage: usize) -> Option<&Experiment> {
        let experiment = self.experiment_at(stage)?;
        (stage <= self.furthest_stage).then_some(experiment)
    }

    /// The stage of the current experiment, or of the next, or else of the last.
    pub fn nearest_experiment(&self) -> Option<usize> {
        let ahead = self.stage..self.stages.len();
        let behind = (0..self.stage).rev();
        let mut stages = ahead.chain(behind);
        stages.find(|&stage| self.experiment_at(stage).is_some())
    }

    /// The levels at which a pupil cannot help getting some task twice.
    pub fn short_levels(&self) -> Vec<ShortLevel> {
        let mut short = Vec::new();
        for (number, spec) in self.tasks.iter().enumerate() {
            let Origin::OwnNumbers { skill, level, .. } = spec.origin else {
                continue;
            };
            let is_alike =
                |other: &&TaskSpec| other.skill() == Some(skill) && other.level() == Some(level);
            let is_first = !self.tasks[..number].iter().any(|other| is_alike(&other));
            let wanted = self.tasks.iter().filter(is_alike).count();
            if let Some(distinct) = skill.distinct_tasks(level)
                && is_first
                && distinct < wanted
            {
                short.push(ShortLevel {
                    skill,
                    level,
                    wanted,
                    distinct,
                });
            }
        }
        short
    }

    /// The tasks that count for this pupil.
    pub fn task_numbers(&self, pupil: PupilId) -> Vec<usize> {
        let mut listed = self.own_tasks.iter().flatten();
        let mut numbers: Vec<usize> = match listed.find(|own| own.pupil == pupil) {
            Some(own) => own.numbers.clone(),
            None => (0..self.tasks.len()).collect(),
        };
        numbers.retain(|number| !self.dropped.contains(number));
        numbers
    }

    pub fn most_points(&self, pupil: PupilId) -> u32 {
        let numbers = self.task_numbers(pupil).into_iter();
        numbers
            .map(|number| u32::from(self.tasks[number].points))
            .sum()
    }

    /// Whether some task is worth more than one point.
    pub fn is_weighted(&self) -> bool {
        self.tasks.iter().any(|spec| spec.points != 1)
    }

    /// An extra task repeats one of the last from the bank, a level higher.
    fn extra_tasks(&self) -> Vec<TaskSpec> {
        let mut harder = Vec::new();
        for spec in &self.tasks {
            if let Some(skill) = spec.skill()
                && let Some(level) = spec.level()
            {
                harder.push(TaskSpec::with_own_numbers(skill, level + 1));
            }
        }
        harder.split_off(harder.len().saturating_sub(EXTRA_TASKS))
    }

    pub fn extra_task_numbers(&self) -> Range<usize> {
        let first = self.tasks.len();
        let count = if self.is_lesson() {
            self.extra_tasks().len()
        } else {
            0
        };
        first..first + count
    }

    pub fn task_spec(&self, number: usize) -> Option<TaskSpec> {
        if let Some(&spec) = self.tasks.get(number) {
            return Some(spec);
        }
        self.extra_tasks().get(number - self.tasks.len()).copied()
    }
}

/// The least per cent for each mark.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "[u8; 3]", into = "[u8; 3]")]
pub struct Thresholds {
    pub three: u8,
    pub four: u8,
    pub five: u8,
}

impl Thresholds {
    pub const USUAL: Self = Self {
        three: 45,
        four: 65,
        five: 85,
    };

    pub fn are_in_order(self) -> bool {
        self.three <= self.four && self.four <= self.five
    }

    pub fn mark(self, percent: u32) -> u8 {
        if percent >= u32::from(self.five) {
            5
        } else if percent >= u32::from(self.four) {
            4
        } else if percent >= u32::from(self.three) {
            3
        } else {
            2
        }
    }
}

impl From<[u8; 3]> for Thresholds {
    fn from([three, four, five]: [u8; 3]) -> Self {
        Self { three, four, five }
    }
}

impl From<Thresholds> for [u8; 3] {
    fn from(least: Thresholds) -> Self {
        [least.three, least.four, least.five]
    }
}

/// The game on the projector.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "(GameId, Option<usize>)", into = "(GameId, Option<usize>)")]
pub struct ShownGame {
    pub game: GameId,
    /// How many of its moves to show, if not all.
    pub moves: Option<usize>,
}

impl From<(GameId, Option<usize>)> for ShownGame {
    fn from((game, moves): (GameId, Option<usize>)) -> Self {
        Self { game, moves }
    }
}

impl From<ShownGame> for (GameId, Option<usize>) {
    fn from(shown: ShownGame) -> Self {
        (shown.game, shown.moves)
    }
}

/// The tasks that are set to one pupil.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "(PupilId, Vec<usize>)", into = "(PupilId, Vec<usize>)")]
pub struct OwnTasks {
    pub pupil: PupilId,
    pub numbers: Vec<usize>,
}

impl From<(PupilId, Vec<usize>)> for OwnTasks {
    fn from((pupil, numbers): (PupilId, Vec<usize>)) -> Self {
        Self { pupil, numbers }
    }
}

impl From<OwnTasks> for (PupilId, Vec<usize>) {
    fn from(own: OwnTasks) -> Self {
        (own.pupil, own.numbers)
    }
}
