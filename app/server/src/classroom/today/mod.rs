//! The cabinet's first screen, and the list of classes.

mod errands;
mod summaries;

use std::sync::Arc;

use axum::{Router, routing::get};
use axum_extra::routing::TypedPath;
use gradebook::{Countdown, SchoolYear, is_start_of_year};
use live::{Class, Millis};
use pages::cabinet::{
    account::MOSCOW,
    paths::{ClassPath, ClassesPath},
    today::{self, AllClasses, LessonQuery, RunningPath, Today},
};
use store::{Account, Db};

use errands::Errands;
pub(super) use errands::{MOST_RUNNING, examine};
pub(super) use summaries::summary;
use summaries::{active_classes, class_cards};

use super::{
    Teacher,
    teacher::{ClassWork, own_work},
};
use crate::{app::App, refusal::Outcome, visitor::go_to};

pub(super) fn routes() -> Router<Arc<App>> {
    Router::new()
        .route(ClassesPath::PATH, get(classes))
        .route(RunningPath::PATH, get(running))
}

pub(super) async fn page(Teacher { visitor, account }: Teacher) -> Outcome {
    let now = visitor.now;
    let today = visitor
        .app
        .store
        .report(move |db| load(db, account, now))
        .await?;
    visitor.page(move |site| today::today(site, &today)).await
}

fn load(db: &Db, account: Account, now: Millis) -> Outcome<Today> {
    let classes = active_classes(db, account.id)?;
    let zone = classes.first().map_or(MOSCOW, |class| class.zone);
    let countdown = match classes.first() {
        Some(class) => Countdown::at(&db.calendar(class.id)?, now, zone),
        None => None,
    };
    let errands = Errands::load(db, account.id, &classes, zone, now)?;
    Ok(Today {
        teacher: account.name,
        now,
        zone,
        countdown,
        running: errands.running,
        waiting: errands.waiting,
        due: errands.due,
        has_set_work: has_set_work(db, &classes)?,
        is_new_year_due: is_start_of_year(now, zone) && is_any_left_behind(db, &classes, now)?,
        classes: class_cards(db, classes, now)?,
    })
}

fn has_set_work(db: &Db, classes: &[Class]) -> Outcome<bool> {
    for class in classes {
        if !db.latest_works(class.id, Millis::MIN, 1)?.is_empty() {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Whether a class's last work is of an earlier year, which has not been archived.
fn is_any_left_behind(db: &Db, classes: &[Class], now: Millis) -> Outcome<bool> {
    for class in classes {
        let Some(last) = db.latest_works(class.id, Millis::MIN, 1)?.pop() else {
            continue;
        };
        let year = SchoolYear::at(last.created, class.zone);
        let archived = db.archived_years(class.id)?;
        let is_archived = archived.iter().any(|archived| archived.year >= year);
        if year < SchoolYear::at(now, class.zone) && !is_archived {
            return Ok(true);
        }
    }
    Ok(false)
}

pub(super) async fn classes(Teacher { visitor, account }: Teacher) -> Outcome {
    let now = visitor.now;
    let load = move |db: &Db| -> Outcome<AllClasses> {
        let all = db.classes(account.id)?.into_iter();
        let (deleted, mut archived): (Vec<_>, Vec<_>) =
            all.partition(|class| class.deleted.is_some());
        archived.retain(|class| class.is_archived);
        Ok(AllClasses {
            cards: class_cards(db, active_classes(db, account.id)?, now)?,
            archived,
            deleted,
        })
    };
    let classes = visitor.app.store.report(load).await?;
    visitor
        .page(move |site| today::classes(site, &classes))
        .await
}

/// Leads from a lesson's plan to the class that is to have it.
pub(super) async fn conduct(teacher: Teacher, lesson: String) -> Outcome {
    let account = teacher.account.id;
    let store = &teacher.visitor.app.store;
    let classes = store.report(move |db| active_classes(db, account)).await?;
    match classes.as_slice() {
        [] => page(teacher).await,
        [only] => go_to(&LessonQuery::address(ClassPath { class: only.id }, &lesson)),
        _ => {
            let visitor = teacher.visitor;
            visitor
                .page(move |site| today::conduct(site, &lesson, &classes))
                .await
        }
    }
}

async fn running(Teacher { visitor, account }: Teacher, path: RunningPath) -> Outcome {
    let now = visitor.now;
    let load = move |db: &Db| {
        let ClassWork { class, work } = own_work(db, account.id, path.work)?;
        examine(db, &class, work, now)
    };
    let running = visitor.app.store.report(load).await?;
    visitor
        .page(move |site| today::running_card(site, &running))
        .await
}
