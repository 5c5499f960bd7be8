//! Work that is half done, or half entered, has no mark in the journal yet.

use live::{Millis, PupilId, PupilResult, Work, WorkKind};

use crate::{Column, MarkedWork, Progress, RowState, standing::is_left};

impl MarkedWork {
    /// The scale counts tasks that are still to come as zeros, so its mark would be a «2».
    pub fn without_early_marks(mut self, now: Millis) -> Self {
        for result in &mut self.results.pupils {
            if is_unfinished(&self.work, result, now) {
                result.mark = None;
            }
        }
        self
    }
}

impl Column {
    /// Whether the pupil has points that have not made a mark yet.
    pub fn is_begun_by(&self, pupil: PupilId) -> bool {
        self.results(pupil)
            .any(|result| result.mark.is_none() && result.points.is_some())
    }
}

fn is_unfinished(work: &Work, result: &PupilResult, now: Millis) -> bool {
    let state = &work.state;
    // This spares the marks of earlier releases too, which wait for nothing.
    if !state.assignment.awaits_approval {
        return false;
    }
    let has_time = match state.kind() {
        WorkKind::Lesson => !state.is_ended && !is_left(work, now),
        WorkKind::Homework => !result.participation.is_late_at(state, now),
        WorkKind::Test | WorkKind::Paper | WorkKind::Oral => false,
    };
    let is_being_solved = has_time && Progress::of(state, result, now) == Progress::Begun;
    let is_being_entered = RowState::of(state, result) == RowState::Unfinished;
    is_being_solved || is_being_entered
}
