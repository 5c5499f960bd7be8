//! A task as the reader meets it: its words, its pictures and a way to answer.
//! It is never told the key, so set work can use it too.

use exercises::{AnswerOption, Kind, Marks, Prompt};
use i18n::t;
use leptos::{
    ev::{MouseEvent, SubmitEvent},
    prelude::*,
};
use nardy::Dice;

use super::{
    inputs::{BoardInput, GridInput},
    pictures::{answering_dots_board, still_dots_board},
    words::{answer_field_name, markup},
};
use crate::{
    chance::OutcomeGrid,
    nardy::{Choice, EntryEvent, NardyBoard},
    ui::{AnswerField, Button, Status, shown_if},
};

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
pub(crate) fn TaskView(
    prompt: Memo<Prompt>,
    /// What is drawn over the pictures.
    marks: Signal<Marks>,
    /// What stands in the answer field.
    typed: RwSignal<String>,
    on_answer: Callback<String>,
    #[prop(optional)] form: PlainForm,
) -> impl IntoView {
    let board = BoardInput::new(prompt, marks, typed);
    let grid = GridInput::new(prompt, marks, typed);

    // An author's task is set like the prose around it, and a browser may translate it likewise.
    let is_prose = move || prompt.read().is_by_author();
    let translation = move || if is_prose() { "yes" } else { "no" };
    let stage_class = move || if is_prose() { "through" } else { "task-stage" };
    let options_class = move || {
        if is_prose() {
            "options"
        } else {
            "options abreast"
        }
    };
    let text = move || markup(&prompt.read().text);

    let has_footing = Memo::new(move |_| !is_prose() || prompt.read().nardy().is_some());
    let footing = move || has_footing.get().then(|| board_footing(board));

    let action = format!("#{}", form.anchor);
    let hidden_fields = form.fields.into_iter().map(hidden_input).collect_view();
    let options = move || {
        let options = prompt.read().options.clone();
        options
            .into_iter()
            .map(|option| option_button(option, typed))
            .collect_view()
    };
    let answer_field = move || {
        let kind = prompt.read().kind;
        if kind == Kind::Choice {
            return None;
        }
        Some(view! { <AnswerField name=answer_field_name(kind) typed /> })
    };
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        on_answer.run(grid.answer());
    };

    view! {
        <p class="task-text" translate=translation inner_html=text></p>
        <div class=stage_class>
            {dots_picture(prompt, marks, on_answer)}
            {nardy_picture(prompt, board)}
            {grid_picture(grid)}
        </div>
        {footing}
        <form action=action on:submit=submit>
            {hidden_fields}
            <div class=options_class>{options}</div>
            {answer_field}
        </form>
    }
}

/// An author's letters only name lines, whereas a generated task's are its options.
fn dots_picture(
    prompt: Memo<Prompt>,
    marks: Signal<Marks>,
    on_answer: Callback<String>,
) -> impl IntoView {
    move || {
        let prompt = prompt.get();
        let scene = prompt.dots()?;
        // A pair of options costs less wasm than a choice between two kinds of view.
        if prompt.is_by_author() {
            Some((still_dots_board(scene), None))
        } else {
            Some((None, answering_dots_board(scene, marks, on_answer)))
        }
    }
}

fn nardy_picture(prompt: Memo<Prompt>, board: BoardInput) -> impl IntoView {
    move || {
        let scene = prompt.read().nardy()?;
        let picture = Signal::derive(move || board.picture(scene));
        let choose = move |choice: Choice| board.update(EntryEvent::Choose(choice));
        Some(view! { <NardyBoard picture on_choice=Callback::new(choose) /> })
    }
}

fn grid_picture(grid: GridInput) -> impl IntoView {
    let is_shown = Memo::new(move |_| grid.is_shown());
    move || {
        if !is_shown.get() {
            return None;
        }
        let cells = Signal::derive(move || grid.cells());
        let on_pick = Callback::new(move |dice: Dice| grid.toggle(dice));
        Some(view! { <OutcomeGrid cells picked=Signal::stored(None) on_pick /> })
    }
}

/// The prompts and the undo button for a play made on the board.
fn board_footing(board: BoardInput) -> impl IntoView {
    let reply = Signal::derive(move || board.reply());
    let undo = Callback::new(move |()| board.update(EntryEvent::Undo));
    view! {
        <div class=move || shown_if(board.takes_a_play(), "footing")>
            <Status reply />
            <div class="controls">
                <Button label=t!("undo") on_press=undo />
            </div>
        </div>
    }
}

fn hidden_input(field: HiddenField) -> impl IntoView {
    let HiddenField { name, value } = field;
    view! { <input type="hidden" name=name value=value /> }
}

/// It submits the form, so it works with scripts off too.
fn option_button(option: AnswerOption, typed: RwSignal<String>) -> impl IntoView {
    let words = option.words();
    let value = option.value;
    let chosen = value.clone();
    let choose = move |_: MouseEvent| typed.set(chosen.clone());
    view! {
        <button class="button" name="answer" value=value on:click=choose>
            {words}
        </button>
    }
}
