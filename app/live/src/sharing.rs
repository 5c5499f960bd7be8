//! When a second card may join the work at a computer.

use crate::{Attempt, PupilId, WorkKind, WorkState};

/// One of two pupils who would work together.
pub struct Sharer {
    pub pupil: PupilId,
    pub attempts: Vec<Attempt>,
    /// Somebody else's work is joined to this pupil's already.
    pub has_partner: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CannotShare {
    SecondHasBegun,
    /// The second pupil would get points for answers that were given without him.
    FirstHasAnswered,
    /// In work on mistakes, each has tasks of his own.
    OtherTasks,
    InATest,
}

/// At home, two must sign in together before the first answer. In a lesson a latecomer may sit
/// down beside a neighbour, as long as there is a task that the neighbour has not tried.
pub fn may_share(work: &WorkState, first: &Sharer, second: &Sharer) -> Result<(), CannotShare> {
    if work.kind() == WorkKind::Test {
        return Err(CannotShare::InATest);
    }
    if second.has_partner || !second.attempts.is_empty() {
        return Err(CannotShare::SecondHasBegun);
    }
    let tasks = work.task_numbers(first.pupil);
    if tasks != work.task_numbers(second.pupil) {
        return Err(CannotShare::OtherTasks);
    }
    if first.attempts.is_empty() {
        return Ok(());
    }
    let is_tried = |task: &usize| first.attempts.iter().any(|attempt| attempt.task == *task);
    if !work.is_lesson() || tasks.iter().all(is_tried) {
        return Err(CannotShare::FirstHasAnswered);
    }
    Ok(())
}
