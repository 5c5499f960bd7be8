//! A player's page, and what a player can do with the account.

use axum::{
    Json,
    http::header::CONTENT_DISPOSITION,
    response::{IntoResponse, Redirect},
};
use book::paths::ONLINE;
use live::{AccountId, GameId, Person, Player};
use pages::online::{self, AccountCommand, PastGame, PlayerPath};
use serde_json::{Value, json};
use store::{Db, PlayedGame, Role};

use super::{CLOSED, SignedIn, games, switches};
use crate::{
    accounts,
    forms::Form,
    hub::Topic,
    refusal::{Outcome, Refusal},
    visitor::Visitor,
};

const GAMES_SHOWN: u32 = 100;
const AS_A_FILE: &str = "attachment; filename=\"tochki-igrok.json\"";

struct Profile {
    player: Player,
    games: Vec<PastGame>,
}

impl Profile {
    /// A banned player's page is hidden from everyone else.
    fn load(db: &Db, account: AccountId, is_own: bool) -> Outcome<Self> {
        let player = db.player(account)?.ok_or(Refusal::MISSING)?;
        if player.is_banned && !is_own {
            return Err(Refusal::MISSING);
        }
        let games = past_games(db, account, GAMES_SHOWN)?;
        Ok(Self { player, games })
    }
}

/// Of the last `count` rated games, those that changed the rating; the newest first.
fn past_games(db: &Db, account: AccountId, count: u32) -> Outcome<Vec<PastGame>> {
    let mut past = Vec::new();
    for PlayedGame { game, began } in db.rated_games(account, count)? {
        let table = game.table;
        if let Some(seat) = table.seat_of(Person::Account(account))
            && let Some(change) = table.rating_change(seat)
            && let Some(rating_after) = change.after
        {
            let opponent = games::names(db, &table)?.remove(1 - seat);
            past.push(PastGame {
                table,
                seat,
                opponent,
                rating_before: change.before,
                rating_after,
                began,
            });
        }
    }
    Ok(past)
}

pub(super) async fn page(visitor: Visitor, path: PlayerPath) -> Outcome {
    let signed_in = visitor.account(Role::Player).await?;
    let is_own = signed_in.is_some_and(|account| account.id == path.player);
    if !is_own && !switches(&visitor.app).await?.is_on {
        return Err(CLOSED);
    }
    let load = move |db: &Db| Profile::load(db, path.player, is_own);
    let profile = visitor.app.store.report(load).await?;
    visitor
        .page(move |site| online::profile(site, &profile.player, &profile.games, is_own))
        .await
}

fn exported_game(game: &PastGame) -> Value {
    let began = jiff::Timestamp::from_millisecond(game.began).unwrap_or_default();
    json!({
        "began": began.to_string(),
        "opponent": game.opponent,
        "seat": game.seat,
        "winner": game.table.winner(),
        "ending": game.table.ending(),
        "rating_before": game.rating_before,
        "rating_after": game.rating_after,
        "record": game.table.record(),
    })
}

pub(super) async fn export(SignedIn { visitor, player }: SignedIn) -> Outcome {
    let account = player.id;
    let load = move |db: &Db| past_games(db, account, u32::MAX);
    let past = visitor.app.store.report(load).await?;
    let games: Vec<Value> = past.iter().map(exported_game).collect();
    let everything = json!({
        "nickname": player.name,
        "rating": player.rating.value,
        "deviation": player.rating.deviation,
        "volatility": player.rating.volatility,
        "is_banned": player.is_banned,
        "games": games,
    });
    Ok(([(CONTENT_DISPOSITION, AS_A_FILE)], Json(everything)).into_response())
}

pub(super) async fn command(
    SignedIn { visitor, player }: SignedIn,
    Form(command): Form<AccountCommand>,
) -> Outcome {
    let outcome = match command {
        AccountCommand::Erase(erasure) => erase(&visitor, &player, &erasure.password).await,
        AccountCommand::SignOut => sign_out(&visitor, player.id).await,
    };
    match outcome {
        Err(refusal) if refusal.leaves_the_form() => {
            page(visitor.refused(refusal), PlayerPath { player: player.id }).await
        }
        outcome => outcome,
    }
}

async fn erase(visitor: &Visitor, player: &Player, password: &str) -> Outcome {
    visitor
        .check_password(Role::Player, &player.name, password)
        .await?;
    let account = player.id;
    let now = visitor.app.steady_clock.now();
    let job = move |db: &Db| -> Outcome<Option<GameId>> {
        let resigned = games::withdraw(db, account, now)?;
        db.erase_player(account)?;
        Ok(resigned)
    };
    if let Some(game) = visitor.app.store.run(job).await? {
        visitor.app.hub.announce(Topic::Game(game));
    }
    sign_out(visitor, account).await
}

async fn sign_out(visitor: &Visitor, account: AccountId) -> Outcome {
    visitor.app.queue().leave(account);
    let cookie = accounts::cookie(Role::Player);
    visitor.sign_out(cookie, Redirect::to(ONLINE)).await
}
