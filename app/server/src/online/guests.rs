//! Players with no account, who are known by a cookie.

use axum::response::Redirect;
use book::paths::ONLINE;
use live::{GuestId, Millis, Person};
use pages::online::GamePath;
use store::{Db, OnlineGame};

use crate::{
    hub::Topic,
    refusal::Outcome,
    secrets,
    visitor::{CookieName, Visitor},
};

const COOKIE: CookieName<'static> = CookieName {
    name: "guest",
    path: ONLINE,
};
const COOKIE_LIFETIME: Millis = 90 * 24 * 3_600_000;
const TOKEN_LENGTH: usize = 32;

fn guest_with(token: &str) -> GuestId {
    GuestId::from_hash(secrets::number_from(token))
}

fn is_token(text: &str) -> bool {
    text.len() == TOKEN_LENGTH && text.bytes().all(|sign| sign.is_ascii_hexdigit())
}

/// `None` for a visitor who has never sat down.
pub(super) fn recognise(visitor: &Visitor) -> Option<GuestId> {
    visitor.cookie(COOKIE.name).map(guest_with)
}

/// Runs `job`, which seats the guest and returns the game, and sends the guest there with a cookie.
pub(super) async fn seat(
    visitor: &Visitor,
    job: impl FnOnce(&Db, Person) -> Outcome<OnlineGame> + Send + 'static,
) -> Outcome {
    let token = match visitor.cookie(COOKIE.name) {
        Some(token) if is_token(token) => token.to_string(),
        _ => secrets::token(),
    };
    let guest = Person::Guest(guest_with(&token));
    let app = &visitor.app;
    let game = app.store.run(move |db| job(db, guest)).await?;
    app.hub.mark_present(Topic::Seat(game.id, guest));
    app.hub.announce(Topic::Game(game.id));

    let address = GamePath { code: game.code }.to_string();
    Ok(visitor.with_cookie(COOKIE, &token, COOKIE_LIFETIME, Redirect::to(&address)))
}
