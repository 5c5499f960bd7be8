//! What the server does with nobody asking.

use std::{sync::Arc, time::Duration};

use live::Millis;

use crate::{app::App, copies};

const BETWEEN_ROUNDS: Duration = Duration::from_secs(60);
/// A deleted class can be brought back for this long.
const TIME_TO_UNDO: Millis = 7 * 24 * 3_600_000;

pub(crate) async fn keep_tidy(app: Arc<App>) {
    let mut rounds = tokio::time::interval(BETWEEN_ROUNDS);
    loop {
        rounds.tick().await;
        tidy_up(&app).await;
    }
}

/// Forgets and erases whatever has had its time.
pub(crate) async fn tidy_up(app: &App) {
    app.hub.forget_idle();
    app.throttle.forget_drained();
    app.recent_posts.forget_old();
    let now = app.steady_clock.reading();
    let tidied = app.store.run(move |db| -> store::Result<()> {
        db.save_clock_reading(now)?;
        db.forget_expired_sessions(now.date)?;
        db.forget_expired_games(now.steady)?;
        for class in db.classes_deleted_for(TIME_TO_UNDO, now.steady)? {
            db.begin_erasing_class(class)?;
        }
        Ok(())
    });
    if let Err(error) = tidied.await {
        tracing::warn!("old sessions, games and deleted classes are still there: {error}");
    }
    finish_erasing(app).await;
    // A failure is logged where it happens, and the next round tries again.
    let _ = copies::keep(app).await;
}

/// One short job after another, so that pupils' jobs get in between.
pub(crate) async fn finish_erasing(app: &App) {
    loop {
        match app.store.run(|db| db.erase_some()).await {
            Ok(true) => {}
            Ok(false) => return,
            Err(error) => {
                tracing::warn!("an erased class is still partly there: {error}");
                return;
            }
        }
    }
}
