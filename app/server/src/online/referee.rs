//! What happens to online games with nobody asking.

use std::{sync::Arc, time::Duration};

use live::Millis;
use store::{Db, OnlineGame};

use super::{games, seeking};
use crate::{app::App, hub::Topic};

const BETWEEN_ROUNDS: Duration = Duration::from_millis(500);

/// Before the first request: gives every running turn back its time, and lets bots finish theirs.
pub(crate) async fn resume(app: &App) -> store::Result<()> {
    let now = app.steady_clock.now();
    let resumed = app.store.run(move |db| restart_turns(db, now)).await?;
    for game in resumed {
        finish_bots_turn(app, &game).await;
    }
    Ok(())
}

fn restart_turns(db: &Db, now: Millis) -> store::Result<Vec<OnlineGame>> {
    let mut resumed = Vec::new();
    for mut game in db.open_games()? {
        if game.table.deadline().is_some() || game.table.bot_turn().is_some() {
            game.table.resume(now);
            games::save(db, &mut game, now)?;
            resumed.push(game);
        }
    }
    Ok(resumed)
}

pub(crate) async fn referee(app: Arc<App>) {
    loop {
        tokio::time::sleep(BETWEEN_ROUNDS).await;
        referee_round(&app).await;
    }
}

/// Ends turns that have run out of time, and pairs those who have waited long enough.
pub(crate) async fn referee_round(app: &Arc<App>) {
    let now = app.steady_clock.now();
    match app.store.run(move |db| end_overdue_turns(db, now)).await {
        Ok(changed) => {
            for game in changed {
                finish_bots_turn(app, &game).await;
                app.hub.announce(Topic::Game(game.id));
            }
        }
        Err(error) => tracing::warn!("games that ran out of time are still open: {error}"),
    }
    seeking::pair_up(app).await;
}

fn end_overdue_turns(db: &Db, now: Millis) -> store::Result<Vec<OnlineGame>> {
    let mut overdue = db.overdue_games(now)?;
    for game in &mut overdue {
        game.table.check_clock(now);
        games::save(db, game, now)?;
    }
    Ok(overdue)
}

async fn finish_bots_turn(app: &App, game: &OnlineGame) {
    if let Some(turn) = game.table.bot_turn() {
        // Should this fail, the next look at the game tries again.
        let _ = games::play_bots(app, game.code.clone(), turn).await;
    }
}
