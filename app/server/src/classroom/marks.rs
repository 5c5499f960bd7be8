//! Reading a class's marks, and keeping the history of a change to them.

use gradebook::{Entry, Gradebook, MarkChange, MarkedWork, Period, RowState};
use live::{ClassId, Millis, Pupil, PupilId, Results, Work, WorkId};
use store::Db;

use crate::refusal::{Outcome, Refusal};

const TIME_TO_RETYPE: Millis = 120_000;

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
        works.push(marked_work(db, work, &pupils, now)?.without_early_marks(now));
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
/// Filling a cell for the first time alters none.
pub(super) fn keeping_history<T>(
    db: &Db,
    work: WorkId,
    now: Millis,
    change: impl FnOnce() -> Outcome<T>,
) -> Outcome<T> {
    let current = || -> Outcome<MarkedWork> {
        let work = db.work(work)?.ok_or(Refusal::MISSING)?;
        let pupils = db.pupils(work.class)?;
        marked_work(db, work, &pupils, now)
    };
    let before = current()?;
    let outcome = change()?;
    let after = current()?;
    for result in &before.results.pupils {
        let pupil = result.pupil.id;
        let was = settled_entry(&before, pupil);
        let became = settled_entry(&after, pupil);
        if was != became {
            let change = MarkChange {
                work,
                pupil,
                was,
                became,
                at: now,
            };
            write_down(db, change)?;
        }
    }
    Ok(outcome)
}

/// Until the marks are approved, a row that is being typed has no mark to speak of.
fn settled_entry(marked: &MarkedWork, pupil: PupilId) -> Option<Entry> {
    let state = &marked.work.state;
    let result = marked.results.of(pupil)?;
    if state.assignment.awaits_approval && RowState::of(state, result) == RowState::Unfinished {
        return None;
    }
    Entry::of(result)
}

/// Rubbing a mark out and writing another straight away is one change.
fn write_down(db: &Db, mut change: MarkChange) -> Outcome<()> {
    if change.was.is_none() {
        let Some(last) = db.last_mark_change(change.work, change.pupil)? else {
            return Ok(());
        };
        if last.became.is_none() && change.at - last.at < TIME_TO_RETYPE {
            db.forget_last_mark_change(change.work, change.pupil)?;
            change.was = last.was;
        }
    }
    if change.was != change.became {
        db.add_mark_change(&change)?;
    }
    Ok(())
}
