//! Every change to an online game goes through here. Games keep time by the steady clock.

use std::time::Duration;

use axum::http::StatusCode;
use i18n::message;
use live::{AccountId, BotTurn, GameId, Millis, Person, Player, Request, Table};
use store::{Db, OnlineGame};

use super::{CLOSED, read_switches};
use crate::{
    app::App,
    hub::Topic,
    refusal::{Outcome, Refusal},
    secrets,
    throttle::Limit,
    visitor::Visitor,
};

const MOST_OPEN_GAMES: usize = 50_000;
const CODE_LENGTH: usize = 16;
/// For one address, which may be a whole school: 600 games at once, then one every five seconds.
const NEW_GAMES: Limit = Limit {
    cost: Duration::from_secs(5),
    free: Duration::from_secs(3000),
};

const NO_GAME: Refusal = Refusal::new(StatusCode::NOT_FOUND, message!("online-no-game"));
const FULL: Refusal = Refusal::new(StatusCode::SERVICE_UNAVAILABLE, message!("online-full"));
const NOT_FREE: Refusal = Refusal::new(StatusCode::CONFLICT, message!("online-not-free"));
const TOO_MANY: Refusal = Refusal::new(StatusCode::TOO_MANY_REQUESTS, message!("online-too-many"));

/// Counts a new game against the visitor's address.
pub(super) fn admit_new(visitor: &Visitor) -> Outcome<()> {
    if visitor
        .app
        .throttle
        .admit(("games", visitor.address), NEW_GAMES)
    {
        Ok(())
    } else {
        Err(TOO_MANY)
    }
}

pub(super) fn load(db: &Db, code: &str) -> Outcome<OnlineGame> {
    db.online_game(code)?.ok_or(NO_GAME)
}

/// The players of a rated game, by seat. `None` if an account has been erased.
fn rated_players(db: &Db, table: &Table) -> store::Result<Option<[Player; 2]>> {
    let mut players: Vec<Player> = Vec::new();
    for account in table.accounts() {
        if let Some(player) = db.player(account)? {
            players.push(player);
        }
    }
    Ok(players.try_into().ok())
}

/// A rated game's result and both new ratings are saved in one transaction.
pub(super) fn save(db: &Db, game: &mut OnlineGame, now: Millis) -> store::Result<()> {
    if game.table.has_uncounted_result()
        && let Some(players) = rated_players(db, &game.table)?
    {
        for player in game.table.count_result(&players, now) {
            db.save_player(&player)?;
        }
    }
    db.save_online_game(game, now)
}

/// Stores a new game. One between accounts is rated.
pub(super) fn begin(app: &App, db: &Db, mut table: Table, now: Millis) -> Outcome<OnlineGame> {
    let is_rated = !table.accounts().is_empty();
    let switches = read_switches(app, db)?;
    if !switches.is_on || (is_rated && !switches.has_ratings) {
        return Err(CLOSED);
    }
    if db.count_open_games()? >= MOST_OPEN_GAMES {
        return Err(FULL);
    }
    if is_rated {
        let players = rated_players(db, &table)?.ok_or(NOT_FREE)?;
        for player in &players {
            if player.is_banned || db.open_rated_game(player.id)?.is_some() {
                return Err(NOT_FREE);
            }
        }
        table.play_for_ratings(&players);
    }
    let code = secrets::token()[..CODE_LENGTH].to_string();
    let game = db.add_online_game(code, table, app.clock.now(), now)?;
    // A player may have taken up a rematch while waiting in another tab.
    for account in game.table.accounts() {
        app.queue().leave(account);
    }
    Ok(game)
}

/// For when the last free seat is filled. Whoever went to send the link gets the full time to come
/// back, before a bot may be given that seat.
pub(super) fn expect_players(app: &App, game: &OnlineGame) {
    for person in game.table.people() {
        app.hub.mark_present(Topic::Seat(game.id, person));
    }
}

/// Resigns a player's open rated game, if there is one, and returns it.
pub(super) fn withdraw(db: &Db, account: AccountId, now: Millis) -> store::Result<Option<GameId>> {
    let Some(mut game) = db.open_rated_game(account)? else {
        return Ok(None);
    };
    // Refused only if the clock has just ended it.
    let _ = game
        .table
        .apply(Person::Account(account), Request::Resign, now, |_| false);
    save(db, &mut game, now)?;
    Ok(Some(game.id))
}

/// By seat. Guests have no names, and neither has an erased account.
pub(super) fn names(db: &Db, table: &Table) -> store::Result<Vec<String>> {
    let mut names = Vec::new();
    for seat in table.seats() {
        let player = match seat.account() {
            Some(account) => db.player(account)?,
            None => None,
        };
        names.push(player.map(|player| player.name).unwrap_or_default());
    }
    Ok(names)
}

/// Lets the bots think away from the database, then stores and announces their moves.
pub(super) async fn play_bots(app: &App, code: String, turn: BotTurn) -> Outcome<()> {
    let moves = app.queues.lessons.run(move || turn.think()).await?;
    let now = app.steady_clock.now();
    let submit = move |db: &Db| -> Outcome<GameId> {
        let mut game = load(db, &code)?;
        game.table.apply_bot_moves(&moves, now);
        save(db, &mut game, now)?;
        Ok(game.id)
    };
    let game = app.store.run(submit).await?;
    app.hub.announce(Topic::Game(game));
    Ok(())
}
