//! A game that the server decides, in a lesson or online.

use std::time::Duration;

use dots::Record;
use i18n::{Decimal, t};
use leptos::prelude::*;
use live::{Ending, GameView, Millis, Request};

use crate::{
    dots_board::{DotsBoard, Paper, Scene},
    kit::{Button, Reply, Status, Tone, shown_if},
};

const COLOURS: [&str; 3] = ["blue", "red", "green"];
const SHORT_OF_TIME: Millis = 20_000;

fn name(game: &GameView, record: &Record, seat: usize) -> String {
    let fallback = || {
        t!(
            "dots-player",
            who = if record.seats[seat].is_some() {
                "bot"
            } else {
                COLOURS[seat]
            }
        )
    };
    game.names
        .get(seat)
        .filter(|name| !name.is_empty())
        .cloned()
        .unwrap_or_else(fallback)
}

fn state_of_play(game: &GameView, record: &Record) -> Reply {
    let players = record.seats.len();
    let first = game.seat.or(game.winner).unwrap_or(0);
    let scores: Vec<String> = (0..players)
        .map(|turn| record.game.score((first + turn) % players).to_string())
        .collect();
    let about = |id: &str, seat: usize| {
        t!(
            id,
            name = name(game, record, seat),
            you = u8::from(game.seat == Some(seat)),
            score = scores.join(":")
        )
    };
    let ended = |id: &str, seat: usize, winner: Option<usize>| {
        Reply::new(
            if game.seat.is_some() && game.seat == winner {
                Tone::Right
            } else {
                Tone::Plain
            },
            about(id, seat),
        )
    };
    match (game.ending, record.game.turn(), record.game.leader()) {
        (Some(Ending::Aborted), ..) => Reply::plain(t!("remote-aborted")),
        (Some(Ending::Resigned(loser)), ..) => ended("remote-resigned", loser, game.winner),
        (Some(Ending::OutOfTime(loser)), ..) => ended("remote-out-of-time", loser, game.winner),
        _ if !game.free_seats.is_empty() => Reply::plain(t!(
            "remote-waiting",
            count = game.free_seats.len(),
            you = u8::from(game.seat.is_some())
        )),
        (None, Some(seat), _) => Reply::plain(about("remote-turn", seat)),
        (None, None, Some(seat)) => ended("remote-won", seat, Some(seat)),
        (None, None, None) => Reply::plain(t!("dots-tie", score = scores.join(":"))),
    }
}

fn note(game: &GameView, record: &Record) -> String {
    let has_asked = game
        .seat
        .is_some_and(|seat| game.wants_rematch.contains(&seat));
    match game.away.first() {
        _ if game.seat.is_none() && game.free_seats.is_empty() => t!("remote-watching"),
        _ if !game.wants_rematch.is_empty() && game.next.is_none() => {
            t!("remote-rematch-asked", you = u8::from(has_asked))
        }
        Some(&seat) if !game.is_over => t!("remote-away", name = name(game, record, seat)),
        _ if !game.has_begun && !game.is_over && !game.ratings.is_empty() => {
            t!("remote-first-move")
        }
        _ => String::new(),
    }
}

/// Each seat's time, counted down here between the server's words.
fn clocks(game: Memo<GameView>) -> Signal<Vec<Millis>> {
    let (heard, spent) = (StoredValue::new(0.0), RwSignal::new(0));
    Effect::new(move || {
        heard.set_value(js_sys::Date::now());
        spent.set(0);
        if game.read().ticking.is_some() {
            let tick = move || spent.set((js_sys::Date::now() - heard.get_value()) as Millis);
            let timer = set_interval_with_handle(tick, Duration::from_millis(200));
            on_cleanup(move || timer.into_iter().for_each(|timer| timer.clear()));
        }
    });
    Signal::derive(move || {
        let game = game.read();
        let left = |(seat, left): (usize, &Millis)| {
            (left
                - if game.ticking == Some(seat) {
                    spent.get()
                } else {
                    0
                })
            .max(0)
        };
        game.clocks.iter().enumerate().map(left).collect()
    })
}

fn seat(
    game: Memo<GameView>,
    record: RwSignal<Record>,
    clocks: Signal<Vec<Millis>>,
    seat: usize,
) -> impl IntoView {
    let class = move || {
        let is_to_move = record.read().game.turn() == Some(seat) && !game.read().is_over;
        format!(
            "seat {}{}",
            COLOURS[seat],
            if is_to_move { " to-move" } else { "" }
        )
    };
    let who = move || match &*game.read() {
        game if game.seat == Some(seat) => t!("dots-player", who = "you"),
        game if game.free_seats.contains(&seat) => t!("remote-free"),
        game => name(game, &record.read(), seat),
    };
    let rating = move || {
        let (before, after) = *game.read().ratings.get(seat)?;
        let change = |after: i32| format!("{after} ({})", Decimal::from(after - before).signed());
        Some(view! { <small class="rating">{after.map_or(before.to_string(), change)}</small> })
    };
    let clock = move || {
        let left = *clocks.read().get(seat)?;
        let (seconds, class) = (
            (left + 999) / 1000,
            if left < SHORT_OF_TIME {
                "clock short"
            } else {
                "clock"
            },
        );
        Some(
            view! { <span class=class role="timer">{format!("{}:{:02}", seconds / 60, seconds % 60)}</span> },
        )
    };
    view! { <p class=class><span class="who">{who}{rating}</span>" "{clock}" "<b>{move || record.read().game.score(seat).to_string()}</b></p> }
}

/// The reader's own lines show at once; the server's next word replaces them.
#[component]
pub(super) fn RemoteGame(
    game: Memo<GameView>,
    on_request: Callback<Request>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let confirmed = move || game.read().record.parse::<Record>().ok();
    let record = RwSignal::new(untrack(confirmed)?);
    Effect::new(move |before: Option<live::Id>| {
        let (view, shown) = (game.read(), record.get_untracked().game);
        let is_behind = |now: &Record| {
            let may_catch_up = before == Some(view.id) && !view.is_over && view.seat.is_some();
            may_catch_up
                && now.game.moves().len() < shown.moves().len()
                && shown.moves().starts_with(now.game.moves())
        };
        confirmed()
            .filter(|now| !is_behind(now))
            .into_iter()
            .for_each(|now| record.set(now));
        view.id
    });
    let draw = move |line| {
        let (mut now, view) = (record.get_untracked(), game.get_untracked());
        let (number, is_on) = (
            now.game.moves().len(),
            !view.is_over && view.free_seats.is_empty(),
        );
        if is_on && now.game.turn() == view.seat && now.game.play(line).is_ok() {
            record.set(now);
            on_request.run(Request::Line { number, line });
        }
    };
    let (board, clocks) = (
        Memo::new(move |_| record.read().board.clone()),
        clocks(game),
    );
    let players = Memo::new(move |_| record.read().seats.len());
    let offer = move |id: &str, request: Request, is_shown: fn(&GameView) -> bool| {
        view! { <div class=move || shown_if(is_shown(&game.read()), "controls")><Button class="button primary" label=t!(id) on_press=Callback::new(move |()| on_request.run(request)) /></div> }
    };
    Some(view! {
        <div class="dots-game">
            <div class="seats">{move || (0..players.get()).map(|index| seat(game, record, clocks, index)).collect_view()}</div>
            <div class="boards">
                <DotsBoard paper=Memo::new(move |_| Paper::of(&board.read(), false)).into() scene=Signal::derive(move || Scene::of(record.read().game.clone())) on_line=Callback::new(draw) />
            </div>
            <div class="panel">
                <Status reply=Signal::derive(move || state_of_play(&game.read(), &record.read())) />
                <p class="notes">{move || note(&game.read(), &record.read())}</p>
                {offer("remote-take-bot", Request::TakeBot, |game| game.offers_bot && game.free_seats.is_empty())}
                {offer("remote-rematch", Request::Rematch, |game| game.is_over && game.free_seats.is_empty() && game.seat.is_some_and(|seat| !game.wants_rematch.contains(&seat)))}
                {children.map(|children| children())}
            </div>
        </div>
    })
}
