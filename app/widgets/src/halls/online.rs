//! An online game's table, and a player's ratings.

use i18n::t;
use leptos::prelude::*;
use live::{GameView, Request};

use super::{
    remote::{listen, send},
    remote_game::RemoteGame,
};
use crate::kit::{Button, Chart, CopyButton, Drawing, browser, circle, line, polyline, shown_if};

fn path(code: &str) -> String {
    format!("/onlayn/partiya/{code}")
}

fn follow(game: Memo<GameView>) {
    Effect::new(move |had_next: Option<bool>| {
        let game = game.read();
        if let Some(next) = game
            .next
            .as_ref()
            .filter(|_| had_next == Some(false) && game.seat.is_some())
        {
            let _ = window().location().assign(&path(next));
        }
        if let Some(seat) = game.seat.filter(|_| !game.ratings.is_empty()) {
            browser::close_hints_for(if game.is_over {
                0
            } else {
                game.clocks[seat] + game.clocks[1 - seat]
            });
        }
        game.next.is_some()
    });
}

/// `address` is this page's own.
#[island(lazy)]
pub fn OnlineTable(first: GameView, address: String) -> impl IntoView {
    let heard = RwSignal::new(first);
    Effect::new(move || listen("live:snapshot", move |snapshot| heard.set(snapshot)));
    let (game, is_sure) = (Memo::new(move |_| heard.get()), RwSignal::new(false));
    follow(game);
    let is_refused = RwSignal::new(false);
    Effect::new(move || listen("live:refused", move |_: u16| is_refused.set(true)));
    let when =
        move |test: fn(&GameView) -> bool, class| move || shown_if(test(&game.read()), class);
    let ask = |request: Request| Callback::new(move |()| send(&request));
    let own = address.clone();
    let link = Callback::new(move |()| browser::full_address(&own));
    view! {
        <RemoteGame game on_request=Callback::new(|request| send(&request))>
            <p class=move || shown_if(is_refused.get(), "reply wrong") role="alert">{t!("remote-refused")}</p>
            <form class=when(|game| game.seat.is_none() && !game.free_seats.is_empty() && !game.is_over, "controls") method="post" action=address>
                <button class="button primary">{t!("remote-sit")}</button>
            </form>
            <div class="controls">
                <div class=when(|game| !game.is_over, "through")><CopyButton label=t!("game-link") text=link /></div>
                <div class=when(|game| game.offers_bot && !game.free_seats.is_empty(), "through")><Button label=t!("remote-seat-bot") on_press=ask(Request::TakeBot) /></div>
                <div class=when(|game| game.seat.is_some() && !game.is_over && !game.has_begun, "through")><Button label=t!("remote-abort") on_press=ask(Request::Abort) /></div>
                <div class=when(|game| game.seat.is_some() && !game.is_over && game.has_begun, "through")>
                    <Button label=t!("game-resign") on_press=Callback::new(move |()| is_sure.update(|is_sure| *is_sure ^= true)) />
                    <div class=move || shown_if(is_sure.get(), "through")><Button label=t!("game-resign-sure") on_press=ask(Request::Resign) /></div>
                </div>
                <a class=when(|game| game.is_over && game.has_begun && game.names.len() == 2, "button") href=move || format!("/igra/tochki#{}&razbor", game.read().record)>{t!("coach-open")}</a>
                <a class=when(|game| game.next.is_some(), "button") href=move || path(game.read().next.as_deref().unwrap_or_default())>{t!("remote-next")}</a>
                <a class=when(|game| game.is_over, "button") href="/onlayn">{t!("remote-lobby")}</a>
            </div>
        </RemoteGame>
    }
}

/// From the oldest; at least two.
pub fn rating_plot(ratings: Vec<i32>) -> impl IntoView {
    const LEFT: i32 = 46;
    const RIGHT: i32 = 470;
    let low = ratings
        .iter()
        .min()
        .map_or(0, |least| least.div_euclid(50) * 50);
    let high = ratings
        .iter()
        .max()
        .map_or(0, |most| (most.div_euclid(50) + 1) * 50);
    let (y, mut drawing) = (
        |rating: i32| 130 - 120 * (rating - low) / (high - low).max(1),
        Drawing::default(),
    );
    for level in [low, (low + high) / 2, high] {
        drawing.shape("rule", line((LEFT, y(level)), (RIGHT, y(level))));
        drawing.label("tick end", level.to_string(), (LEFT - 6, y(level)));
    }
    let x = |index: i32| LEFT + (RIGHT - LEFT) * index / (ratings.len() as i32 - 1).max(1);
    let points: Vec<_> = (0..)
        .zip(&ratings)
        .map(|(index, &rating)| (x(index), y(rating)))
        .collect();
    drawing.shape("curve", polyline(&points));
    drawing.shape(
        "now",
        points
            .last()
            .map(|&last| circle(last, 5))
            .unwrap_or_default(),
    );
    let name = t!(
        "rating-plot",
        from = ratings.first().copied().unwrap_or(0),
        to = ratings.last().copied().unwrap_or(0)
    );
    view! { <Chart size=(480, 140) name=Signal::stored(name) drawing=Signal::stored(drawing) /> }
}
