//! The match's settings and its rarer buttons.

use evaluator::Level;
use i18n::t;
use leptos::prelude::*;
use nardy::Game;

use super::{driver::MatchDriver, saved_match::Options, state::MatchEvent};
use crate::ui::{Button, SaveButton, Select, aria_bool, shown_if};

const OPPONENTS: [Option<Level>; 4] = [
    None,
    Some(Level::Easy),
    Some(Level::Medium),
    Some(Level::Hard),
];
const LENGTHS: [u32; 7] = [0, 1, 3, 5, 7, 9, 11];

/// Picks one of the options.
type OptionField = fn(&mut Options) -> &mut bool;

fn opponent_index(driver: MatchDriver) -> usize {
    let chosen = driver.state.read().saved.opponent;
    OPPONENTS
        .iter()
        .position(|&opponent| opponent == chosen)
        .unwrap_or(0)
}

fn length_index(driver: MatchDriver) -> usize {
    let chosen = driver.state.read().saved.bout.length;
    LENGTHS
        .iter()
        .position(|&length| length == chosen)
        .unwrap_or(0)
}

pub(super) fn settings(driver: MatchDriver) -> impl IntoView {
    let opponents =
        OPPONENTS.map(|level| t!("dots-seat", seat = level.map_or("human", Level::name)));
    let lengths = LENGTHS.map(|length| t!("game-format-name", length = length));
    let choose_opponent =
        move |index: usize| driver.send(MatchEvent::SetOpponent(OPPONENTS[index]));
    let choose_length = move |index: usize| driver.start_new_match(LENGTHS[index]);
    view! {
        <div class="choosers">
            <Select
                name=t!("dots-opponent")
                options=opponents.to_vec()
                chosen=Signal::derive(move || opponent_index(driver))
                on_choose=Callback::new(choose_opponent)
            />
            <Select
                name=t!("game-format")
                options=lengths.to_vec()
                chosen=Signal::derive(move || length_index(driver))
                on_choose=Callback::new(choose_length)
            />
        </div>
        <div class="controls">
            {option_button(driver, t!("game-coach"), |options| &mut options.has_coach)}
            {option_button(driver, t!("game-show-pips"), |options| &mut options.shows_pips)}
            {option_button(driver, t!("game-ask-count"), |options| &mut options.asks_count)}
            {option_button(driver, t!("game-real-dice"), |options| &mut options.has_real_dice)}
        </div>
        {match_buttons(driver)}
    }
}

fn option_button(driver: MatchDriver, label: String, field: OptionField) -> impl IntoView {
    let pressed = move || {
        let mut options = driver.state.read().saved.options;
        aria_bool(*field(&mut options))
    };
    let toggle = move |_| {
        let mut options = driver.state.read_untracked().saved.options;
        let is_on = field(&mut options);
        *is_on = !*is_on;
        driver.send(MatchEvent::SetOptions(options));
    };
    view! {
        <button type="button" class="button" aria-pressed=pressed on:click=toggle>
            {label}
        </button>
    }
}

fn match_buttons(driver: MatchDriver) -> impl IntoView {
    let restart = Callback::new(move |()| {
        let index = untrack(|| length_index(driver));
        driver.start_new_match(LENGTHS[index]);
    });
    let ask_to_resign = Callback::new(move |()| driver.send(MatchEvent::AskToResign));
    let resign = Callback::new(move |()| driver.send(MatchEvent::Resign));
    let match_file =
        Callback::new(move |()| driver.state.read_untracked().saved.named_bout().to_mat());
    let take_up_earlier = Callback::new(move |()| driver.take_up_earlier_match());

    let can_resign = Signal::derive(move || driver.state.read().saved.is_game_in_play());
    let can_save = move || {
        driver
            .state
            .read()
            .saved
            .bout
            .games
            .iter()
            .any(Game::is_from_the_start)
    };
    view! {
        <div class="controls">
            <Button label=t!("game-new") on_press=restart />
            <Button label=t!("game-resign") enabled=can_resign on_press=ask_to_resign />
            <div class=move || shown_if(driver.state.read().is_resigning, "through")>
                <p class="notes">{t!("game-resign-cost")}</p>
                <Button label=t!("game-resign-sure") on_press=resign />
            </div>
            <div class=move || shown_if(can_save(), "through")>
                <SaveButton label=t!("game-save") file_name="tochki.mat" text=match_file />
            </div>
            <div class=move || shown_if(driver.has_earlier_match.get(), "through")>
                <Button label=t!("game-earlier") on_press=take_up_earlier />
            </div>
        </div>
    }
}
