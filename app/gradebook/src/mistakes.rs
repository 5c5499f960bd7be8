//! The mistakes that pupils make again and again, and the tasks on which they lose points.

use std::{cmp::Reverse, collections::HashMap};

use exercises::Skill;
use live::{Attempt, NamedSlip, PupilId, PupilResult, TaskResult, TaskSpec, WorkId, WorkKind};

use crate::{MarkedWork, Share};

/// One foreseen mistake, wherever it was made.
#[derive(Clone, Debug, PartialEq)]
pub struct Mistake {
    /// Of the example's task.
    pub spec: TaskSpec,
    /// In how many tasks it was made, counted for each pupil.
    pub times: usize,
    pub pupils: Vec<PupilId>,
    /// The latest.
    pub example: WrongAnswer,
    kind: MistakeKind,
}

#[derive(Clone, Debug, PartialEq)]
pub struct WrongAnswer {
    pub work: WorkId,
    pub task: usize,
    /// The pupil under whose id the task is kept.
    pub author: PupilId,
    pub read_as: String,
    pub slip: NamedSlip,
}

/// What makes two wrong answers the same mistake.
#[derive(Clone, Debug, PartialEq)]
enum MistakeKind {
    OfSkill {
        skill: Skill,
        slip: String,
    },
    /// A teacher's slip is named by its answer, which means nothing in another task.
    OfTask {
        work: WorkId,
        task: usize,
        slip: String,
    },
}

impl MistakeKind {
    fn new(work: WorkId, task: usize, spec: TaskSpec, slip: &str) -> Self {
        let slip = slip.to_string();
        match spec.skill() {
            Some(skill) => Self::OfSkill { skill, slip },
            None => Self::OfTask { work, task, slip },
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Mistakes {
    found: Vec<Mistake>,
}

impl Mistakes {
    /// `attempts` are in the order in which each pupil made them. Add the works by their dates.
    pub fn add_work(&mut self, marked: &MarkedWork, attempts: &[Attempt]) {
        let mut by_desk: HashMap<PupilId, Vec<&Attempt>> = HashMap::new();
        for attempt in attempts {
            by_desk.entry(attempt.pupil).or_default().push(attempt);
        }
        for result in marked.results.listed() {
            if let Some(own) = by_desk.get(&result.participation.author()) {
                self.add_pupil(marked, result, own);
            }
        }
    }

    /// `attempts` are those of this pupil's desk.
    pub fn add_pupil(&mut self, marked: &MarkedWork, result: &PupilResult, attempts: &[&Attempt]) {
        let work = &marked.work;
        for (task, &spec) in work.state.tasks.iter().enumerate() {
            let is_by_hand = matches!(result.tasks[task], TaskResult::Scored { .. });
            let is_credited = is_by_hand && result.has_solved(task);
            if result.tasks[task] == TaskResult::NotSet || is_credited {
                continue;
            }
            let mut counted: Vec<&str> = Vec::new();
            for attempt in standing_answers(work.state.kind(), task, attempts) {
                let Some(slip) = &attempt.slip else {
                    continue;
                };
                if attempt.is_accepted || counted.contains(&slip.name.as_str()) {
                    continue;
                }
                counted.push(&slip.name);
                let answer = WrongAnswer {
                    work: work.id,
                    task,
                    author: attempt.pupil,
                    read_as: attempt.read_as.clone(),
                    slip: slip.clone(),
                };
                self.count(result.pupil.id, spec, answer);
            }
        }
    }

    fn count(&mut self, pupil: PupilId, spec: TaskSpec, example: WrongAnswer) {
        let kind = MistakeKind::new(example.work, example.task, spec, &example.slip.name);
        let Some(known) = self.found.iter_mut().find(|known| known.kind == kind) else {
            self.found.push(Mistake {
                spec,
                times: 1,
                pupils: vec![pupil],
                example,
                kind,
            });
            return;
        };
        known.spec = spec;
        known.example = example;
        known.times += 1;
        if !known.pupils.contains(&pupil) {
            known.pupils.push(pupil);
        }
    }

    /// Those that most pupils made come first.
    pub fn commonest(mut self) -> Vec<Mistake> {
        self.found
            .sort_by_key(|mistake| Reverse((mistake.pupils.len(), mistake.times)));
        self.found
    }

    /// The mistake that this slip is in this task, with all who made it there or elsewhere.
    pub fn like(&self, work: WorkId, task: usize, spec: TaskSpec, slip: &str) -> Option<&Mistake> {
        let kind = MistakeKind::new(work, task, spec, slip);
        self.found.iter().find(|mistake| mistake.kind == kind)
    }
}

/// In a test, a new answer takes the place of the last.
fn standing_answers<'a>(kind: WorkKind, task: usize, all: &[&'a Attempt]) -> Vec<&'a Attempt> {
    let mut answers = all.to_vec();
    answers.retain(|attempt| attempt.task == task);
    if kind == WorkKind::Test {
        return Vec::from_iter(answers.pop());
    }
    answers
}

/// A task that the teacher marked by hand, where only the points are known.
#[derive(Clone, Debug, PartialEq)]
pub struct LostPoints {
    pub work: WorkId,
    pub task: usize,
    pub spec: TaskSpec,
    /// Those who got less than it is worth.
    pub pupils: Vec<PupilId>,
    /// How many were marked.
    pub marked: usize,
    pub share: Share,
}

impl LostPoints {
    /// `None` if the work has no such task.
    pub fn in_task(marked: &MarkedWork, task: usize) -> Option<Self> {
        let spec = *marked.work.state.tasks.get(task)?;
        let mut lost = Self {
            work: marked.work.id,
            task,
            spec,
            pupils: Vec::new(),
            marked: 0,
            share: Share::default(),
        };
        for result in marked.results.listed() {
            if !matches!(result.tasks[task], TaskResult::Scored { .. }) {
                continue;
            }
            lost.marked += 1;
            lost.share.earned += u32::from(result.points_for(task));
            lost.share.possible += u32::from(spec.points);
            if !result.has_solved(task) {
                lost.pupils.push(result.pupil.id);
            }
        }
        Some(lost)
    }

    /// The tasks on which most pupils lost points come first.
    pub fn worst<'a>(works: impl Iterator<Item = &'a MarkedWork>) -> Vec<Self> {
        let mut worst = Vec::new();
        for marked in works {
            let tasks = 0..marked.work.state.tasks.len();
            worst.extend(tasks.filter_map(|task| Self::in_task(marked, task)));
        }
        worst.retain(|lost| !lost.pupils.is_empty());
        worst.sort_by_key(|lost| (Reverse(lost.pupils.len()), lost.share.percent()));
        worst
    }
}
