//! The lobby, and becoming a player.

use axum::{Form, extract::Query, http::StatusCode, response::Redirect};
use book::paths::ONLINE;
use pages::{
    cabinet::account::Entrance,
    online::{self, Lobby},
};
use store::{Db, Role};

use super::switches;
use crate::{
    accounts::{TOO_MANY, name_key},
    problem::{Outcome, Problem},
    throttle::Limit,
    visitor::{Fields, Visitor},
};

const LEADERS: u32 = 50;
/// For one address, which may be a whole school: 500 accounts at once, then one a minute.
const SIGN_UPS: Limit = Limit {
    cost: 60_000,
    free: 30_000_000,
};
const RESERVED: [&str; 9] = [
    "bot",
    "бот",
    "admin",
    "админ",
    "учитель",
    "модератор",
    "синий",
    "красный",
    "гость",
];

/// No spaces and few digits leave no room for a full name, an address or a telephone number.
pub(super) fn nickname(typed: &str) -> Outcome<String> {
    let name = roster::tidy(typed);
    let is_letter = |sign: char| matches!(sign, 'a'..='z' | 'A'..='Z' | 'А'..='я' | 'ё' | 'Ё');
    let is_spelt = name.starts_with(is_letter)
        && name
            .chars()
            .all(|sign| is_letter(sign) || "0123456789-_".contains(sign));
    if !is_spelt
        || !(3..=20).contains(&name.chars().count())
        || name.matches(char::is_numeric).count() > 4
    {
        return Err(Problem::bad("online-bad-nickname"));
    }
    let is_reserved = RESERVED
        .iter()
        .any(|word| name_key(word) == name_key(&name));
    if is_reserved {
        Err(Problem(StatusCode::CONFLICT, "account-taken"))
    } else {
        Ok(name)
    }
}

pub(super) async fn lobby(visitor: Visitor, Query(query): Query<Fields>) -> Outcome {
    let (player, switches) = (visitor.player().await?, visitor.switches().await?);
    let id = player.as_ref().map(|player| player.id);
    let read = move |db: &Db| {
        Ok::<_, Problem>((
            db.leaders(LEADERS)?,
            id.map(|id| db.open_rated_game(id)).transpose()?.flatten(),
        ))
    };
    let (leaders, open) = visitor.app.store.run(read).await?;
    let board = query
        .text("doska")
        .parse::<dots::Board>()
        .ok()
        .map(|board| board.to_string());
    let lobby = Lobby {
        switches,
        player,
        leaders,
        open_game: open.map(|game| game.code),
        board,
        is_for_three: query.text("igrokov") == "3",
    };
    visitor.page(move |site| online::lobby(site, &lobby)).await
}

async fn entrance(visitor: &Visitor, status: StatusCode, typed: Entrance) -> Outcome {
    let is_open = visitor.switches().await?.has_sign_up;
    visitor
        .page_with(status, move |site| {
            online::entrance(site, &Entrance { is_open, ..typed })
        })
        .await
}

pub(super) async fn page(visitor: Visitor) -> Outcome {
    entrance(&visitor, StatusCode::OK, Entrance::default()).await
}

pub(super) async fn enter(visitor: Visitor, Form(form): Form<Fields>) -> Outcome {
    match try_to_enter(&visitor, &form).await {
        Err(Problem(status, id)) => {
            entrance(
                &visitor,
                status,
                Entrance {
                    name: form.text("name").into(),
                    complaint: Some(id),
                    ..Entrance::default()
                },
            )
            .await
        }
        entered => entered,
    }
}

async fn sign_up(visitor: &Visitor, name: String, password: String) -> Outcome<(live::Id, String)> {
    let (app, key) = (visitor.app.clone(), ("sign-ups", visitor.address));
    app.throttle
        .admit(key, SIGN_UPS, visitor.now)
        .then_some(())
        .ok_or(TOO_MANY)?;
    let is_allowed = move |db: &Db| {
        switches(&app, db)?
            .has_sign_up
            .then_some(())
            .ok_or(Problem(StatusCode::FORBIDDEN, "online-no-sign-up"))
    };
    visitor
        .register(Role::Player, name, password, is_allowed)
        .await
        .inspect_err(|_| visitor.app.throttle.forgive(key, SIGN_UPS))
}

async fn try_to_enter(visitor: &Visitor, form: &Fields) -> Outcome {
    let (name, password) = (form.name(60)?, form.text("password").to_string());
    let (id, code) = match form.text("action") {
        "register" => sign_up(visitor, nickname(&name)?, password).await?,
        "recover" => {
            visitor
                .recover(Role::Player, &name, form.text("code"), password)
                .await?
        }
        _ => {
            let id = visitor
                .check_password(Role::Player, &name, &password)
                .await?
                .id;
            return visitor
                .signed_in(Role::Player, id, Redirect::to(ONLINE))
                .await;
        }
    };
    visitor
        .signed_in(
            Role::Player,
            id,
            visitor
                .page(move |site| online::recovery_code(site, &name, &code))
                .await?,
        )
        .await
}
