//! A game that the server decides, in a lesson or online.

use i18n::t;
use leptos::prelude::*;
use live::{GameView, Request};

use super::{
    remote_state::{Event, RemoteState},
    remote_words::{has_asked_for_rematch, note, state_of_play},
    seats::{seat_view, time_since_snapshot},
};
use crate::{
    dots::{DotsBoard, Geometry, Scene},
    ui::{Button, Status, shown_if},
};

fn offers_bot_for_absent(game: &GameView) -> bool {
    game.offers_bot && game.free_seats.is_empty()
}

/// The button stays while the offer waits, or a second tap would hit the link below it.
fn offers_rematch(game: &GameView) -> bool {
    let has_played = game.seat.is_some() && game.free_seats.is_empty();
    game.is_over && has_played && game.next.is_none()
}

#[component]
pub(crate) fn RemoteGame(
    /// The server's newest snapshot.
    game: Memo<GameView>,
    on_request: Callback<Request>,
    /// More controls, at the foot of the panel.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let state = RwSignal::new(RemoteState::new(game.get_untracked())?);
    let dispatch = move |event: Event| {
        let request = state.write().update(event);
        if let Some(request) = request {
            on_request.run(request);
        }
    };
    Effect::new(move || dispatch(Event::Snapshot(Box::new(game.get()))));

    let elapsed = time_since_snapshot(game);
    let players = Memo::new(move |_| state.read().shown().seats.len());
    let seats = move || {
        (0..players.get())
            .map(|seat| seat_view(game, state, elapsed, seat))
            .collect_view()
    };

    // The board is laid out again only when a game on another board begins.
    let board = Memo::new(move |_| state.read().shown().board.clone());
    let geometry: Signal<Geometry> = Memo::new(move |_| Geometry::of(&board.read())).into();
    let scene = Signal::derive(move || Scene::of(state.read().shown().game.clone()));
    let on_line = Callback::new(move |line: usize| dispatch(Event::LinePicked(line)));

    let reply = Signal::derive(move || state_of_play(&game.read(), state.read().shown()));
    let small_print = move || note(&game.read(), state.read().shown());
    let enabled = Signal::derive(move || !has_asked_for_rematch(&game.read()));
    let offer = move |label: String, request: Request, is_offered: fn(&GameView) -> bool| {
        let class = move || shown_if(is_offered(&game.read()), "controls");
        let on_press = Callback::new(move |()| on_request.run(request));
        view! {
            <div class=class>
                <Button class="button primary" label enabled on_press />
            </div>
        }
    };
    Some(view! {
        <div class="dots-game">
            <div class="seats">{seats}</div>
            <div class="boards">
                <DotsBoard geometry scene on_line />
            </div>
            <div class="panel">
                <Status reply />
                <p class="notes">{small_print}</p>
                {offer(t!("remote-take-bot"), Request::TakeBot, offers_bot_for_absent)}
                {offer(t!("remote-rematch"), Request::Rematch, offers_rematch)}
                {children.map(|children| children())}
            </div>
        </div>
    })
}
