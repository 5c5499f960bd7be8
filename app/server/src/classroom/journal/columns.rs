//! Adding, changing and erasing the journal's columns.

use drafts::{HIGHEST_WEIGHT, LONGEST_TITLE};
use exercises::Section;
use gradebook::{SchoolYear, Span, date_at, moved_to};
use i18n::message;
use jiff::civil::Date;
use live::{Class, ClassId, Millis, Mode, Work, WorkKind, WorkState};
use pages::cabinet::{
    journal::{
        JournalQuery, column_page,
        commands::{ColumnCommand, ColumnSettings},
        new_column_page,
        paths::{ColumnPath, NewColumnPath},
        span_address,
    },
    paths::JournalPath,
};
use store::Db;

use super::load::{column_of, span_at, with_journal};
use crate::{
    classroom::{
        Teacher,
        teacher::{ClassWork, own_class, own_work, work_to_change},
    },
    forms::{Form, name, optional_number},
    hub::Topic,
    refusal::{Outcome, Refusal},
    secrets,
    visitor::go_to,
};

/// A date further back is a slip of the hand, such as the year 0026.
const MOST_YEARS_BACK: i16 = 20;
const BAD_DATE: Refusal = Refusal::bad(message!("journal-problem-date"));
const BAD_TITLE: Refusal = Refusal::bad(message!("journal-problem-title"));
const BAD_WEIGHT: Refusal = Refusal::bad(message!("journal-problem-weight"));

/// The journal and the term in which a changed column stands.
struct Place {
    class: ClassId,
    span: Span,
}

pub(super) async fn new_page(teacher: Teacher, path: NewColumnPath) -> Outcome {
    let now = teacher.visitor.now;
    let present = JournalQuery::default();
    let journal = with_journal(&teacher, path.class, present, |_, journal| Ok(journal)).await?;
    let topic = journal.columns().filter_map(|column| column.topic()).last();
    let visitor = teacher.visitor;
    visitor
        .report(move |site| new_column_page(site, &journal.class, journal.span, topic, now))
        .await
}

pub(super) async fn add(
    teacher: Teacher,
    path: NewColumnPath,
    Form(settings): Form<ColumnSettings>,
) -> Outcome {
    let account = teacher.account.id;
    let now = teacher.visitor.now;
    let change = move |db: &Db| -> Outcome<Place> {
        let class = own_class(db, account, path.class)?;
        if class.is_archived {
            return Err(Refusal::bad(message!("journal-problem-archived")));
        }
        let title = title(&settings.title)?;
        let date = moved_to(date(&settings.date, &class, now)?, now, class.zone);
        let mut state = WorkState::off_the_computer(Vec::new(), Mode::Oral);
        state.assignment.weight = weight(&settings.weight)?;
        state.assignment.section = section(&settings.topic)?;
        db.add_work(class.id, &title, &state, date, secrets::work_code)?;
        place(db, &class, date)
    };
    match teacher.visitor.app.store.run(change).await {
        Err(refusal) if refusal.leaves_the_form() => new_page(teacher.refused(refusal), path).await,
        outcome => go_back(&teacher, outcome?),
    }
}

pub(super) async fn page(Teacher { visitor, account }: Teacher, path: ColumnPath) -> Outcome {
    let load = move |db: &Db| -> Outcome<_> {
        let ClassWork { class, work } = own_work(db, account.id, path.work)?;
        let span = span_at(db, &class, work.created)?;
        Ok(move |site: &pages::Site| column_page(site, &class, span, &work))
    };
    let view = visitor.app.store.report(load).await?;
    visitor.report(view).await
}

pub(super) async fn command(
    teacher: Teacher,
    path: ColumnPath,
    Form(command): Form<ColumnCommand>,
) -> Outcome {
    let account = teacher.account.id;
    let now = teacher.visitor.now;
    let change = move |db: &Db| -> Outcome<Place> {
        let ClassWork { class, work } = work_to_change(db, account, path.work)?;
        match command {
            ColumnCommand::Save(settings) => save(db, &class, &work, &settings, now),
            ColumnCommand::Erase if work.state.kind() == WorkKind::Oral => {
                db.erase_work(work.id)?;
                place(db, &class, work.created)
            }
            ColumnCommand::Erase => Err(Refusal::BAD_FORM),
        }
    };
    match teacher.visitor.app.store.run(change).await {
        Err(refusal) if refusal.leaves_the_form() => page(teacher.refused(refusal), path).await,
        outcome => go_back(&teacher, outcome?),
    }
}

/// The column's make-ups follow its date and weight. A title or a date that was left as it was
/// is not checked, since older works had other limits.
fn save(
    db: &Db,
    class: &Class,
    work: &Work,
    settings: &ColumnSettings,
    now: Millis,
) -> Outcome<Place> {
    let weight = weight(&settings.weight)?;
    let mut created = work.created;
    if settings.date != date_at(created, class.zone).to_string() {
        created = moved_to(date(&settings.date, class, now)?, created, class.zone);
    }
    for marked in column_of(db, work, now)?.works() {
        let mut changed = marked.work.clone();
        changed.created = created;
        changed.state.assignment.weight = weight;
        if changed.id == work.id && settings.title != work.title {
            changed.title = title(&settings.title)?;
        }
        if changed.state.kind() == WorkKind::Oral {
            changed.state.assignment.section = section(&settings.topic)?;
        }
        db.save_work(&changed)?;
    }
    place(db, class, created)
}

fn place(db: &Db, class: &Class, date: Millis) -> Outcome<Place> {
    Ok(Place {
        class: class.id,
        span: span_at(db, class, date)?,
    })
}

fn go_back(teacher: &Teacher, Place { class, span }: Place) -> Outcome {
    teacher.visitor.app.hub.announce(Topic::Class(class));
    go_to(&span_address(&JournalPath { class }, span))
}

fn title(typed: &str) -> Outcome<String> {
    name(typed, LONGEST_TITLE).map_err(|_| BAD_TITLE)
}

fn weight(typed: &str) -> Outcome<u8> {
    optional_number(typed, 0..=HIGHEST_WEIGHT, BAD_WEIGHT.message)?.ok_or(BAD_WEIGHT)
}

fn date(typed: &str, class: &Class, now: Millis) -> Outcome<Date> {
    let date: Date = typed.trim().parse().map_err(|_| BAD_DATE)?;
    let present = SchoolYear::at(now, class.zone);
    let years = SchoolYear(present.0 - MOST_YEARS_BACK)..=present.next();
    let is_near = years.contains(&SchoolYear::of(date));
    is_near.then_some(date).ok_or(BAD_DATE)
}

fn section(typed: &str) -> Outcome<Option<Section>> {
    if typed.is_empty() {
        return Ok(None);
    }
    let mut sections = Section::ALL.into_iter();
    let section = sections.find(|section| section.name() == typed);
    section.map(Some).ok_or(Refusal::BAD_FORM)
}
