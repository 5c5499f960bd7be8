//! Who needs a catch-up or a retake.

use live::{Millis, Pupil, PupilId, WorkKind};

use crate::{Column, Entry, MarkedWork};

const FAILING_MARK: u8 = 2;

/// How a pupil stands in a work and the make-ups of it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MakeUpStanding {
    /// A make-up is set, and he may still do it.
    MakingUp,
    Entered(Entry),
    /// The work is over, and he handed nothing in.
    Missed,
    /// He has time, or his answers wait for the teacher, or it was not set to him.
    Open,
}

impl Column {
    pub fn make_up_standing(&self, pupil: PupilId, now: Millis) -> MakeUpStanding {
        let is_open = |make_up: &MarkedWork| {
            let result = make_up.results.of(pupil);
            result.is_some() && make_up.entry(pupil).is_none() && !make_up.was_missed_by(pupil, now)
        };
        if self.make_ups.iter().any(is_open) {
            return MakeUpStanding::MakingUp;
        }
        match self.cell(pupil).entry {
            Some(entry) => MakeUpStanding::Entered(entry),
            None if self.original.was_missed_by(pupil, now) => MakeUpStanding::Missed,
            None => MakeUpStanding::Open,
        }
    }

    /// Those who have not done the work or, if everybody has, those who failed it.
    pub fn due_a_make_up(&self, pupils: &[Pupil], now: Millis) -> Vec<PupilId> {
        let mut missing = Vec::new();
        let mut failing = Vec::new();
        for pupil in pupils {
            match self.make_up_standing(pupil.id, now) {
                MakeUpStanding::Missed | MakeUpStanding::Entered(Entry::Absent) => {
                    missing.push(pupil.id);
                }
                MakeUpStanding::Entered(Entry::Mark(FAILING_MARK)) => failing.push(pupil.id),
                _ => {}
            }
        }
        if missing.is_empty() { failing } else { missing }
    }
}

impl MarkedWork {
    fn was_missed_by(&self, pupil: PupilId, now: Millis) -> bool {
        let Some(result) = self.results.of(pupil) else {
            return false;
        };
        let state = &self.work.state;
        let is_over = match state.kind() {
            WorkKind::Lesson => state.is_ended,
            WorkKind::Homework | WorkKind::Test => result.participation.is_late_at(state, now),
            WorkKind::Paper | WorkKind::Oral => {
                let mut everybody = self.results.pupils.iter();
                everybody.any(|other| other.mark.is_some())
            }
        };
        is_over && result.points.is_none()
    }
}
