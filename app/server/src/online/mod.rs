//! Dots and Boxes over the network: with a friend by link, and rated.

mod entrance;
mod games;
mod owner;
mod playing;
mod profile;
mod seeking;

use std::{sync::Arc, time::Duration};

use axum::{
    Router,
    extract::FromRequestParts,
    http::{StatusCode, request::Parts},
    routing::{get, post},
};
use live::Player;
use pages::online::Switches;
use store::{Db, Role};

use crate::{
    app::App,
    hub::Topic,
    now,
    problem::{Outcome, Problem},
    visitor::Visitor,
};

const BETWEEN_ROUNDS: Duration = Duration::from_millis(500);
const CLOSED: Problem = Problem(StatusCode::FORBIDDEN, "online-closed");

pub(crate) fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/onlayn", get(entrance::lobby).post(playing::invite))
        .route("/onlayn/vhod", get(entrance::page).post(entrance::enter))
        .route("/onlayn/ya", post(profile::command))
        .route("/onlayn/ya/dannye.json", get(profile::export))
        .route("/onlayn/igrok/{player}", get(profile::page))
        .route("/onlayn/ochered", get(seeking::page).post(seeking::command))
        .route("/onlayn/ochered/potok", get(seeking::stream))
        .route("/onlayn/ochered/snimok", get(seeking::poll))
        .route(
            "/onlayn/partiya/{code}",
            get(playing::page).post(playing::sit),
        )
        .route("/onlayn/partiya/{code}/potok", get(playing::stream))
        .route("/onlayn/partiya/{code}/snimok", get(playing::poll))
        .route("/onlayn/partiya/{code}/hod", post(playing::act))
        .route("/kabinet/onlayn", get(owner::page).post(owner::command))
}

/// In a school's own network, accounts and ratings wait for the owner's word.
fn switches(app: &App, db: &Db) -> store::Result<Switches> {
    let is_on = db.setting("online")?.unwrap_or(true);
    let allows =
        |name| Ok::<_, store::Error>(is_on && db.setting(name)?.unwrap_or(!app.options.is_lan));
    Ok(Switches {
        is_on,
        has_sign_up: allows("sign_up")?,
        has_ratings: allows("ratings")?,
    })
}

impl Visitor {
    async fn player(&self) -> Outcome<Option<Player>> {
        let Some(account) = self.account(Role::Player).await? else {
            return Ok(None);
        };
        Ok(self.app.store.run(move |db| db.player(account.id)).await?)
    }

    async fn switches(&self) -> Outcome<Switches> {
        let app = self.app.clone();
        Ok(self.app.store.run(move |db| switches(&app, db)).await?)
    }
}

/// A signed-in player.
struct Member {
    visitor: Visitor,
    player: Player,
}

impl FromRequestParts<Arc<App>> for Member {
    type Rejection = Problem;

    async fn from_request_parts(request: &mut Parts, app: &Arc<App>) -> Outcome<Self> {
        let Ok(visitor) = Visitor::from_request_parts(request, app).await;
        Ok(Self {
            player: visitor
                .player()
                .await?
                .ok_or(Problem(StatusCode::UNAUTHORIZED, "online-signed-out"))?,
            visitor,
        })
    }
}

/// Before the first request: gives every running turn back its time.
pub(crate) async fn resume(app: &App) -> store::Result<()> {
    let resume = |db: &Db| {
        db.games_due(live::Millis::MAX)?
            .iter_mut()
            .try_for_each(|game| {
                game.state.resume(now());
                games::save(db, game, now())
            })
    };
    app.store.run(resume).await
}

/// Ends games that have run out of time, and pairs those who have waited long enough.
pub(crate) async fn referee(app: Arc<App>) {
    loop {
        tokio::time::sleep(BETWEEN_ROUNDS).await;
        let flag = |db: &Db| {
            let (now, mut due) = (now(), db.games_due(now())?);
            due.iter_mut().for_each(|game| game.state.tick(now));
            due.iter_mut()
                .map(|game| games::save(db, game, now).map(|()| game.id))
                .collect::<store::Result<Vec<_>>>()
        };
        match app.store.run(flag).await {
            Ok(ended) => ended
                .into_iter()
                .for_each(|game| app.hub.announce(Topic::Game(game))),
            Err(error) => tracing::warn!("games that ran out of time are still open: {error}"),
        }
        seeking::pair_up(&app).await;
    }
}
