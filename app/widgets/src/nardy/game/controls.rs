//! The buttons that play the game.

use i18n::t;
use leptos::{
    ev::{MouseEvent, SubmitEvent},
    prelude::*,
};
use nardy::Action;

use super::{driver::MatchDriver, state::MatchEvent, waiting::Waiting};
use crate::{
    nardy::{EntryEvent, PlayEntry},
    paths,
    ui::{AnswerField, Button, aria_bool, shown_if},
};

fn main_button_label(driver: MatchDriver) -> String {
    let is_match_over = driver.state.read().saved.bout.winner().is_some();
    match driver.waiting.get() {
        Waiting::Dice | Waiting::Machine => t!("throw"),
        Waiting::Play => t!("game-done"),
        Waiting::Remark(_) | Waiting::Count => t!("game-go-on"),
        Waiting::AnswerToDouble => t!("game-take"),
        Waiting::NextGame if is_match_over => t!("game-next-match"),
        Waiting::NextGame => t!("game-next"),
    }
}

fn waits_for_typed_dice(driver: MatchDriver) -> bool {
    driver.waiting.get() == Waiting::Dice && driver.state.read().saved.options.has_real_dice
}

fn can_go_on(driver: MatchDriver) -> bool {
    match driver.waiting.get() {
        Waiting::Machine => false,
        Waiting::Play => driver
            .state
            .read()
            .entry
            .as_ref()
            .is_some_and(PlayEntry::is_complete),
        _ => !waits_for_typed_dice(driver),
    }
}

fn can_undo(driver: MatchDriver) -> bool {
    driver.waiting.get() == Waiting::Play
        && driver
            .state
            .read()
            .entry
            .as_ref()
            .is_some_and(PlayEntry::has_moved)
}

fn can_double(driver: MatchDriver) -> bool {
    if driver.waiting.get() != Waiting::Dice {
        return false;
    }
    let saved = &driver.state.read().saved;
    let state = saved.state();
    saved.is_person(state.mover) && saved.game().is_some_and(|game| game.may_double(&state))
}

pub(super) fn controls(driver: MatchDriver) -> impl IntoView {
    let typed = RwSignal::new(String::new());
    let submit_dice = move |event: SubmitEvent| {
        event.prevent_default();
        driver.send(MatchEvent::TypeDice(typed.get_untracked()));
        typed.set(String::new());
    };
    let press_main = move |event: MouseEvent| {
        // The second half of a double tap on the game's last play must not sweep the result away.
        let is_slip = event.detail() > 1 && driver.waiting.get_untracked() == Waiting::NextGame;
        if !is_slip && untrack(|| can_go_on(driver)) {
            driver.go_on();
        }
    };
    let pass = Callback::new(move |()| driver.send(MatchEvent::Act(Action::Drop)));
    let double = Callback::new(move |()| driver.send(MatchEvent::Act(Action::Double)));
    let undo = Callback::new(move |()| driver.send(MatchEvent::Enter(EntryEvent::Undo)));

    let is_doubled = move || driver.waiting.get() == Waiting::AnswerToDouble;
    let is_over = move || driver.waiting.get() == Waiting::NextGame;
    view! {
        <form
            class=move || shown_if(waits_for_typed_dice(driver), "real-dice")
            on:submit=submit_dice
        >
            <AnswerField name=t!("game-dice-field") action=t!("game-dice-enter") typed />
        </form>
        <div class="controls">
            <button
                type="button"
                class="button primary main-move"
                aria-disabled=move || aria_bool(!can_go_on(driver))
                on:click=press_main
            >
                {move || main_button_label(driver)}
            </button>
            <div class=move || shown_if(is_doubled(), "through")>
                <Button label=t!("game-drop") on_press=pass />
            </div>
            <div class=move || shown_if(!is_doubled() && !is_over(), "through")>
                <Button
                    label=t!("game-double")
                    enabled=Signal::derive(move || can_double(driver))
                    on_press=double
                />
                <Button
                    label=t!("undo")
                    enabled=Signal::derive(move || can_undo(driver))
                    on_press=undo
                />
            </div>
            <a class=move || shown_if(is_over(), "button") href=paths::REVIEW_NARDY>
                {t!("coach-open")}
            </a>
        </div>
    }
}
