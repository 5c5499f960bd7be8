//! The field for an answer that the teacher will read.

use i18n::t;
use leptos::prelude::*;
use live::LONGEST_WRITTEN_ANSWER;

use crate::ui::{Button, shown_if};

pub(super) fn written_answer(
    is_shown: Signal<bool>,
    typed: RwSignal<String>,
    on_answer: Callback<String>,
) -> impl IntoView {
    // Waking fills the field, which would erase what was typed before.
    let is_asleep = RwSignal::new(true);
    Effect::new(move || is_asleep.set(false));
    let length = move || {
        let count = typed.read().chars().count();
        t!("desk-length", count = count, limit = LONGEST_WRITTEN_ANSWER)
    };
    let save = Callback::new(move |()| on_answer.run(typed.get_untracked()));
    view! {
        <div class=move || shown_if(is_shown.get(), "written-answer choosers")>
            <label class="select whole">
                <span>{t!("desk-written")}</span>
                <textarea
                    rows="7"
                    maxlength=LONGEST_WRITTEN_ANSWER.to_string()
                    disabled=move || is_asleep.get()
                    prop:value=move || typed.get()
                    on:input=move |event| typed.set(event_target_value(&event))
                ></textarea>
            </label>
            <Button label=t!("desk-save") on_press=save class="button primary" />
            <p class="notes">{length}</p>
        </div>
    }
}
