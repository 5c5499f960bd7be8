//! The bots of a game: each asks the worker for its line, and draws it after a pause.

use std::time::Duration;

use dots::Record;
use jobs::DotsMove;
use leptos::prelude::*;

use crate::ui::{JobState, ask_worker, random};

/// Before a bot's line, so that the eye can follow it.
const PAUSE: Duration = Duration::from_millis(400);
/// Shorter while it takes a chain.
const PAUSE_IN_A_CHAIN: Duration = Duration::from_millis(170);

/// Never 0, which stands for no seed.
pub(crate) fn new_seed() -> u32 {
    1 + random(99_999)
}

fn bot_job(record: &Record) -> Option<DotsMove> {
    let level = record.bot_to_move()?;
    Some(DotsMove {
        board: record.current().to_string(),
        level,
        seed: record.seed,
        players: record.seats.len(),
    })
}

fn pause_before(record: &Record, line: usize) -> Duration {
    let closes_a_box = record.game.position().boxes_given(line).is_none();
    if closes_a_box {
        PAUSE_IN_A_CHAIN
    } else {
        PAUSE
    }
}

/// Calls `on_line` whenever a bot moves. Returns the job of the bot whose turn it is.
pub(crate) fn run_bots(
    record: Signal<Record>,
    on_line: Callback<usize>,
) -> Signal<JobState<usize>> {
    let bot = ask_worker(move || bot_job(&record.read()));
    Effect::new(move |earlier_timer: Option<Option<TimeoutHandle>>| {
        if let Some(timer) = earlier_timer.flatten() {
            timer.clear();
        }
        let line = bot.get().done()?;
        let draw = move || {
            // The game may have been restarted in the very moment that the timer fired.
            if bot.try_get_untracked() == Some(JobState::Done(line)) {
                on_line.run(line);
            }
        };
        let pause = pause_before(&record.get_untracked(), line);
        set_timeout_with_handle(draw, pause).ok()
    });
    bot
}
