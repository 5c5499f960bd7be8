//! The page of an online game.

use i18n::t;
use leptos::prelude::*;
use live::{GameView, Request};

use super::{RemoteGame, listen, send};
use crate::{
    paths,
    ui::{Button, CopyButton, browser, shown_if},
};

/// Holds the address of the game that closed the hints, for `rated.js` to ask whether it is over.
const RATED_ADDRESS_KEY: &str = "rated.address";

/// Takes a player to the rematch as it begins. One who opens this game later may stay.
fn go_to_rematch_when_agreed(game: Memo<GameView>) {
    Effect::new(move |had_rematch: Option<bool>| {
        let game = game.read();
        if had_rematch == Some(false)
            && game.seat.is_some()
            && let Some(code) = &game.next
        {
            let _ = window().location().assign(&paths::online_game(code));
        }
        game.next.is_some()
    });
}

/// For as long as the game could still last, should this page be closed.
fn close_hints_while_rated(game: Memo<GameView>, address: String) {
    Effect::new(move || {
        let game = game.read();
        if !game.is_rated() || game.seat.is_none() {
            return;
        }
        if !game.is_over {
            browser::remember(RATED_ADDRESS_KEY, Some(&address));
            browser::close_hints_for(game.clocks.iter().sum());
        } else if browser::recall(RATED_ADDRESS_KEY).is_none_or(|closer| closer == address) {
            // An earlier game's page must not open them during a later one.
            browser::close_hints_for(0);
        }
    });
}

fn is_playing(game: &GameView) -> bool {
    game.seat.is_some() && !game.is_over
}

fn may_sit(game: &GameView) -> bool {
    game.seat.is_none() && !game.free_seats.is_empty() && !game.is_over
}

fn may_seat_bot(game: &GameView) -> bool {
    game.offers_bot && !game.free_seats.is_empty()
}

fn may_abort(game: &GameView) -> bool {
    is_playing(game) && !game.has_begun
}

fn may_resign(game: &GameView) -> bool {
    is_playing(game) && game.has_begun
}

/// Only a game for two has a review.
fn may_review(game: &GameView) -> bool {
    game.is_over && game.has_begun && game.names.len() == 2
}

#[island(lazy)]
pub fn OnlineGame(
    /// The game as it stood when the page was made.
    first: GameView,
    /// This page's own address.
    address: String,
) -> impl IntoView {
    let newest = RwSignal::new(first);
    let is_refused = RwSignal::new(false);
    Effect::new(move || {
        listen("live:snapshot", move |snapshot: GameView| {
            newest.set(snapshot);
        });
        listen("live:refused", move |_status: u16| is_refused.set(true));
    });
    let game = Memo::new(move |_| newest.get());
    go_to_rematch_when_agreed(game);
    close_hints_while_rated(game, address.clone());

    let shown_when = move |condition: fn(&GameView) -> bool, class: &'static str| {
        move || shown_if(condition(&game.read()), class)
    };
    let ask = |request: Request| Callback::new(move |()| send(&request));
    let on_request = Callback::new(|request: Request| send(&request));

    let is_resigning = RwSignal::new(false);
    let toggle_resigning = Callback::new(move |()| is_resigning.set(!is_resigning.get_untracked()));

    let own_address = address.clone();
    let link = Callback::new(move |()| browser::full_address(&own_address));
    let review = move || format!("{}#{}&razbor", paths::PLAY_DOTS, game.read().record);
    let rematch = move || paths::online_game(game.read().next.as_deref().unwrap_or_default());
    view! {
        <RemoteGame game on_request>
            <p class=move || shown_if(is_refused.get(), "reply wrong") role="alert">
                {t!("remote-refused")}
            </p>
            <form class=shown_when(may_sit, "controls") method="post" action=address>
                <button class="button primary">{t!("remote-sit")}</button>
            </form>
            <div class="controls">
                <div class=shown_when(|game| !game.is_over, "through")>
                    <CopyButton label=t!("game-link") text=link />
                </div>
                <div class=shown_when(may_seat_bot, "through")>
                    <Button label=t!("remote-seat-bot") on_press=ask(Request::TakeBot) />
                </div>
                <div class=shown_when(may_abort, "through")>
                    <Button label=t!("remote-abort") on_press=ask(Request::Abort) />
                </div>
                <div class=shown_when(may_resign, "through")>
                    <Button label=t!("game-resign") on_press=toggle_resigning />
                    <div class=move || shown_if(is_resigning.get(), "through")>
                        <Button label=t!("game-resign-sure") on_press=ask(Request::Resign) />
                    </div>
                </div>
                <a class=shown_when(may_review, "button") href=review>{t!("coach-open")}</a>
                <a class=shown_when(|game| game.next.is_some(), "button") href=rematch>
                    {t!("remote-next")}
                </a>
                <a class=shown_when(|game| game.is_over, "button") href=paths::ONLINE>
                    {t!("remote-lobby")}
                </a>
            </div>
        </RemoteGame>
    }
}
