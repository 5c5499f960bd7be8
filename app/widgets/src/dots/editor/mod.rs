//! A small editor for a network of one's own.

mod draft;
mod storage;
mod view;

use dots::{Board, Level};
use i18n::t;
use leptos::prelude::*;

pub(super) use self::{storage::has_draft, view::NetworkEditor};
use super::{
    DotsOptions,
    game::{GameEvent, GameState, GameView, keep_in_storage, new_seed, send},
};
use crate::ui::{Button, shown_if};

/// A network to change and then to play on.
#[island(lazy)]
pub fn CoinsEditor(position: String) -> impl IntoView {
    let board: Board = position.parse().ok()?;
    let game = RwSignal::new(GameState::new(board, vec![None, Some(Level::Hard)]));
    let storage = keep_in_storage(game, format!("{position}/editor"));
    let is_editing = RwSignal::new(true);
    // Runs once, after a stored game has come back.
    Effect::new(move || {
        let state = game.read_untracked();
        if state.has_moves() && !has_draft(&state.record.board) {
            is_editing.set(false);
        }
    });
    let start = Memo::new(move |_| game.read().record.board.clone());
    let play = Callback::new(move |board: Board| {
        let seed = new_seed();
        send(game, GameEvent::ChangeBoard { board, seed });
        is_editing.set(false);
    });
    let edit = Callback::new(move |()| is_editing.set(true));
    Some(view! {
        <div class=move || shown_if(is_editing.get(), "through")>
            <NetworkEditor start on_done=play />
        </div>
        <div class=move || shown_if(!is_editing.get(), "through")>
            <GameView game storage options=DotsOptions::default() is_figure=true />
            <div class="controls">
                <Button label=t!("coins-edit") on_press=edit />
            </div>
        </div>
    })
}
