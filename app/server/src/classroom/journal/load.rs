//! Reading a journal, and the parts of one.

use gradebook::{Column, Journal, Period, Span, TopicMap};
use live::{Class, ClassId, Millis, Work};
use pages::cabinet::journal::JournalQuery;
use store::Db;

use crate::{
    classroom::{Teacher, marks, teacher::own_class},
    refusal::{Outcome, Refusal},
};

/// Reads the term that the query names, and gives it to `finish` in the same job.
pub(super) async fn with_journal<T: Send + 'static>(
    teacher: &Teacher,
    class: ClassId,
    query: JournalQuery,
    finish: impl FnOnce(&Db, Journal) -> Outcome<T> + Send + 'static,
) -> Outcome<T> {
    let account = teacher.account.id;
    let now = teacher.visitor.now;
    let load = move |db: &Db| {
        let class = own_class(db, account, class)?;
        let span = query.span(&db.calendar(class.id)?, class.zone, now);
        finish(db, journal_in(db, class, span, now)?)
    };
    teacher.visitor.app.store.report(load).await
}

/// The class has the name that it had in that year.
pub(super) fn journal_in(db: &Db, mut class: Class, span: Span, now: Millis) -> Outcome<Journal> {
    let mut archived = db.archived_years(class.id)?.into_iter();
    if let Some(then) = archived.find(|archived| archived.year >= span.year) {
        class.name = then.name;
    }
    let gradebook = marks::gradebook(db, class.id, span.period, now)?;
    let practice = db.practice_in(class.id, span.period)?;
    Ok(Journal {
        calendar: db.calendar(class.id)?,
        topics: TopicMap::new(&gradebook, &practice),
        term_marks: db.term_marks(class.id, span.year)?,
        class,
        span,
        gradebook,
    })
}

/// The column that a work stands in. Its works all have one date, so little is read.
pub(super) fn column_of(db: &Db, work: &Work, now: Millis) -> Outcome<Column> {
    let moment = Period {
        start: work.created,
        end: work.created + 1,
    };
    let gradebook = marks::gradebook(db, work.class, moment, now)?;
    let mut columns = gradebook.columns.into_iter();
    let column = columns.find(|column| column.holds(work.id));
    column.ok_or(Refusal::MISSING)
}

pub(super) fn span_at(db: &Db, class: &Class, moment: Millis) -> Outcome<Span> {
    Ok(db.calendar(class.id)?.span_at(moment, class.zone))
}
