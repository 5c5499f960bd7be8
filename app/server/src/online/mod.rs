//! Dots and Boxes over the network: with a friend by link, and rated.

mod entrance;
mod games;
mod guests;
mod lobby;
mod owner;
mod playing;
mod profile;
mod referee;
mod seeking;

use std::sync::Arc;

use axum::{
    Router,
    extract::FromRequestParts,
    http::{StatusCode, request::Parts},
    routing::{get, post},
};
use axum_extra::routing::TypedPath;
use i18n::message;
use live::Player;
use pages::online::{
    AccountDataPath, AccountPath, EntrancePath, GameMovePath, GamePath, GameSnapshotPath,
    GameStreamPath, LobbyPath, OwnerPath, PlayerPath, QueuePath, QueueSnapshotPath,
    QueueStreamPath, Switch, Switches,
};
use store::{Db, Role};

pub(crate) use referee::{referee, referee_round, resume};

use crate::{
    app::App,
    refusal::{Outcome, Refusal},
    visitor::Visitor,
};

const CLOSED: Refusal = Refusal::new(StatusCode::FORBIDDEN, message!("online-closed"));
const SIGNED_OUT: Refusal = Refusal::new(StatusCode::UNAUTHORIZED, message!("online-signed-out"));

pub(crate) fn routes() -> Router<Arc<App>> {
    Router::new()
        .route(LobbyPath::PATH, get(lobby::page).post(lobby::invite))
        .route(
            EntrancePath::PATH,
            get(entrance::page).post(entrance::enter),
        )
        .route(AccountPath::PATH, post(profile::command))
        .route(AccountDataPath::PATH, get(profile::export))
        .route(PlayerPath::PATH, get(profile::page))
        .route(QueuePath::PATH, get(seeking::page).post(seeking::command))
        .route(QueueStreamPath::PATH, get(seeking::stream))
        .route(QueueSnapshotPath::PATH, get(seeking::poll))
        .route(GamePath::PATH, get(playing::page).post(playing::sit))
        .route(GameStreamPath::PATH, get(playing::stream))
        .route(GameSnapshotPath::PATH, get(playing::poll))
        .route(GameMovePath::PATH, post(playing::act))
        .route(OwnerPath::PATH, get(owner::page).post(owner::command))
}

/// In a school's own network, accounts and ratings wait for the owner's word.
fn read_switches(app: &App, db: &Db) -> store::Result<Switches> {
    let is_public = !app.options.is_lan;
    let is_on = db.setting(Switch::Online.name())?.unwrap_or(true);
    let has_sign_up = db.setting(Switch::SignUp.name())?.unwrap_or(is_public);
    let has_ratings = db.setting(Switch::Ratings.name())?.unwrap_or(is_public);
    Ok(Switches {
        is_on,
        has_sign_up: is_on && has_sign_up,
        has_ratings: is_on && has_ratings,
    })
}

async fn switches(app: &Arc<App>) -> Outcome<Switches> {
    let shared = app.clone();
    Ok(app.store.read(move |db| read_switches(&shared, db)).await?)
}

async fn signed_in_player(visitor: &Visitor) -> Outcome<Option<Player>> {
    let Some(account) = visitor.account(Role::Player).await? else {
        return Ok(None);
    };
    Ok(visitor
        .app
        .store
        .read(move |db| db.player(account.id))
        .await?)
}

/// A handler that takes this refuses everyone but a signed-in player.
struct SignedIn {
    visitor: Visitor,
    player: Player,
}

impl FromRequestParts<Arc<App>> for SignedIn {
    type Rejection = Refusal;

    async fn from_request_parts(request: &mut Parts, app: &Arc<App>) -> Outcome<Self> {
        let Ok(visitor) = Visitor::from_request_parts(request, app).await;
        let player = signed_in_player(&visitor).await?.ok_or(SIGNED_OUT)?;
        Ok(Self { visitor, player })
    }
}
