//! The wait for a rated game.

use std::{sync::Arc, time::Duration};

use axum::{Form, http::StatusCode};
use book::paths::{ONLINE, PLAY_DOTS};
use live::{Id, Match, Pace};
use pages::online::{self, QUEUE, game_path};

use super::{CLOSED, Member, games};
use crate::{
    app::App,
    hub::{self, Snapshot, Topic},
    now,
    problem::{Outcome, Problem},
    secrets,
    visitor::{Fields, go_to},
};

const BOARD: &str = "4x4";

/// A pair that cannot play after all is out of the queue, and its pages go back to the lobby.
pub(super) async fn pair_up(app: &Arc<App>) {
    let begin = async |pair: [Id; 2]| {
        let (shared, mut players) = (app.clone(), pair.map(Some));
        players.rotate_left(secrets::random() as usize % 2);
        let job = move |db: &store::Db| {
            let state = Match::open(
                BOARD.parse().map_err(Problem::internal)?,
                players.into(),
                0,
                Some(Pace::RATED),
                now(),
            );
            games::begin(&shared, db, state, true, now())
        };
        let game = app.store.run(job).await;
        for player in pair {
            game.iter()
                .for_each(|game| _ = app.hub.touch(Topic::Seat(game.id, player), now()));
            app.hub.announce(Topic::Seeker(player));
        }
    };
    let pairs = app.queue().take_pairs(now());
    futures::future::join_all(pairs.into_iter().map(begin)).await;
}

pub(super) async fn command(
    Member { visitor, player }: Member,
    Form(form): Form<Fields>,
) -> Outcome {
    let (app, id) = (&visitor.app, player.id);
    if form.text("action") != "join" {
        app.queue().leave(id);
        return go_to(&if form.text("action") == "bot" {
            format!("{PLAY_DOTS}#board={BOARD}&seats=human,hard")
        } else {
            ONLINE.into()
        });
    } else if player.is_banned {
        return Err(Problem(StatusCode::FORBIDDEN, "online-banned"));
    } else if !visitor.switches().await?.has_ratings {
        return Err(CLOSED);
    }
    if app
        .store
        .run(move |db| db.open_rated_game(id))
        .await?
        .is_none()
    {
        app.queue().join(id, player.rating.shown(), visitor.now);
        pair_up(app).await;
    }
    go_to(QUEUE)
}

pub(super) async fn page(Member { visitor, player }: Member) -> Outcome {
    let seeking = visitor.app.queue().visit(player.id, visitor.now);
    match (
        visitor
            .app
            .store
            .run(move |db| db.open_rated_game(player.id))
            .await?,
        seeking,
    ) {
        (Some(game), _) => go_to(&game_path(&game.code)),
        (None, Some(seeking)) => visitor.page(move |site| online::queue(site, seeking)).await,
        (None, None) => go_to(ONLINE),
    }
}

/// Once the wait is over there is no snapshot, and the page asks for itself again.
async fn snapshot(app: Arc<App>, player: Id) -> Outcome<Snapshot> {
    let seeking = app.queue().visit(player, now()).ok_or(Problem::MISSING)?;
    Ok(Snapshot::of_markup(&app, app.hub.next_number(), || {
        online::seeking(seeking)
    }))
}

pub(super) async fn poll(Member { visitor, player }: Member) -> Outcome {
    Ok(snapshot(visitor.app, player.id).await?.respond(None))
}

pub(super) async fn stream(Member { visitor, player }: Member) -> Outcome {
    Ok(hub::stream(
        visitor.app,
        &[Topic::Seeker(player.id)],
        Duration::ZERO,
        move |app| snapshot(app, player.id),
    ))
}
