//! Who has yet to write a work's tasks, and so should not hear of their solutions.

use drafts::Draft;
use gradebook::{MarkedWork, Period};
use live::{AccountId, Millis, PupilResult, TestPhase, Work, WorkKind, WorkState};
use pages::cabinet::points::KeyRisk;
use store::Db;

use super::keys::draft_of;
use crate::{classroom::reports::results, refusal::Outcome};

/// A work that was set this long before another is taken to be over.
const LOOK_BACK: Millis = 60 * 24 * 3_600_000;

pub(super) fn key_risks(
    db: &Db,
    teacher: AccountId,
    marked: &MarkedWork,
    now: Millis,
) -> Outcome<Vec<KeyRisk>> {
    let work = &marked.work;
    let mut risks = Vec::new();
    let writing = count_yet_to_write(marked, now);
    if work.state.kind() == WorkKind::Test && writing > 0 {
        risks.push(KeyRisk::StillOpen(writing));
    }
    let draft = draft_of(db, work.id)?;
    let recent = Period {
        start: work.created - LOOK_BACK,
        end: Millis::MAX,
    };
    let mut awaits_make_up = false;
    for class in db.classes(teacher)? {
        if !class.is_active() {
            continue;
        }
        for other in db.works_in(class.id, recent)? {
            if other.id == work.id || !may_be_unwritten(&other.state) {
                continue;
            }
            if is_make_up_beside(&other, work) {
                awaits_make_up |= is_unwritten(db, other, now)?;
            } else if has_task_of(db, &other, draft.as_ref())? {
                let title = other.title.clone();
                if is_unwritten(db, other, now)? {
                    let class = class.name.clone();
                    risks.push(KeyRisk::OtherWork { class, title });
                }
            }
        }
    }
    if awaits_make_up {
        risks.push(KeyRisk::MakeUp);
    }
    Ok(risks)
}

fn may_be_unwritten(state: &WorkState) -> bool {
    !state.is_ended && state.kind() != WorkKind::Oral && state.assignment.brought_from.is_none()
}

/// A make-up of this work, or of the one that this makes up for.
fn is_make_up_beside(other: &Work, work: &Work) -> bool {
    let original = work.state.assignment.makes_up_for.unwrap_or(work.id);
    other.state.assignment.makes_up_for == Some(original)
}

fn has_task_of(db: &Db, work: &Work, draft: Option<&Draft>) -> Outcome<bool> {
    let (Some(ours), Some(theirs)) = (draft, draft_of(db, work.id)?) else {
        return Ok(false);
    };
    let mut sources = theirs.tasks.iter().map(|task| &task.source);
    Ok(sources.any(|source| ours.tasks.iter().any(|task| task.source == *source)))
}

fn is_unwritten(db: &Db, work: Work, now: Millis) -> Outcome<bool> {
    let results = results(db, &work, now)?;
    // A class writes on paper all at once, whereas each pupil has his own day for a make-up.
    let is_written_at_once =
        work.state.kind() == WorkKind::Paper && work.state.assignment.makes_up_for.is_none();
    if is_written_at_once && results.pupils.iter().any(|result| result.points.is_some()) {
        return Ok(false);
    }
    Ok(count_yet_to_write(&MarkedWork { work, results }, now) > 0)
}

fn count_yet_to_write(marked: &MarkedWork, now: Millis) -> usize {
    let state = &marked.work.state;
    let may_write = |result: &&PupilResult| {
        let participation = &result.participation;
        match participation.test_phase(state, now) {
            Some(phase) => !matches!(phase, TestPhase::Over | TestPhase::Missed),
            None if state.is_at_desks() => !participation.is_late_at(state, now),
            None => result.mark.is_none() && !participation.is_absent,
        }
    };
    let in_class = marked
        .results
        .pupils
        .iter()
        .filter(|result| !result.pupil.is_removed);
    in_class.filter(may_write).count()
}
