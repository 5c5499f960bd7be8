//! What a pupil may be told of his timed test.

use live::{Results, TestPhase};
use pages::cabinet::test_desk::{TestAtDesk, TestResult};
use store::Db;

use super::pupil::SignedInPupil;
use crate::refusal::Outcome;

/// `None` unless the work is a timed test.
pub(super) fn test_at_desk(db: &Db, signed_in: &SignedInPupil) -> Outcome<Option<TestAtDesk>> {
    let SignedInPupil {
        class,
        work,
        pupil,
        participation,
        now,
    } = signed_in;
    let sitting = signed_in.sitting();
    let Some(phase) = sitting.test_phase() else {
        return Ok(None);
    };
    let attempts = db.attempts_of(work.id, pupil.id)?;
    let numbers = work.state.task_numbers(pupil.id);
    let mut unanswered = Vec::new();
    for (index, &number) in numbers.iter().enumerate() {
        if attempts.iter().all(|attempt| attempt.task != number) {
            unanswered.push(index + 1);
        }
    }
    let mut result = None;
    if phase == TestPhase::Over && sitting.shows_mark() {
        let own = std::slice::from_ref(participation);
        let results = Results::new(&work.state, vec![pupil.clone()], own, &attempts, *now);
        if let Some(own) = results.of(pupil.id) {
            let points = own.points;
            result = own.mark.map(|mark| TestResult { points, mark });
        }
    }
    let earliest_start = match phase {
        TestPhase::NotOpen { opens } => opens,
        _ => *now,
    };
    Ok(Some(TestAtDesk {
        phase,
        zone: class.zone,
        tasks: numbers.len(),
        most_points: work.state.most_points(pupil.id),
        minutes: participation.minutes_from(&work.state, earliest_start).unwrap_or(0),
        unanswered,
        is_handed_in: participation.handed_in.is_some(),
        result,
        shows_keys: sitting.shows_keys(),
    }))
}
