//! The editor of a teacher's own task. `own-task.js` drives it.

use drafts::OwnTask;
use exercises::Section;
use gradebook::Topic;
use i18n::{Message, message, t};
use leptos::prelude::*;

use super::{
    OwnPreviewPath,
    answer_fields::{answer_fields, kind_name},
    board_pad::board_pad,
    controls::{TextField, adder, fault_line, optional_part},
    preview::{equal_forms, pupils_view},
};
use crate::{
    cabinet::icon::{Icon, icon},
    markup::{IntoMarkup, Markup},
};

struct Snippet {
    face: &'static str,
    name: Message,
    /// The caret, or what was selected, goes in place of `…`.
    latex: &'static str,
}

const fn snippet(face: &'static str, name: Message, latex: &'static str) -> Snippet {
    Snippet { face, name, latex }
}

const SNIPPETS: [Snippet; 8] = [
    snippet("a/b", message!("own-snippet-fraction"), "\\frac{…}{}"),
    snippet("x²", message!("own-snippet-power"), "…^{2}"),
    snippet("x₁", message!("own-snippet-index"), "…_{1}"),
    snippet("√", message!("own-snippet-root"), "\\sqrt{…}"),
    snippet("Ā", message!("own-snippet-complement"), "\\overline{…}"),
    snippet("∪", message!("own-snippet-union"), "\\cup …"),
    snippet("∩", message!("own-snippet-intersection"), "\\cap …"),
    snippet("≤", message!("own-snippet-at-most"), "\\le …"),
];

const BOARD_PRESETS: [(Message, &str); 5] = [
    (message!("own-preset-small"), "2x2"),
    (message!("own-preset-middle"), "3x3"),
    (message!("own-preset-large"), "5x5"),
    (message!("own-preset-start"), "start"),
    (message!("own-preset-race"), "6:2 5:2 3:1 | 6:1 4:2 2:2"),
];

/// `place` keeps the ids of two editors on one page apart.
pub fn editor(own: &OwnTask, place: usize) -> Markup {
    let preview = own.preview();
    let parts = vec![
        text_part(own, format!("own-help-{place}")),
        board_part(own, board_pad(&preview.task.prompt)),
        answer_fields(own, equal_forms(own, &preview)),
        hint_part(own),
        solution_part(own),
        adders(own),
        preview_part(pupils_view(&preview)),
        footing(own),
    ];
    view! {
        <div
            class="own-editor"
            data-own-editor=OwnPreviewPath.to_string()
            data-kind=kind_name(own.kind)
            data-full=t!("own-full")
            data-offline=t!("own-offline")
        >
            <p class="own-tag">{icon(Icon::PENCIL)}{t!("teachers-task")}</p>
            {parts}
        </div>
    }
    .into_markup()
}

fn text_part(own: &OwnTask, help_id: String) -> Markup {
    let field = TextField {
        name: "text",
        label: t!("own-text"),
        placeholder: t!("own-text-placeholder"),
        longest: OwnTask::LONGEST_TEXT,
    };
    let snippets: Vec<Markup> = SNIPPETS.iter().map(snippet_button).collect();
    let described_by = help_id.clone();
    view! {
        <div data-place="text">
            {field.area(&own.text)}
            <div class="own-snippets" role="group" aria-label=t!("own-formula") aria-describedby=described_by hidden>
                {snippets}
                <p class="own-note" id=help_id>{t!("own-formula-help")}</p>
            </div>
            {fault_line()}
        </div>
    }
    .into_markup()
}

fn snippet_button(snippet: &Snippet) -> Markup {
    let name = t!(snippet.name);
    let title = name.clone();
    view! {
        <button type="button" data-own="formula" data-value=snippet.latex aria-label=name title=title>
            {snippet.face}
        </button>
    }
    .into_markup()
}

fn board_part(own: &OwnTask, pad: Markup) -> Markup {
    let field = TextField {
        name: "board",
        label: t!("own-board-field"),
        placeholder: t!("own-board-field"),
        longest: OwnTask::LONGEST_BOARD,
    };
    let presets: Vec<Markup> = BOARD_PRESETS.into_iter().map(preset_button).collect();
    let choice = view! {
        <div class="own-presets">{presets}</div>
        <div data-slot="board">{pad}</div>
    };
    let help = view! {
        <p class="own-note">
            {t!("own-board-help")}
            " "
            <a href=book::paths::LABORATORY target="_blank">{t!("own-board-laboratory")}</a>
        </p>
    };
    let content = vec![
        choice.into_markup(),
        field.line(&own.board),
        help.into_markup(),
    ];
    optional_part("board", t!("own-board"), !own.board.is_empty(), content)
}

fn preset_button((name, position): (Message, &'static str)) -> Markup {
    view! { <button type="button" data-own="preset" data-value=position>{t!(name)}</button> }
        .into_markup()
}

fn hint_part(own: &OwnTask) -> Markup {
    let field = TextField {
        name: "hint",
        label: t!("own-hint"),
        placeholder: t!("own-hint-placeholder"),
        longest: OwnTask::LONGEST_REMARK,
    };
    let content = vec![field.line(&own.hint)];
    optional_part("hint", t!("own-hint"), !own.hint.is_empty(), content)
}

fn solution_part(own: &OwnTask) -> Markup {
    let field = TextField {
        name: "solution",
        label: t!("own-solution"),
        placeholder: t!("own-solution-placeholder"),
        longest: OwnTask::LONGEST_TEXT,
    };
    let content = vec![field.area(&own.solution)];
    let is_open = !own.solution.is_empty();
    optional_part("solution", t!("own-solution"), is_open, content)
}

fn adders(own: &OwnTask) -> Markup {
    let opener = |part: &str, value: &str, words: String| {
        let button = adder("open", part.into(), words);
        let is_open = !value.is_empty();
        view! { <span data-opener=part.to_string() hidden=is_open>{button}</span> }.into_markup()
    };
    let buttons = vec![
        adder("snippets", String::new(), t!("own-formula")),
        adder("table", t!("own-table-sample"), t!("own-table")),
        opener("board", &own.board, t!("own-board")),
        adder("add-row", "mistakes".into(), t!("own-mistake")),
        opener("hint", &own.hint, t!("own-hint")),
        opener("solution", &own.solution, t!("own-solution")),
    ];
    view! { <div class="own-adders">{buttons}</div> }.into_markup()
}

fn preview_part(shown: Markup) -> Markup {
    let field = TextField {
        name: "tried",
        label: t!("own-try"),
        placeholder: t!("own-try"),
        longest: exercises::LONGEST_ANSWER,
    };
    view! {
        <div class="own-preview">
            <div data-slot="preview">{shown}</div>
            <div class="own-try">{field.line("")}<div data-slot="tried" role="status"></div></div>
        </div>
    }
    .into_markup()
}

fn footing(own: &OwnTask) -> Markup {
    let topic = |section: Section| {
        let is_chosen = own.section == Some(section);
        let title = Topic::Course(section).title();
        view! { <option value=section.name() selected=is_chosen>{title}</option> }.into_markup()
    };
    let topics: Vec<Markup> = Section::ALL.into_iter().map(topic).collect();
    view! {
        <p class="own-note" data-own-trouble="" role="status"></p>
        <div class="own-footing">
            <select data-field="section" aria-label=t!("own-topic")>
                <option value="">{t!("own-no-topic")}</option>
                {topics}
            </select>
            <button type="button" class="button" data-own="done">{t!("own-done")}</button>
        </div>
    }
    .into_markup()
}
