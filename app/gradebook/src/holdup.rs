//! The task of a running lesson at which most pupils are stuck.

use std::{cmp::Reverse, collections::BTreeMap};

use exercises::Text;
use live::{Attempt, NamedSlip, PupilResult, Results, TaskResult};

#[derive(Clone, Debug, PartialEq)]
pub struct Holdup {
    pub task: usize,
    pub names: Vec<String>,
    /// The cause of the slip that they made most often at it.
    pub why: Option<Text>,
}

impl Holdup {
    /// Of two tasks that hold up as many, the earlier is taken.
    pub fn find(results: &Results, attempts: &[Attempt]) -> Option<Self> {
        let mut by_task: BTreeMap<usize, Vec<&PupilResult>> = BTreeMap::new();
        for result in &results.pupils {
            if let Some(task) = Self::task_of(result) {
                by_task.entry(task).or_default().push(result);
            }
        }
        let (task, stuck) = by_task
            .into_iter()
            .min_by_key(|(_, stuck)| Reverse(stuck.len()))?;
        Some(Self {
            task,
            why: commonest_slip(task, &stuck, attempts).map(|slip| slip.why.clone()),
            names: stuck
                .iter()
                .map(|result| result.pupil.name.clone())
                .collect(),
        })
    }

    /// The last task that a stuck pupil tried, if he failed it, or else the first untried.
    pub fn task_of(result: &PupilResult) -> Option<usize> {
        if !result.is_stuck || result.pupil.is_removed {
            return None;
        }
        let tasks = &result.tasks;
        let untried = tasks.iter().position(|task| *task == TaskResult::Untried);
        let is_tried =
            |task: &TaskResult| !matches!(task, TaskResult::Untried | TaskResult::NotSet);
        match tasks.iter().rposition(is_tried) {
            Some(last) if matches!(tasks[last], TaskResult::Wrong { .. }) => Some(last),
            _ => untried,
        }
    }
}

fn commonest_slip<'a>(
    task: usize,
    stuck: &[&PupilResult],
    attempts: &'a [Attempt],
) -> Option<&'a NamedSlip> {
    let mut authors: Vec<_> = stuck
        .iter()
        .map(|result| result.participation.author())
        .collect();
    authors.sort_unstable();
    let mut by_name: BTreeMap<&str, Vec<&NamedSlip>> = BTreeMap::new();
    for attempt in attempts {
        if attempt.task == task
            && authors.binary_search(&attempt.pupil).is_ok()
            && let Some(slip) = &attempt.slip
        {
            by_name.entry(&slip.name).or_default().push(slip);
        }
    }
    by_name.into_values().max_by_key(Vec::len)?.pop()
}
