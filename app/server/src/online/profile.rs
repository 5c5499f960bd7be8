//! A player's page, and what a player can do with the account.

use axum::{
    Form, Json,
    extract::Path,
    http::header,
    response::{IntoResponse, Redirect},
};
use book::paths::ONLINE;
use live::{Id, Millis};
use pages::online::{self, PastGame};
use serde_json::json;
use store::{Db, OnlineGame, Role};

use super::{CLOSED, Member, games};
use crate::{
    accounts::cookie,
    hub::Topic,
    problem::{Outcome, Problem},
    visitor::{Fields, Visitor},
};

const GAMES_SHOWN: u32 = 100;

/// Those that changed the rating, the newest first.
fn past_games(db: &Db, player: Id, count: u32) -> Outcome<Vec<PastGame>> {
    let past = |(OnlineGame { state, .. }, began): (OnlineGame, Millis)| {
        let seat = state.seat_of(player)?;
        let (before, after) = state.ratings[seat];
        let ratings = [before, after?];
        Some(games::names(db, &state).map(|mut names| PastGame {
            opponent: names.remove(1 - seat),
            ratings,
            seat,
            began,
            state,
        }))
    };
    Ok(db
        .rated_games(player, count)?
        .into_iter()
        .filter_map(past)
        .collect::<store::Result<_>>()?)
}

pub(super) async fn page(visitor: Visitor, Path(id): Path<Id>) -> Outcome {
    let is_own = visitor
        .account(Role::Player)
        .await?
        .is_some_and(|account| account.id == id);
    (is_own || visitor.switches().await?.is_on)
        .then_some(())
        .ok_or(CLOSED)?;
    let read = move |db: &Db| {
        let player = db
            .player(id)?
            .filter(|player| is_own || !player.is_banned)
            .ok_or(Problem::MISSING)?;
        Ok::<_, Problem>((player, past_games(db, id, GAMES_SHOWN)?))
    };
    let (player, games) = visitor.app.store.run(read).await?;
    visitor
        .page(move |site| online::profile(site, &player, &games, is_own))
        .await
}

pub(super) async fn export(Member { visitor, player }: Member) -> Outcome {
    let game = |game: PastGame| {
        json!({
            "began": jiff::Timestamp::from_millisecond(game.began).unwrap_or_default().to_string(),
            "opponent": game.opponent,
            "seat": game.seat,
            "winner": game.state.winner(),
            "ending": game.state.ending,
            "rating_before": game.ratings[0],
            "rating_after": game.ratings[1],
            "record": game.state.record.to_string(),
        })
    };
    let games = visitor
        .app
        .store
        .run(move |db| past_games(db, player.id, u32::MAX))
        .await?;
    let all = json!({
        "nickname": player.name,
        "rating": player.rating.value,
        "deviation": player.rating.deviation,
        "volatility": player.rating.volatility,
        "is_banned": player.is_banned,
        "games": games.into_iter().map(game).collect::<Vec<_>>(),
    });
    Ok((
        [(
            header::CONTENT_DISPOSITION,
            "attachment; filename=\"tochki-igrok.json\"",
        )],
        Json(all),
    )
        .into_response())
}

pub(super) async fn command(
    Member { visitor, player }: Member,
    Form(form): Form<Fields>,
) -> Outcome {
    let (app, id, now) = (&visitor.app, player.id, visitor.now);
    if form.text("action") == "erase" {
        visitor
            .check_password(Role::Player, &player.name, form.text("password"))
            .await?;
        let erase = move |db: &Db| {
            games::withdraw(db, id, now).and_then(|game| db.erase_player(id).map(|()| game))
        };
        app.store
            .run(erase)
            .await?
            .into_iter()
            .for_each(|game| app.hub.announce(Topic::Game(game)));
    }
    app.queue().leave(id);
    visitor
        .signed_out(cookie(Role::Player), Redirect::to(ONLINE))
        .await
}
