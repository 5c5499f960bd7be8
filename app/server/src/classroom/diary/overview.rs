//! The three tabs of a pupil's page: what is due, his marks, and what to practise.

use gradebook::{Diary, SchoolYear};
use pages::cabinet::{
    self,
    diary::{self, TermReport, Visit},
    journal::JournalQuery,
};
use store::Db;

use super::{
    reading,
    session::{Diarist, current_visit},
};
use crate::{forms::Query, refusal::Outcome, visitor::Visitor};

async fn this_year(visitor: &Visitor, visit: &Visit) -> Outcome<Diary> {
    let visit = visit.clone();
    let store = &visitor.app.store;
    store.report(move |db| reading::this_year(db, &visit)).await
}

pub(super) async fn home(visitor: Visitor) -> Outcome {
    let Some(visit) = current_visit(&visitor).await? else {
        return visitor.page(cabinet::pupil::diary_entrance).await;
    };
    let year = this_year(&visitor, &visit).await?;
    visitor
        .page(move |site| diary::home(site, &visit, &year))
        .await
}

pub(super) async fn topics(Diarist { visitor, visit }: Diarist) -> Outcome {
    let year = this_year(&visitor, &visit).await?;
    visitor
        .page(move |site| diary::topics(site, &visit, &year))
        .await
}

pub(super) async fn marks(
    Diarist { visitor, visit }: Diarist,
    Query(query): Query<JournalQuery>,
) -> Outcome {
    let reader = visit.clone();
    let load = move |db: &Db| term_report(db, &reader, &query);
    let report = visitor.app.store.report(load).await?;
    visitor
        .page(move |site| diary::marks(site, &visit, &report))
        .await
}

fn term_report(db: &Db, visit: &Visit, query: &JournalQuery) -> Outcome<TermReport> {
    let class = &visit.class;
    let calendar = db.calendar(class.id)?;
    let span = query.span(&calendar, class.zone, visit.now);
    let year_before = SchoolYear(span.year.0 - 1).period(class.zone);
    Ok(TermReport {
        diary: reading::diary(db, visit, span.year)?,
        term_marks: db.term_marks(class.id, span.year)?,
        has_year_before: !db.works_in(class.id, year_before)?.is_empty(),
        calendar,
        span,
    })
}
