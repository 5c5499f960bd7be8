//! Reading one pupil's year. These are long reads, for `Store::report`.

use gradebook::{Diary, OwnRecord, OwnWork, SchoolYear};
use live::{Millis, PupilId, Work, WorkKind};
use pages::cabinet::diary::Visit;
use store::Db;

use crate::refusal::Outcome;

pub(super) fn this_year(db: &Db, visit: &Visit) -> Outcome<Diary> {
    diary(db, visit, SchoolYear::at(visit.now, visit.class.zone))
}

pub(super) fn diary(db: &Db, visit: &Visit, year: SchoolYear) -> Outcome<Diary> {
    let period = year.period(visit.class.zone);
    let mut works = Vec::new();
    for work in db.works_in(visit.class.id, period)? {
        let record = record(db, &work, visit.pupil.id, visit.now)?;
        works.extend(OwnWork::new(work, &visit.pupil, &record, visit.now));
    }
    let pupil = visit.pupil.id;
    Ok(Diary::new(pupil, works, db.practice_of(pupil, period)?))
}

pub(super) fn record(db: &Db, work: &Work, pupil: PupilId, now: Millis) -> Outcome<OwnRecord> {
    let participation = db.participation(work.id, pupil)?;
    let author = participation.author();
    let is_open_homework =
        work.state.kind() == WorkKind::Homework && !participation.is_late_at(&work.state, now);
    let tasks = if is_open_homework {
        db.tasks(work.id, author)?
    } else {
        Vec::new()
    };
    Ok(OwnRecord {
        attempts: db.attempts_of(work.id, author)?,
        participation,
        tasks,
    })
}
