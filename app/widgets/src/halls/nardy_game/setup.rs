//! The game's settings and its rarer buttons.

use evaluator::Level;
use i18n::t;
use leptos::prelude::*;
use nardy::{Bout, Game};

use super::{
    sitting::{Options, Sitting},
    table::Table,
    words::colour,
};
use crate::kit::{Button, SaveButton, Select, shown_if};

const OPPONENTS: [Option<Level>; 4] = [
    None,
    Some(Level::Easy),
    Some(Level::Medium),
    Some(Level::Hard),
];
const LENGTHS: [u32; 7] = [0, 1, 3, 5, 7, 9, 11];

pub(super) fn named(sitting: &Sitting) -> Bout {
    let name = |player| match sitting.bot(player) {
        Some(level) => t!("dots-seat", seat = level.name()),
        None => t!("side-name", side = colour(player)),
    };
    Bout {
        names: [0, 1].map(name),
        ..sitting.bout.clone()
    }
}

pub(super) fn setup(table: Table) -> impl IntoView {
    let sitting = table.sitting;
    let option = move |id: &str, field: fn(&mut Options) -> &mut bool| {
        let flip = move |_| sitting.update(|sitting| *field(&mut sitting.options) ^= true);
        let pressed = move || {
            if *field(&mut sitting.read().options.clone()) {
                "true"
            } else {
                "false"
            }
        };
        view! { <button type="button" class="button" aria-pressed=pressed on:click=flip>{t!(id)}</button> }
    };
    let opponent = move || {
        OPPONENTS
            .iter()
            .position(|other| *other == sitting.read().opponent)
            .unwrap_or(0)
    };
    let length = move || {
        LENGTHS
            .iter()
            .position(|&other| other == sitting.read().bout.length)
            .unwrap_or(0)
    };
    let restart = move |length| table.replace(sitting.get_untracked().anew(length));
    let is_sure = RwSignal::new(false);
    let is_open = Memo::new(move |_| {
        sitting
            .read()
            .game()
            .is_some_and(|game| game.state().actor().is_some())
    });
    Effect::new(move || (sitting.track(), is_sure.set(false)).1);
    view! {
        <div class="choosers">
            <Select name=t!("dots-opponent") options=OPPONENTS.map(|level| t!("dots-seat", seat = level.map_or("human", Level::name))).into()
                chosen=Signal::derive(opponent) on_choose=Callback::new(move |index: usize| sitting.write().opponent = OPPONENTS[index]) />
            <Select name=t!("game-format") options=LENGTHS.map(|length| t!("game-format-name", length = length)).into()
                chosen=Signal::derive(length) on_choose=Callback::new(move |index: usize| restart(LENGTHS[index])) />
        </div>
        <div class="controls">
            {option("game-coach", |options| &mut options.has_coach)}
            {option("game-show-pips", |options| &mut options.shows_pips)}
            {option("game-ask-count", |options| &mut options.asks_count)}
            {option("game-real-dice", |options| &mut options.has_real_dice)}
        </div>
        <div class="controls">
            <Button label=t!("game-new") on_press=Callback::new(move |()| restart(LENGTHS[untrack(length)])) />
            <Button label=t!("game-resign") enabled=is_open.into() on_press=Callback::new(move |()| is_sure.set(true)) />
            <div class=move || shown_if(is_sure.get(), "through")>
                <p class="notes">{t!("game-resign-cost")}</p>
                <Button label=t!("game-resign-sure") on_press=Callback::new(move |()| table.resign()) />
            </div>
            <div class=move || shown_if(sitting.read().bout.games.iter().any(Game::is_from_the_start), "through")>
                <SaveButton label=t!("game-save") file_name="tochki.mat" text=Callback::new(move |()| named(&sitting.read_untracked()).to_mat()) />
            </div>
            <div class=move || shown_if(table.has_earlier.get(), "through")>
                <Button label=t!("game-earlier") on_press=Callback::new(move |()| table.take_up_earlier()) />
            </div>
        </div>
    }
}
