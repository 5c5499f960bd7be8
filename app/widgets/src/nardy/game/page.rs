//! The page of the match: the board, the players, and the count of pips.

use i18n::t;
use jobs::CountTask;
use leptos::prelude::*;
use nardy::Side;

use super::{
    controls::controls,
    driver::MatchDriver,
    settings::settings,
    state::{MatchEvent, MatchState},
    status,
    waiting::Waiting,
};
use crate::{
    nardy::{Choice, EntryEvent, NardyBoard, dice_record::DiceRecord, players::colour_name},
    tasks::{Practice, any_pictures},
    ui::{Status, ask_worker, shown_if},
};

#[island(lazy)]
pub fn NardyPlayPage() -> impl IntoView {
    let driver = MatchDriver::start();
    let on_choice = move |choice: Choice| {
        if driver.waiting.get_untracked() == Waiting::Play {
            driver.send(MatchEvent::Enter(EntryEvent::Choose(choice)));
        }
    };
    let picture = Signal::derive(move || {
        let waiting = driver.waiting.get();
        status::picture(&driver.state.read(), &waiting)
    });
    let reply = Signal::derive(move || {
        let waiting = driver.waiting.get();
        status::reply(&driver.state.read(), &waiting)
    });
    let stakes = move || status::describe_stakes(&driver.state.read().saved);
    let bout = Memo::new(move |_| driver.state.read().saved.bout.clone());
    view! {
        <NardyBoard picture on_choice=Callback::new(on_choice) />
        <div class="panel nardy-panel">
            <div class="seats">{[0, 1].map(|player| seat(driver, player))}</div>
            <p class="notes">{stakes}</p>
            {controls(driver)}
            <Status reply />
        </div>
        {count_questions(driver)}
        <div class="nardy-setup">
            {settings(driver)}
            <DiceRecord bout />
        </div>
    }
}

/// A player's name, pips and score.
fn seat(driver: MatchDriver, player: usize) -> impl IntoView {
    let class = move || {
        let is_to_act = driver.state.read().saved.state().actor() == Some(player);
        let turn = if is_to_act { " to-move" } else { "" };
        format!("seat {}{turn}", colour_name(player))
    };
    view! {
        <p class=class>
            <span>
                {move || driver.state.read().saved.player_name(player)}
                <small>{move || shown_pips(&driver.state.read(), player)}</small>
            </span>
            <b>{move || driver.state.read().saved.bout.score()[player]}</b>
        </p>
    }
}

/// The pips stay secret while the reader has yet to count them.
fn shown_pips(state: &MatchState, player: usize) -> Option<String> {
    let saved = &state.saved;
    let is_secret = saved.owes_count() && saved.state().actor().is_some();
    if is_secret || !saved.options.shows_pips {
        return None;
    }
    Some(t!(
        "pips",
        pips = state.shown_position(player).pips(Side::Us)
    ))
}

/// Counting both sides, as the race begins.
fn count_questions(driver: MatchDriver) -> impl IntoView {
    view! {
        <div class=move || shown_if(driver.waiting.get() == Waiting::Count, "counting")>
            {[Side::Us, Side::Them].map(|side| count_question(driver, side))}
        </div>
    }
}

fn count_question(driver: MatchDriver, side: Side) -> impl IntoView {
    let made = ask_worker(move || {
        if driver.waiting.get() != Waiting::Count {
            return None;
        }
        let position = driver.state.read().saved.state().seen_by(0);
        Some(CountTask { position, side })
    });
    let made_task = Memo::new(move |_| made.get().done());
    move || {
        let made_task = made_task.get()?;
        let task = Memo::new(move |_| made_task.clone());
        Some(view! {
            <div class="exercise">
                <Practice task pictures=any_pictures />
            </div>
        })
    }
}
