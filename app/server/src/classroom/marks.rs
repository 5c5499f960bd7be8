//! Reading a class's marks, and keeping the history of a change to them.

use gradebook::{Entry, Gradebook, MarkChange, MarkedWork, Period};
use live::{ClassId, Millis, Pupil, Results, Work, WorkId};
use store::Db;

use super::reports::results;
use crate::refusal::{Outcome, Refusal};

/// A long read: use `Store::report`. Its results name no slips.
pub(super) fn gradebook(
    db: &Db,
    class: ClassId,
    period: Period,
    now: Millis,
) -> Outcome<Gradebook> {
    let pupils = db.pupils(class)?;
    let mut works = Vec::new();
    for work in db.works_in(class, period)? {
        works.push(marked_work(db, work, &pupils, now)?);
    }
    Ok(Gradebook::new(pupils, works))
}

pub(super) fn marked_work(
    db: &Db,
    work: Work,
    pupils: &[Pupil],
    now: Millis,
) -> Outcome<MarkedWork> {
    let participations = db.participations(work.id)?;
    let attempts = db.bare_attempts(work.id)?;
    let results = Results::new(&work.state, pupils.into(), &participations, &attempts, now);
    Ok(MarkedWork { work, results })
}

/// Makes a teacher's change to a work, and writes down each mark that it alters.
/// Filling an empty cell alters none.
pub(super) fn keeping_history<T>(
    db: &Db,
    work: WorkId,
    now: Millis,
    change: impl FnOnce() -> Outcome<T>,
) -> Outcome<T> {
    let current_results = || results(db, &db.work(work)?.ok_or(Refusal::MISSING)?, now);
    let before = current_results()?;
    let outcome = change()?;
    let after = current_results()?;
    for result in &before.pupils {
        let pupil = result.pupil.id;
        let was = Entry::of(result);
        let became = after.of(pupil).and_then(Entry::of);
        if was.is_some() && was != became {
            db.add_mark_change(&MarkChange {
                work,
                pupil,
                was,
                became,
                at: now,
            })?;
        }
    }
    Ok(outcome)
}
