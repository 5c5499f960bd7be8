//! The teacher's account, and pupils at their desks.

mod classes;
mod commands;
mod desk;
mod entrance;
mod exports;
mod joining;
mod pairs;
mod setting;
mod works;

use std::sync::Arc;

use axum::{
    Router,
    extract::{DefaultBodyLimit, FromRequestParts},
    http::request::Parts,
    routing::{get, post},
};
use live::{Class, Id, Work};
use store::{Account, Db, Role};

use crate::{
    app::App,
    problem::{Outcome, Problem},
    visitor::Visitor,
};

/// A class list, with room for the form around it.
pub(crate) const LARGEST_UPLOAD: usize = roster::LARGEST_FILE + (128 << 10);

pub(crate) fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/kabinet", get(entrance::home).post(entrance::command))
        .route("/kabinet/vhod", get(entrance::home).post(entrance::enter))
        .route(
            "/kabinet/klass/{class}",
            get(classes::overview).post(classes::command),
        )
        .route(
            "/kabinet/klass/{class}/spisok",
            post(classes::preview).layer(DefaultBodyLimit::max(LARGEST_UPLOAD)),
        )
        .route("/kabinet/klass/{class}/{page}", get(classes::other_page))
        .route(
            "/kabinet/rabota/{work}",
            get(works::console).post(commands::command),
        )
        .route("/kabinet/rabota/{work}/{page}", get(works::other_page))
        .route(
            "/kabinet/rabota/{work}/proektor/{part}",
            get(works::projector_feed),
        )
        .route(
            "/kabinet/rabota/{work}/uchenik/{pupil}",
            get(works::answers),
        )
        .route("/k", get(joining::code_box))
        .route("/k/{code}", get(joining::page).post(joining::command))
        .route("/k/{code}/{pupil}/potok", get(desk::stream))
        .route("/k/{code}/{pupil}/snimok", get(desk::poll))
        .route("/k/{code}/{pupil}/hod", post(desk::act))
}

/// A signed-in teacher. Classes and work are reached only through it, and only its own.
pub(crate) struct Teacher {
    pub(crate) visitor: Visitor,
    pub(crate) account: Account,
}

impl FromRequestParts<Arc<App>> for Teacher {
    type Rejection = Problem;

    async fn from_request_parts(request: &mut Parts, app: &Arc<App>) -> Outcome<Self> {
        let Ok(visitor) = Visitor::from_request_parts(request, app).await;
        Ok(Self {
            account: visitor
                .account(Role::Teacher)
                .await?
                .ok_or(Problem::SIGNED_OUT)?,
            visitor,
        })
    }
}

fn own_work(db: &Db, teacher: Id, work: Id) -> Outcome<(Class, Work)> {
    let work = db.work(work)?.ok_or(Problem::MISSING)?;
    Ok((
        db.class_of(teacher, work.class_id)?
            .filter(|class| class.deleted.is_none())
            .ok_or(Problem::MISSING)?,
        work,
    ))
}

impl Teacher {
    async fn with_class<T: Send + 'static>(
        &self,
        class: Id,
        job: impl FnOnce(&Db, Class) -> Outcome<T> + Send + 'static,
    ) -> Outcome<T> {
        let teacher = self.account.id;
        self.visitor
            .app
            .store
            .run(move |db| job(db, db.class_of(teacher, class)?.ok_or(Problem::MISSING)?))
            .await
    }

    async fn with_work<T: Send + 'static>(
        &self,
        work: Id,
        job: impl FnOnce(&Db, Class, Work) -> Outcome<T> + Send + 'static,
    ) -> Outcome<T> {
        let teacher = self.account.id;
        self.visitor
            .app
            .store
            .run(move |db| {
                own_work(db, teacher, work).and_then(|(class, work)| job(db, class, work))
            })
            .await
    }
}
