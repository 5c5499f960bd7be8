//! The teacher's view of a lesson or a homework.

use std::{
    sync::{Arc, atomic::Ordering::Relaxed},
    time::Duration,
};

use axum::extract::Path;
use live::{Class, Id, Millis, Results, Stage, Work};
use pages::Markup;
use pages::cabinet::{
    live_parts::{self, Overview},
    work,
};
use store::Db;

use super::{Teacher, desk::seed, exports, own_work};
use crate::{
    app::App,
    hub::{self, Snapshot, Topic},
    now,
    problem::{Outcome, Problem},
};

const BETWEEN_UPDATES: Duration = Duration::from_millis(500);
const WAIT_FOR_A_VISITOR: Millis = 60_000;

pub(super) fn results(db: &Db, work: &Work, now: Millis) -> Outcome<Results> {
    Ok(Results::new(
        &work.setup,
        db.pupils(work.class_id)?,
        &db.takes(work.id)?,
        &db.attempts(work.id)?,
        now,
    ))
}

/// A teacher's session looking at one piece of work.
#[derive(Clone)]
struct Watch {
    session: Vec<u8>,
    work: Id,
    origin: String,
}

impl Watch {
    fn new(teacher: &Teacher, work: Id) -> Self {
        Self {
            session: teacher
                .visitor
                .session(crate::accounts::cookie(store::Role::Teacher).0),
            work,
            origin: teacher.visitor.origin(),
        }
    }

    /// The session is checked each time, since a stream outlives a sign-out.
    async fn look(self, app: Arc<App>) -> Outcome<(i64, Class, Overview)> {
        let (store, now) = (app.store.clone(), now());
        let mut addresses = app
            .lan_addresses
            .lock()
            .map(|addresses| addresses.clone())
            .unwrap_or_default();
        addresses.extend(addresses.is_empty().then_some(self.origin));
        let load = move |db: &Db| {
            let teacher = db
                .signed_in(store::Role::Teacher, &self.session, now)?
                .ok_or(Problem::SIGNED_OUT)?;
            let (class, work) = own_work(db, teacher.id, self.work)?;
            let (pupils, takes, attempts) = (
                db.pupils(class.id)?,
                db.takes(work.id)?,
                db.attempts(work.id)?,
            );
            let is_shown = |id: Id| {
                work.setup.shown_game.is_some_and(|shown| shown.0 == id)
                    || takes.iter().any(|take| take.game == Some(id))
            };
            let games = if matches!(work.setup.current(), Stage::Games(_)) {
                db.games_of_work(work.id)?
            } else {
                Vec::new()
            };
            let games = games.into_iter().filter(|game| is_shown(game.0)).collect();
            Ok::<_, Problem>((
                db.votes(work.id, work.setup.stage)?,
                app.hub.next_number(),
                class,
                work,
                (pupils, takes, attempts),
                games,
                app,
            ))
        };
        let (votes, number, class, work, (pupils, takes, attempts), games, app) =
            store.run(load).await?;
        let mut present: Vec<Id> = pupils
            .iter()
            .map(|pupil| pupil.id)
            .filter(|&pupil| app.hub.is_present(Topic::Desk(work.id, pupil), now))
            .collect();
        present.sort_unstable();
        let is_unvisited = app.options.is_lan
            && !app.has_had_visitor.load(Relaxed)
            && now - work.created >= WAIT_FOR_A_VISITOR;
        let results = Results::new(&work.setup, pupils, &takes, &attempts, now);
        Ok((
            number,
            class,
            Overview {
                work,
                results,
                present,
                votes,
                games,
                addresses,
                is_unvisited,
            },
        ))
    }

    async fn snapshot(self, app: Arc<App>, view: fn(&Overview) -> Markup) -> Outcome<Snapshot> {
        let (number, _, overview) = self.look(app.clone()).await?;
        Ok(Snapshot::of_markup(&app, number, || view(&overview)))
    }

    async fn feed(self, app: Arc<App>, part: &str, view: fn(&Overview) -> Markup) -> Outcome {
        match part {
            "snimok" => Ok(self.snapshot(app, view).await?.respond(None)),
            "potok" => {
                let topics = [
                    Topic::Class(self.clone().look(app.clone()).await?.1.id),
                    Topic::Results(self.work),
                ];
                Ok(hub::stream(app, &topics, BETWEEN_UPDATES, move |app| {
                    self.clone().snapshot(app, view)
                }))
            }
            _ => Err(Problem::MISSING),
        }
    }
}

pub(super) async fn console(teacher: Teacher, Path(id): Path<Id>) -> Outcome {
    let (app, now) = (teacher.visitor.app.clone(), teacher.visitor.now);
    let (_, class, overview) = Watch::new(&teacher, id).look(app.clone()).await?;
    teacher
        .visitor
        .page(move |site| work::console(site, &class, &overview, app.options.is_lan, now))
        .await
}

pub(super) async fn other_page(teacher: Teacher, Path((id, page)): Path<(Id, String)>) -> Outcome {
    let (watch, visitor, app) = (
        Watch::new(&teacher, id),
        &teacher.visitor,
        teacher.visitor.app.clone(),
    );
    if matches!(page.as_str(), "potok" | "snimok") {
        return watch.feed(app, &page, live_parts::console).await;
    }
    let (_, class, overview) = watch.look(app.clone()).await?;
    match page.split_once('.').unwrap_or((&page, "")) {
        ("proektor", "") => {
            visitor
                .page(move |site| work::projector(site, &overview))
                .await
        }
        ("pechat", "") => {
            visitor
                .page(move |site| {
                    work::paper(site, &class, &overview.work, seed(&class, id, 0, 0) as u32)
                })
                .await
        }
        ("ocenki", kind) => {
            let pupils: Vec<_> = overview
                .results
                .rows
                .iter()
                .map(|row| row.pupil.clone())
                .collect();
            app.words(|| {
                exports::journal(&class, &pupils, &[(overview.work, overview.results)], kind)
            })
        }
        _ => Err(Problem::MISSING),
    }
}

pub(super) async fn projector_feed(
    teacher: Teacher,
    Path((id, part)): Path<(Id, String)>,
) -> Outcome {
    Watch::new(&teacher, id)
        .feed(teacher.visitor.app, &part, live_parts::projector)
        .await
}

pub(super) async fn answers(teacher: Teacher, Path((id, pupil)): Path<(Id, Id)>) -> Outcome {
    let now = teacher.visitor.now;
    let load = move |db: &Db, class, work: Work| {
        let row = results(db, &work, now)?
            .rows
            .into_iter()
            .find(|row| row.pupil.id == pupil)
            .ok_or(Problem::MISSING)?;
        let author = row.take.shares_with.unwrap_or(pupil);
        Ok((
            class,
            work,
            row,
            db.tasks(id, author)?,
            db.attempts_of(id, author)?,
        ))
    };
    let (class, work, row, tasks, attempts) = teacher.with_work(id, load).await?;
    teacher
        .visitor
        .page(move |site| work::answers(site, &class, &work, &row, &tasks, &attempts, now))
        .await
}
