//! A task that a pupil has yet to do in another work must not show its solution.

use exercises::Task;
use gradebook::{OwnStatus, OwnWork, Period};
use live::{Millis, Origin, Pupil, TaskSpec, Work};
use store::Db;

use super::reading;
use crate::refusal::Outcome;

/// The numbers of the work's tasks that stand unchanged in another of the `unfinished` works.
pub(super) fn tasks_set_again<'a>(
    db: &Db,
    work: &Work,
    unfinished: impl Iterator<Item = &'a OwnWork>,
) -> Outcome<Vec<usize>> {
    let mut bank_tasks: Vec<Origin> = Vec::new();
    let mut teachers_tasks: Vec<Task> = Vec::new();
    for other in unfinished.filter(|other| other.work().id != work.id) {
        for number in other.task_numbers() {
            match other.work().state.tasks[number].origin {
                origin @ Origin::AsItStands { .. } => bank_tasks.push(origin),
                Origin::Teachers { .. } => {
                    let stored = db.teachers_task(other.work().id, number)?;
                    teachers_tasks.extend(stored.map(|numbered| numbered.task));
                }
                Origin::OwnNumbers { .. } => {}
            }
        }
    }
    let mut numbers: Vec<usize> = (0..work.state.tasks.len()).collect();
    numbers.retain(|&number| bank_tasks.contains(&work.state.tasks[number].origin));
    if teachers_tasks.is_empty() {
        return Ok(numbers);
    }
    for written in db.teachers_tasks(work.id)? {
        if teachers_tasks
            .iter()
            .any(|task| task.is_same_as(&written.task))
        {
            numbers.push(written.number);
        }
    }
    Ok(numbers)
}

/// The same for a desk. It is read on the writer, so only works that were set later are looked at.
pub(in crate::classroom) fn tasks_set_again_since(
    db: &Db,
    work: &Work,
    pupil: &Pupil,
    now: Millis,
) -> Outcome<Vec<usize>> {
    if !has_fixed_tasks(work) {
        return Ok(Vec::new());
    }
    let since = Period {
        start: work.created,
        end: Millis::MAX,
    };
    let mut unfinished: Vec<OwnWork> = Vec::new();
    for other in db.works_in(work.class, since)? {
        let is_his = other.state.assignment.is_set_to(pupil.id);
        if other.id > work.id && is_his && has_fixed_tasks(&other) {
            let record = reading::record(db, &other, pupil.id, now)?;
            unfinished.extend(OwnWork::new(other, pupil, &record, now));
        }
    }
    unfinished.retain(|own| own.status != OwnStatus::Past);
    tasks_set_again(db, work, unfinished.iter())
}

fn has_fixed_tasks(work: &Work) -> bool {
    let is_fixed = |spec: &TaskSpec| !matches!(spec.origin, Origin::OwnNumbers { .. });
    work.state.tasks.iter().any(is_fixed)
}
