//! Archiving a year, and taking that back.

use gradebook::{ArchivedYear, Fate, OpenYear, SchoolYear};
use i18n::message;
use live::{AccountId, Class, ClassId, Millis, Work};
use pages::cabinet::{
    paths::NewYearPath,
    years::{ClassYears, NewYearCommand, Plans, new_year},
};
use store::Db;

use crate::{
    classroom::{Teacher, class_commands::LONGEST_NAME, teacher::own_class},
    forms::{self, Form},
    hub::Topic,
    refusal::{Outcome, Refusal},
    visitor::go_to,
};

pub(super) async fn page(teacher: Teacher) -> Outcome {
    let classes = load(&teacher).await?;
    teacher
        .visitor
        .page(move |site| new_year(site, &classes))
        .await
}

pub(super) async fn command(teacher: Teacher, Form(command): Form<NewYearCommand>) -> Outcome {
    let outcome = match command {
        NewYearCommand::Archive(plans) => archive_all(&teacher, &plans).await,
        NewYearCommand::Reopen { class, year } => {
            let account = teacher.account.id;
            let change = move |db: &Db| reopen(db, account, class, SchoolYear(year));
            teacher.visitor.app.store.run(change).await
        }
    };
    match outcome {
        Ok(()) => go_to(&NewYearPath),
        Err(refusal) if refusal.leaves_the_form() => page(teacher.refused(refusal)).await,
        Err(refusal) => Err(refusal),
    }
}

async fn load(teacher: &Teacher) -> Outcome<Vec<ClassYears>> {
    let account = teacher.account.id;
    let now = teacher.visitor.now;
    let read = move |db: &Db| -> Outcome<Vec<ClassYears>> {
        let mut classes = Vec::new();
        for class in db.classes(account)? {
            if class.deleted.is_none() {
                classes.push(years_of(db, class, now)?);
            }
        }
        Ok(classes)
    };
    teacher.visitor.app.store.report(read).await
}

fn years_of(db: &Db, class: Class, now: Millis) -> Outcome<ClassYears> {
    let last_archived = db.archived_years(class.id)?.pop();
    let last_year = last_archived.as_ref().map(|archived| archived.year);
    let open = if class.is_archived {
        None
    } else {
        OpenYear::of(
            &class,
            &db.years_with_work(class.id, class.zone)?,
            last_year,
            now,
        )
    };
    Ok(ClassYears {
        class,
        open,
        last_archived,
    })
}

/// What the teacher chose for one class, checked.
struct Decision {
    class: ClassId,
    year: SchoolYear,
    /// `None` for a class that leaves.
    new_name: Option<String>,
}

/// Every name is checked before any class changes. Each class then has a short job of its own.
async fn archive_all(teacher: &Teacher, plans: &Plans) -> Outcome<()> {
    let mut decisions = Vec::new();
    for years in load(teacher).await? {
        let class = years.class.id;
        let Some(OpenYear { year, .. }) = years.open else {
            continue;
        };
        let new_name = match plans.fate(class, year) {
            Fate::Stays => continue,
            Fate::Leaves => None,
            Fate::MovesUp => Some(forms::name(plans.new_name(class), LONGEST_NAME)?),
        };
        decisions.push(Decision {
            class,
            year,
            new_name,
        });
    }
    if decisions.is_empty() {
        return Err(Refusal::bad(message!("years-nothing-chosen")));
    }
    let app = &teacher.visitor.app;
    let account = teacher.account.id;
    let now = teacher.visitor.now;
    for decision in decisions {
        let class = decision.class;
        app.store
            .run(move |db| archive(db, account, decision, now))
            .await?;
        app.hub.announce(Topic::Class(class));
    }
    Ok(())
}

fn archive(db: &Db, teacher: AccountId, decision: Decision, now: Millis) -> Outcome<()> {
    let mut class = own_class(db, teacher, decision.class)?;
    let year = decision.year;
    if db
        .archived_years(class.id)?
        .iter()
        .any(|archived| archived.year >= year)
    {
        return Ok(());
    }
    let name = class.name.clone();
    db.archive_year(class.id, &ArchivedYear { year, name })?;
    match decision.new_name {
        Some(name) => class.name = name,
        None => class.is_archived = true,
    }
    db.save_class(&class)?;
    let year_end = year.period(class.zone).end;
    for work in db.works(class.id)? {
        let is_over = work.created < year_end && !is_still_due(db, &work, now)?;
        if class.is_archived || is_over {
            close(db, work)?;
        }
    }
    Ok(())
}

/// Work for the summer goes on.
fn is_still_due(db: &Db, work: &Work, now: Millis) -> Outcome<bool> {
    if work.code.is_none() {
        return Ok(false);
    }
    let participations = db.participations(work.id)?;
    let extension = participations.iter().filter_map(|own| own.extension).max();
    Ok(work.state.deadline.max(extension) > Some(now))
}

/// Its code opens nothing any more, and it waits for nothing. Its marks stay.
fn close(db: &Db, mut work: Work) -> Outcome<()> {
    if work.code.is_none() && !work.state.assignment.awaits_approval {
        return Ok(());
    }
    work.code = None;
    work.state.is_ended = work.state.is_lesson();
    work.state.assignment.awaits_approval = false;
    Ok(db.save_work(&work)?)
}

/// Only the last year, so a second press takes back nothing more.
fn reopen(db: &Db, teacher: AccountId, class: ClassId, year: SchoolYear) -> Outcome<()> {
    let mut class = own_class(db, teacher, class)?;
    if let Some(last) = db.archived_years(class.id)?.pop()
        && last.year == year
    {
        class.name = last.name;
        class.is_archived = false;
        db.save_class(&class)?;
        db.reopen_year(class.id, year)?;
    }
    Ok(())
}
