//! A player's line above the board: name, rating, clock and score.

use std::time::Duration;

use i18n::{Decimal, t};
use leptos::prelude::*;
use live::{GameView, Millis, RatingChange};

use super::{
    remote_state::{RemoteState, time_left},
    remote_words::{COLOURS, player_name},
};

const SHORT_OF_TIME: Millis = 20_000;
const BETWEEN_TICKS: Duration = Duration::from_millis(200);

/// Unlike the date, this never jumps when the computer's clock is set.
fn monotonic_now() -> f64 {
    window().performance().map_or(0.0, |timer| timer.now())
}

/// The time since the last snapshot, kept up while a clock is going.
pub(super) fn time_since_snapshot(game: Memo<GameView>) -> RwSignal<Millis> {
    let elapsed: RwSignal<Millis> = RwSignal::new(0);
    Effect::new(move || {
        elapsed.set(0);
        if game.read().ticking.is_none() {
            return;
        }
        let received = monotonic_now();
        let tick = move || elapsed.set((monotonic_now() - received) as Millis);
        if let Ok(timer) = set_interval_with_handle(tick, BETWEEN_TICKS) {
            on_cleanup(move || timer.clear());
        }
    });
    elapsed
}

fn rating_text(change: RatingChange) -> String {
    match change.after {
        Some(after) => format!(
            "{after} ({})",
            Decimal::from(after - change.before).signed()
        ),
        None => change.before.to_string(),
    }
}

fn clock_view(left: Millis) -> impl IntoView {
    let seconds = (left + 999) / 1000;
    let text = format!("{}:{:02}", seconds / 60, seconds % 60);
    let class = if left < SHORT_OF_TIME {
        "clock short"
    } else {
        "clock"
    };
    view! { <span class=class role="timer">{text}</span> }
}

pub(super) fn seat_view(
    game: Memo<GameView>,
    state: RwSignal<RemoteState>,
    elapsed: RwSignal<Millis>,
    seat: usize,
) -> impl IntoView {
    let class = move || {
        let is_to_move = state.read().shown().game.turn() == Some(seat) && !game.read().is_over;
        let mark = if is_to_move { " to-move" } else { "" };
        format!("seat {}{mark}", COLOURS[seat])
    };
    let who = move || {
        let game = game.read();
        if game.seat == Some(seat) {
            t!("dots-player", who = "you")
        } else if game.free_seats.contains(&seat) {
            t!("remote-free")
        } else {
            player_name(&game, state.read().shown(), seat)
        }
    };
    let rating = move || {
        let text = rating_text(*game.read().ratings.get(seat)?);
        Some(view! { <small class="rating">{text}</small> })
    };
    let clock = move || time_left(&game.read(), seat, elapsed.get()).map(clock_view);
    let score = move || state.read().shown().game.score(seat).to_string();
    view! {
        <p class=class>
            <span class="who">{who}{rating}</span>
            " "
            {clock}
            " "
            <b>{score}</b>
        </p>
    }
}
