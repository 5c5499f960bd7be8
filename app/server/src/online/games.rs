//! Every change to an online game goes through here, inside one database job.

use axum::http::StatusCode;
use live::{Ending, Id, Match, Millis, Player};
use store::{Db, OnlineGame};

use super::{CLOSED, switches};
use crate::{
    app::App,
    problem::{Outcome, Problem},
    secrets,
};

const MOST_OPEN_GAMES: usize = 50_000;
const DAY: Millis = 24 * 3_600_000;

fn players(db: &Db, game: &Match) -> store::Result<Option<[Player; 2]>> {
    let found: Vec<Option<Player>> = game
        .players
        .iter()
        .flatten()
        .map(|&id| db.player(id))
        .collect::<store::Result<_>>()?;
    Ok(found
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .try_into()
        .ok())
}

/// A rated game's result and both new ratings are one transaction, and the game's own record says that they were counted.
pub(super) fn save(db: &Db, game: &mut OnlineGame, now: Millis) -> store::Result<()> {
    let state = &mut game.state;
    let counts = state.is_rated() && state.ending != Some(Ending::Aborted);
    if counts
        && state.is_over()
        && state.ratings[0].1.is_none()
        && let Some(players) = players(db, state)?
    {
        for (player, (_, after)) in Player::after_game(players, state.winner(), now)
            .iter()
            .zip(&mut state.ratings)
        {
            db.save_player(player)?;
            *after = Some(player.rating.shown());
        }
    }
    let days = if state.record.game.moves().is_empty() {
        2
    } else {
        90
    };
    // Whole days, so that most moves leave the index of expiry alone.
    db.save_online_game(game, (!counts).then_some((now / DAY + 1 + days) * DAY))
}

/// `is_rated` is for two players' accounts; other games' players are guests.
pub(super) fn begin(
    app: &App,
    db: &Db,
    mut state: Match,
    is_rated: bool,
    now: Millis,
) -> Outcome<OnlineGame> {
    let switches = switches(app, db)?;
    if !switches.is_on || is_rated && !switches.has_ratings {
        return Err(CLOSED);
    } else if db.count_open_games()? >= MOST_OPEN_GAMES {
        return Err(Problem(StatusCode::SERVICE_UNAVAILABLE, "online-full"));
    }
    if is_rated {
        let not_free = Problem(StatusCode::CONFLICT, "online-not-free");
        for player in players(db, &state)?.ok_or(not_free)? {
            (!player.is_banned && db.open_rated_game(player.id)?.is_none())
                .then_some(())
                .ok_or(not_free)?;
            state.ratings.push((player.rating.shown(), None));
        }
    }
    let mut game = db.add_online_game(secrets::token()[..16].into(), state, now)?;
    save(db, &mut game, now)?;
    Ok(game)
}

/// Resigns a player's open rated game, if there is one, and returns it.
pub(super) fn withdraw(db: &Db, player: Id, now: Millis) -> store::Result<Option<Id>> {
    let Some(mut game) = db.open_rated_game(player)? else {
        return Ok(None);
    };
    // Refused only if the clock has just ended it.
    let _ = game
        .state
        .apply(player, live::Request::Resign, now, |_| false);
    save(db, &mut game, now).map(|()| Some(game.id))
}

/// Guests have no names, and neither has an erased account.
pub(super) fn names(db: &Db, game: &Match) -> store::Result<Vec<String>> {
    let name = |player: &Option<Id>| {
        Ok(player
            .filter(|_| game.is_rated())
            .map(|id| db.player(id))
            .transpose()?
            .flatten()
            .map(|player| player.name)
            .unwrap_or_default())
    };
    game.players.iter().map(name).collect()
}
