//! How a class's year is divided, and giving the marks for its terms.

use gradebook::{Calendar, Span, Term, TermMark};
use i18n::message;
use jiff::civil::Date;
use pages::cabinet::{
    journal::{
        self, JournalQuery,
        commands::{CalendarForm, TermMarksForm},
        paths::{CalendarPath, TermMarksPath},
        span_address,
    },
    paths::JournalPath,
};
use store::Db;

use super::load::with_journal;
use crate::{
    classroom::{
        Teacher,
        teacher::{class_to_change, own_class},
    },
    forms::{Form, Query, parsed},
    refusal::{Outcome, Refusal},
    visitor::go_to,
};

const BAD_DAYS: Refusal = Refusal::bad(message!("journal-problem-first-days"));

pub(super) async fn calendar_page(
    Teacher { visitor, account }: Teacher,
    path: CalendarPath,
    Query(query): Query<JournalQuery>,
) -> Outcome {
    let now = visitor.now;
    let load = move |db: &Db| -> Outcome<_> {
        let class = own_class(db, account.id, path.class)?;
        let calendar = db.calendar(class.id)?;
        let span = query.span(&calendar, class.zone, now);
        Ok(move |site: &pages::Site| journal::calendar_page(site, &class, &calendar, span))
    };
    let view = visitor.app.store.report(load).await?;
    visitor.report(view).await
}

pub(super) async fn save_calendar(
    teacher: Teacher,
    path: CalendarPath,
    Form(form): Form<CalendarForm>,
) -> Outcome {
    let account = teacher.account.id;
    let now = teacher.visitor.now;
    let query = form.query.clone();
    let change = move |db: &Db| -> Outcome<Span> {
        let class = class_to_change(db, account, path.class)?;
        let first_days = [day(&form.second)?, day(&form.third)?, day(&form.fourth)?];
        let calendar = Calendar::new(form.division, first_days).ok_or(BAD_DAYS)?;
        db.save_calendar(class.id, &calendar)?;
        let shown = form.query.span(&calendar, class.zone, now);
        if shown.term == Term::Year || calendar.terms().contains(&shown.term) {
            return Ok(shown);
        }
        let moment = now.clamp(shown.period.start, shown.period.end - 1);
        Ok(calendar.span_at(moment, class.zone))
    };
    match teacher.visitor.app.store.run(change).await {
        Err(refusal) if refusal.leaves_the_form() => {
            calendar_page(teacher.refused(refusal), path, Query(query)).await
        }
        span => go_to(&span_address(&JournalPath { class: path.class }, span?)),
    }
}

fn day(typed: &str) -> Outcome<Date> {
    typed.trim().parse().map_err(|_| BAD_DAYS)
}

pub(super) async fn marks_page(
    teacher: Teacher,
    path: TermMarksPath,
    Query(query): Query<JournalQuery>,
) -> Outcome {
    let journal = with_journal(&teacher, path.class, query, |_, journal| Ok(journal)).await?;
    let visitor = teacher.visitor;
    visitor
        .report(move |site| journal::term_marks_page(site, &journal))
        .await
}

pub(super) async fn save_marks(
    teacher: Teacher,
    path: TermMarksPath,
    Form(form): Form<TermMarksForm>,
) -> Outcome {
    let account = teacher.account.id;
    let now = teacher.visitor.now;
    let query = form.query.clone();
    let change = move |db: &Db| -> Outcome<Span> {
        let class = class_to_change(db, account, path.class)?;
        let span = form.query.span(&db.calendar(class.id)?, class.zone, now);
        let given = db.term_marks(class.id, span.year)?;
        for pupil in db.pupils(class.id)? {
            let Some(choice) = form.choice(pupil.id) else {
                continue;
            };
            let grade = |typed| TermMarksForm::grade_named(typed).ok_or(Refusal::BAD_FORM);
            let mark = TermMark {
                pupil: pupil.id,
                term: span.term,
                grade: filled(choice.grade).map(grade).transpose()?,
                mean: filled(choice.mean).map(parsed).transpose()?,
                at: now,
            };
            if given.is_changed_by(&mark) {
                db.add_term_mark(span.year, &mark)?;
            }
        }
        Ok(span)
    };
    match teacher.visitor.app.store.run(change).await {
        Err(refusal) if refusal.leaves_the_form() => {
            marks_page(teacher.refused(refusal), path, Query(query)).await
        }
        span => go_to(&span_address(&JournalPath { class: path.class }, span?)),
    }
}

fn filled(typed: &str) -> Option<&str> {
    (!typed.is_empty()).then_some(typed)
}
