//! A game against bots, or between people at one screen.

mod bots;
mod coach;
mod parts;
mod review;
mod state;
mod view;

use dots::{Board, Record, Seat};
use leptos::prelude::*;

pub(super) use self::{
    bots::{new_seed, run_bots},
    parts::{boards, main_geometry, scores},
    state::{GameEvent, GameState},
    view::GameView,
};
use super::DotsOptions;
use crate::ui::browser;

pub(super) fn send(game: RwSignal<GameState>, event: GameEvent) {
    game.update(|state: &mut GameState| state.update(event));
}

/// Keeps an unfinished game of a figure across reloads. `figure` tells it from the page's others.
pub(super) fn keep_in_storage(game: RwSignal<GameState>, figure: String) {
    Effect::new(move |previous_run: Option<()>| {
        let key = format!("dots.{}#{figure}", browser::path());
        if previous_run.is_none()
            && let Some(text) = browser::recall(&key)
            && let Ok(saved) = text.parse::<Record>()
        {
            send(game, GameEvent::Open(saved));
        }
        let state = game.read();
        if state.has_moves() {
            browser::remember(&key, Some(&state.record.to_string()));
        } else {
            browser::remember(&key, None);
        }
    });
}

#[island(lazy)]
pub fn DotsGame(position: String, seats: Vec<Seat>, options: DotsOptions) -> impl IntoView {
    let board: Board = position.parse().ok()?;
    let figure = format!("{position}/{}", seats.len());
    let game = RwSignal::new(GameState::new(board, seats));
    keep_in_storage(game, figure);
    Some(view! { <GameView game options is_figure=true /> })
}
