//! The wait for a rated game.

use std::{sync::Arc, time::Duration};

use axum::http::StatusCode;
use book::paths::PLAY_DOTS;
use futures::future::join_all;
use i18n::message;
use live::{AccountId, Game, GameId, Pace, Person, Player, Seat, Table};
use pages::online::{self, GamePath, LobbyPath, QueueCommand, QueuePath};
use store::{Db, OnlineGame};

use super::{CLOSED, SignedIn, games, switches};
use crate::{
    app::App,
    forms::Form,
    hub::Topic,
    refusal::{Outcome, Refusal},
    snapshots::{self, Snapshot},
    visitor::{Visitor, go_to},
};

const RATED_BOARD: &str = "4x4";
const BANNED: Refusal = Refusal::new(StatusCode::FORBIDDEN, message!("online-banned"));

/// Begins a game for every pair that the queue can make.
pub(super) async fn pair_up(app: &Arc<App>) {
    let pairs = app.queue().take_pairs(app.steady_clock.now());
    let mut seatings = Vec::new();
    for pair in pairs {
        seatings.push(seat_pair(app, pair));
    }
    // All at once, so that the games share a commit.
    join_all(seatings).await;
}

/// A pair that cannot play after all is out of the queue, and its pages go back to the lobby.
async fn seat_pair(app: &Arc<App>, pair: [AccountId; 2]) {
    let begun = begin_rated_game(app, pair).await;
    for account in pair {
        if let Ok(game) = begun {
            app.hub
                .mark_present(Topic::Seat(game, Person::Account(account)));
        }
        app.hub.announce(Topic::Seeker(account));
    }
}

async fn begin_rated_game(app: &Arc<App>, pair: [AccountId; 2]) -> Outcome<GameId> {
    let board: dots::Board = RATED_BOARD.parse().map_err(Refusal::internal)?;
    let game = Game::dots(&board, pair.len());
    let mut seats = pair
        .map(|account| Seat::Taken(Person::Account(account)))
        .to_vec();
    // Chance decides who moves first.
    seats.rotate_left(app.chance.number() as usize % pair.len());

    let shared = app.clone();
    let begin = move |db: &Db| {
        let now = shared.steady_clock.now();
        let table = Table::new(game, seats, 0, Some(Pace::RATED), now);
        games::begin(&shared, db, table, now)
    };
    Ok(app.store.run(begin).await?.id)
}

async fn open_game(app: &App, account: AccountId) -> Outcome<Option<OnlineGame>> {
    Ok(app
        .store
        .read(move |db| db.open_rated_game(account))
        .await?)
}

async fn join(visitor: &Visitor, player: &Player) -> Outcome {
    let app = &visitor.app;
    if player.is_banned {
        return Err(BANNED);
    }
    if !switches(app).await?.has_ratings {
        return Err(CLOSED);
    }
    if open_game(app, player.id).await?.is_none() {
        app.queue()
            .join(player.id, player.rating.shown(), app.steady_clock.now());
        pair_up(app).await;
    }
    go_to(&QueuePath)
}

pub(super) async fn command(
    SignedIn { visitor, player }: SignedIn,
    Form(command): Form<QueueCommand>,
) -> Outcome {
    match command {
        QueueCommand::Join => join(&visitor, &player).await,
        QueueCommand::Bot => {
            visitor.app.queue().leave(player.id);
            go_to(&format!("{PLAY_DOTS}#board={RATED_BOARD}&seats=human,hard"))
        }
        QueueCommand::Leave => {
            visitor.app.queue().leave(player.id);
            go_to(&LobbyPath)
        }
    }
}

pub(super) async fn page(SignedIn { visitor, player }: SignedIn) -> Outcome {
    let now = visitor.app.steady_clock.now();
    let seeking = visitor.app.queue().visit(player.id, now);
    if let Some(game) = open_game(&visitor.app, player.id).await? {
        return go_to(&GamePath { code: game.code });
    }
    match seeking {
        Some(seeking) => visitor.page(move |site| online::queue(site, seeking)).await,
        None => go_to(&LobbyPath),
    }
}

/// Once the wait is over there is no snapshot, and the page asks for itself again.
async fn snapshot(app: Arc<App>, account: AccountId) -> Outcome<Snapshot> {
    let seeking = app.queue().visit(account, app.steady_clock.now());
    let seeking = seeking.ok_or(Refusal::MISSING)?;
    let number = app.hub.next_number();
    Ok(Snapshot::of_markup(&app, number, || {
        online::seeking(seeking)
    }))
}

pub(super) async fn poll(SignedIn { visitor, player }: SignedIn) -> Outcome {
    Ok(snapshot(visitor.app.clone(), player.id).await?.respond())
}

pub(super) async fn stream(SignedIn { visitor, player }: SignedIn) -> Outcome {
    let account = player.id;
    let topics = [Topic::Seeker(account)];
    let fresh = move |app: Arc<App>| snapshot(app, account);
    Ok(snapshots::stream(
        visitor.app.clone(),
        &topics,
        Duration::ZERO,
        fresh,
    ))
}
