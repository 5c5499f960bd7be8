//! A task as the reader meets it: its words, its pictures and a way to answer.
//! It is never told the key, so set work can use it too.

use exercises::{AnswerOption, Kind, Marks, Prompt};
use i18n::t;
use leptos::{
    ev::{MouseEvent, SubmitEvent},
    prelude::*,
};

use super::{
    inputs::GridInput,
    stage::Stage,
    words::{answer_field_name, markup},
};
use crate::ui::{AnswerField, aria_bool};

/// More options than this are the letters of a graph's vertices.
const MOST_WIDE_OPTIONS: usize = 5;

/// What the answer's form needs with scripts off, when it is sent to the server.
#[derive(Default)]
pub(crate) struct PlainForm {
    /// The id of the element that the next page opens at.
    anchor: String,
    fields: Vec<HiddenField>,
}

struct HiddenField {
    name: &'static str,
    value: String,
}

impl PlainForm {
    pub(super) fn at(anchor: &str) -> Self {
        Self {
            anchor: anchor.to_string(),
            fields: Vec::new(),
        }
    }

    pub(super) fn add(&mut self, name: &'static str, value: String) {
        self.fields.push(HiddenField { name, value });
    }
}

#[component]
pub(crate) fn TaskView<Pictures: IntoView + 'static>(
    prompt: Memo<Prompt>,
    /// What is drawn over the pictures.
    marks: Signal<Marks>,
    /// What stands in the answer field.
    typed: RwSignal<String>,
    on_answer: Callback<String>,
    pictures: fn(Stage) -> Pictures,
    #[prop(optional)] form: PlainForm,
    /// The words of the button, if an answer is only saved. A chosen option then stays pressed.
    #[prop(optional_no_strip)]
    saving: Option<String>,
) -> impl IntoView {
    let grid = GridInput::new(prompt, marks, typed);
    let stage = Stage {
        prompt,
        marks,
        typed,
        grid,
        on_answer,
    };

    // An author's task is set like the prose around it, and a browser may translate it likewise.
    let is_prose = move || prompt.read().is_by_author();
    let translation = move || if is_prose() { "yes" } else { "no" };
    let options_class = move || {
        if is_prose() {
            "options"
        } else if prompt.read().options.len() > MOST_WIDE_OPTIONS {
            "options abreast narrow"
        } else {
            "options abreast"
        }
    };
    let text = move || markup(&prompt.read().text);

    let action = format!("#{}", form.anchor);
    let hidden_fields = form.fields.into_iter().map(hidden_input).collect_view();
    let shows_choice = saving.is_some();
    let options = move || {
        let options = prompt.read().options.clone();
        options
            .into_iter()
            .map(|option| option_button(option, typed, shows_choice))
            .collect_view()
    };
    let answer_field = move || {
        let kind = prompt.read().kind;
        if matches!(kind, Kind::Choice | Kind::Written) {
            return None;
        }
        let action = saving.clone().unwrap_or_else(|| t!("answer-check"));
        Some(view! { <AnswerField name=answer_field_name(kind) typed action /> })
    };
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        on_answer.run(grid.answer());
    };

    view! {
        <p class="task-text" translate=translation inner_html=text></p>
        {pictures(stage)}
        <form
            class="task-answer"
            action=action
            on:submit=submit
            on:input=move |_| grid.note_typing()
        >
            {hidden_fields}
            <div class=options_class>{options}</div>
            {answer_field}
        </form>
    }
}

fn hidden_input(field: HiddenField) -> impl IntoView {
    let HiddenField { name, value } = field;
    view! { <input type="hidden" name=name value=value /> }
}

/// It submits the form, so it works with scripts off too.
fn option_button(
    option: AnswerOption,
    typed: RwSignal<String>,
    shows_choice: bool,
) -> impl IntoView {
    let words = option.words();
    let value = option.value;
    let own = value.clone();
    let pressed = move || shows_choice.then(|| aria_bool(*typed.read() == own));
    let chosen = value.clone();
    let choose = move |_: MouseEvent| typed.set(chosen.clone());
    view! {
        <button class="button" name="answer" value=value aria-pressed=pressed on:click=choose>
            {words}
        </button>
    }
}
