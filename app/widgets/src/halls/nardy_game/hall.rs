use i18n::t;
use jobs::CountTask;
use leptos::{ev::SubmitEvent, prelude::*};
use nardy::{Action, Side};

use super::{
    dice_record::DiceRecord,
    scenes,
    setup::{named, setup},
    table::{Table, Wait},
    words,
};
use crate::{
    islands::{Playing, Practice},
    kit::{AnswerField, Button, Reply, Status, ponder, shown_if},
    nardy_board::{NardyBoard, Picture},
};

fn picture(table: Table) -> Picture {
    let sitting = table.sitting.read();
    let trail = || sitting.game().and_then(scenes::their_trail);
    match (table.wait.get(), &*table.playing.read()) {
        (Wait::Remark(moment), _) => scenes::moment(&moment, sitting.viewer, true),
        (Wait::Play, Some(playing)) => playing.picture(),
        (Wait::Dice | Wait::NextGame, _) => Picture {
            trail: trail(),
            ..scenes::board(&sitting.state(), sitting.viewer)
        },
        _ => scenes::board(&sitting.state(), sitting.viewer),
    }
}

fn reply(table: Table) -> Reply {
    table
        .complaint
        .get()
        .unwrap_or_else(|| match (table.wait.get(), &*table.playing.read()) {
            (Wait::Remark(moment), _) => words::remark(&moment),
            (Wait::Count, _) => Reply::plain(t!("game-count")),
            (Wait::Play, Some(playing)) => playing.prompt().unwrap_or_else(|| {
                let id = if playing.has_moved() {
                    "game-confirm"
                } else {
                    "game-no-move"
                };
                Reply::plain(t!(
                    id,
                    play = playing.written(),
                    dice = playing.dice.to_string()
                ))
            }),
            _ => Reply::plain(words::state_of_play(&table.sitting.read())),
        })
}

fn seats(table: Table) -> impl IntoView {
    let seat = move |player: usize| {
        let class = move || {
            let turn = if table.sitting.read().state().actor() == Some(player) {
                " to-move"
            } else {
                ""
            };
            format!("seat {}{turn}", words::colour(player))
        };
        let pips = move || {
            let (sitting, playing) = (table.sitting.read(), table.playing.read());
            let state = nardy::State {
                position: playing
                    .as_ref()
                    .map_or(sitting.state().position, |playing| playing.turn.position()),
                ..sitting.state()
            };
            let is_secret =
                sitting.options.asks_count && !sitting.has_counted && state.actor().is_some();
            (sitting.options.shows_pips && !is_secret)
                .then(|| t!("pips", pips = state.seen_by(player).pips(Side::Us)))
        };
        view! {
            <p class=class>
                <span>{move || named(&table.sitting.read()).names[player].clone()}<small>{pips}</small></span>
                <b>{move || table.sitting.read().bout.score()[player]}</b>
            </p>
        }
    };
    view! { <div class="seats">{[0, 1].map(seat)}</div> }
}

fn controls(table: Table) -> impl IntoView {
    let (wait, typed) = (table.wait, RwSignal::new(String::new()));
    let types_dice = move || wait.get() == Wait::Dice && table.sitting.read().options.has_real_dice;
    let holds = move |test: fn(&Playing) -> bool| {
        wait.get() == Wait::Play && table.playing.read().as_ref().is_some_and(test)
    };
    let label = move || match wait.get() {
        Wait::Dice | Wait::Machine => t!("throw"),
        Wait::Play => t!("game-done"),
        Wait::Remark(_) | Wait::Count => t!("game-go-on"),
        Wait::Answer => t!("game-take"),
        Wait::NextGame => t!("game-next"),
    };
    let is_ready = move || {
        holds(|playing| playing.turn.is_over())
            || ![Wait::Machine, Wait::Play].contains(&wait.get()) && !types_dice()
    };
    let may_double = move || {
        let (sitting, state) = (table.sitting.read(), table.sitting.read().state());
        wait.get() == Wait::Dice
            && sitting.bot(state.mover).is_none()
            && sitting.game().is_some_and(|game| game.may_double(&state))
    };
    let press = move |_| {
        if untrack(is_ready) {
            table.go_on();
        }
    };
    let enter = move |event: SubmitEvent| {
        event.prevent_default();
        table.enter_dice(&typed.get_untracked());
        typed.set(String::new());
    };
    view! {
        <form class=move || shown_if(types_dice(), "real-dice") on:submit=enter><AnswerField name=t!("game-dice-field") action=t!("game-dice-enter") typed /></form>
        <div class="controls">
            <button type="button" class="button primary main-move" aria-disabled=move || if is_ready() { "false" } else { "true" } on:click=press>{label}</button>
            <div class=move || shown_if(wait.get() == Wait::Answer, "through")>
                <Button label=t!("game-drop") on_press=Callback::new(move |()| table.act(Action::Drop)) />
            </div>
            <div class=move || shown_if(![Wait::Answer, Wait::NextGame].contains(&wait.get()), "through")>
                <Button label=t!("game-double") enabled=Signal::derive(may_double) on_press=Callback::new(move |()| table.act(Action::Double)) />
                <Button label=t!("undo") enabled=Signal::derive(move || holds(Playing::has_moved))
                    on_press=Callback::new(move |()| table.playing.write().iter_mut().for_each(Playing::undo)) />
            </div>
            <a class=move || shown_if(wait.get() == Wait::NextGame, "button") href="/igra/nardy/razbor">{t!("coach-open")}</a>
        </div>
    }
}

/// Counting both sides, as the race begins.
fn count(table: Table) -> impl IntoView {
    let question = move |side: Side| {
        let asked = ponder(move || {
            (table.wait.get() == Wait::Count)
                .then(|| CountTask(table.sitting.read().state().seen_by(0), side))
        });
        let task = Memo::new(move |_| asked.get().done());
        move || {
            task.get().map(|task| view! { <div class="exercise"><Practice task=Memo::new(move |_| task.clone()) on_first=Callback::new(|_| ()) /></div> })
        }
    };
    view! { <div class=move || shown_if(table.wait.get() == Wait::Count, "counting")>{[Side::Us, Side::Them].map(question)}</div> }
}

#[island(lazy)]
pub fn NardyHall() -> impl IntoView {
    let table = Table::new();
    let on_choice = move |choice| {
        if table.wait.get_untracked() == Wait::Play {
            table
                .playing
                .write()
                .iter_mut()
                .for_each(|playing| playing.choose(choice));
        }
    };
    view! {
        <NardyBoard picture=Signal::derive(move || picture(table)) on_choice=Callback::new(on_choice) />
        <div class="panel nardy-panel">
            {seats(table)}
            <p class="notes">{move || words::stakes(&table.sitting.read())}</p>
            {controls(table)}
            <Status reply=Signal::derive(move || reply(table)) />
        </div>
        {count(table)}
        <div class="nardy-setup">
            {setup(table)}
            <DiceRecord bout=Memo::new(move |_| table.sitting.read().bout.clone()) />
        </div>
    }
}
