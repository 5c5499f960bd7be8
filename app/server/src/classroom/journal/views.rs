//! The journal's page, and the sheets for parents.

use std::collections::HashSet;

use gradebook::{Column, Journal, MarkedWork, SchoolYear, Span};
use live::{AccountId, Class, ClassId, Millis, Pupil, PupilId, WorkId};
use pages::cabinet::{
    journal::{
        JournalPage, JournalQuery, ShownPupil, commands::PanelQuery, journal_page,
        paths::ReportsPath, reports_page,
    },
    paths::{ClassesPath, JournalPath, JournalsPath, PupilReportPath},
};
use store::Db;

use super::load::{journal_in, span_at, with_journal};
use crate::{
    classroom::{Teacher, marking::commonest_mistake},
    forms::Query,
    refusal::{Outcome, Refusal},
    visitor::go_to,
};

/// Leads to the class that had work last.
pub(super) async fn some_journal(teacher: Teacher, _path: JournalsPath) -> Outcome {
    let account = teacher.account.id;
    let now = teacher.visitor.now;
    let choose = move |db: &Db| -> Outcome<Option<ClassId>> {
        let mut chosen = None;
        let mut latest = None;
        for class in current_classes(db, account)? {
            let date = db.last_date_before(class.id, now + 1)?;
            if chosen.is_none() || date > latest {
                chosen = Some(class.id);
                latest = date;
            }
        }
        Ok(chosen)
    };
    match teacher.visitor.app.store.report(choose).await? {
        Some(class) => go_to(&JournalPath { class }),
        None => go_to(&ClassesPath),
    }
}

pub(super) async fn journal(
    teacher: Teacher,
    path: JournalPath,
    Query(query): Query<JournalQuery>,
    Query(panel): Query<PanelQuery>,
) -> Outcome {
    let account = teacher.account.id;
    let now = teacher.visitor.now;
    let may_fall_back = query.is_empty();
    let complete = move |db: &Db, mut journal: Journal| {
        let mut earlier = earlier_span(db, &journal)?;
        let fallback = earlier.take_if(|_| may_fall_back);
        if let Some(span) = fallback {
            journal = journal_in(db, journal.class, span, now)?;
        }
        let present = span_at(db, &journal.class, now)?;
        let chosen = panel.uchenik.parse().ok();
        let chosen = chosen.and_then(|id| listed(&journal, id));
        let panel = chosen.map(|pupil| shown_pupil(db, works_of(&journal), pupil));
        Ok(JournalPage {
            classes: current_classes(db, account)?,
            years: years(db, &journal.class, present.year)?,
            present,
            is_fallback: fallback.is_some(),
            earlier,
            changed: changed_marks(db, &journal)?,
            panel: panel.transpose()?,
            journal,
        })
    };
    let page = with_journal(&teacher, path.class, query, complete).await?;
    let visitor = teacher.visitor;
    visitor.report(move |site| journal_page(site, &page)).await
}

pub(super) async fn report(
    teacher: Teacher,
    path: PupilReportPath,
    Query(query): Query<JournalQuery>,
) -> Outcome {
    sheets(teacher, path.class, query, Some(path.pupil)).await
}

pub(super) async fn reports(
    teacher: Teacher,
    path: ReportsPath,
    Query(query): Query<JournalQuery>,
) -> Outcome {
    sheets(teacher, path.class, query, None).await
}

struct Sheets {
    journal: Journal,
    pupils: Vec<ShownPupil>,
}

async fn sheets(
    teacher: Teacher,
    class: ClassId,
    query: JournalQuery,
    only: Option<PupilId>,
) -> Outcome {
    let now = teacher.visitor.now;
    let complete = move |db: &Db, journal: Journal| {
        let chosen: Vec<&Pupil> = match only {
            Some(id) => vec![listed(&journal, id).ok_or(Refusal::MISSING)?],
            None => journal.gradebook.present_pupils().collect(),
        };
        let mut pupils = Vec::new();
        for pupil in chosen {
            // The sheet goes home, and its example of a mistake has the right answer.
            let open = works_of(&journal).filter(|marked| shows_keys(marked, pupil.id, now));
            pupils.push(shown_pupil(db, open, pupil)?);
        }
        Ok(Sheets { journal, pupils })
    };
    let Sheets { journal, pupils } = with_journal(&teacher, class, query, complete).await?;
    let visitor = teacher.visitor;
    visitor
        .report(move |site| reports_page(site, &journal, &pupils, now))
        .await
}

fn current_classes(db: &Db, teacher: AccountId) -> Outcome<Vec<Class>> {
    let mut classes = db.classes(teacher)?;
    classes.retain(Class::is_active);
    Ok(classes)
}

fn listed(journal: &Journal, id: PupilId) -> Option<&Pupil> {
    journal.gradebook.pupils.iter().find(|pupil| pupil.id == id)
}

fn works_of(journal: &Journal) -> impl Iterator<Item = &MarkedWork> {
    journal.gradebook.columns.iter().flat_map(Column::works)
}

fn shows_keys(marked: &MarkedWork, pupil: PupilId, now: Millis) -> bool {
    let result = marked.results.of(pupil);
    result.is_some_and(|result| marked.work.state.shows_keys(&result.participation, now))
}

fn shown_pupil<'a>(
    db: &Db,
    works: impl Iterator<Item = &'a MarkedWork>,
    pupil: &Pupil,
) -> Outcome<ShownPupil> {
    Ok(ShownPupil {
        pupil: pupil.clone(),
        mistake: commonest_mistake(db, works, pupil.id)?,
    })
}

/// For an empty journal, the last term before it that has works.
fn earlier_span(db: &Db, journal: &Journal) -> Outcome<Option<Span>> {
    if !journal.is_empty() {
        return Ok(None);
    }
    let class = &journal.class;
    let date = db.last_date_before(class.id, journal.span.period.start)?;
    Ok(date.map(|date| journal.calendar.span_at(date, class.zone)))
}

/// The latest first.
fn years(db: &Db, class: &Class, present: SchoolYear) -> Outcome<Vec<SchoolYear>> {
    let mut years = db.years_with_work(class.id, class.zone)?;
    years.push(present);
    years.sort();
    years.dedup();
    years.reverse();
    Ok(years)
}

fn changed_marks(db: &Db, journal: &Journal) -> Outcome<HashSet<(WorkId, PupilId)>> {
    let mut changed = HashSet::new();
    if journal.is_year() {
        return Ok(changed);
    }
    for marked in journal.gradebook.columns.iter().flat_map(Column::works) {
        for change in db.mark_changes(marked.work.id)? {
            changed.insert((change.work, change.pupil));
        }
    }
    Ok(changed)
}
