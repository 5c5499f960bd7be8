//! The editor's fields for each kind of answer. The styles show those of the chosen kind.

use drafts::{AnswerKind, ForeseenMistake, OwnOption, OwnTask};
use i18n::t;
use leptos::prelude::*;

use super::controls::{TextField, adder, fault_line, pressed, remover};
use crate::markup::{IntoMarkup, Markup};

const KINDS: [AnswerKind; 3] = [AnswerKind::Number, AnswerKind::Choice, AnswerKind::Written];
/// Empty rows that a new choice starts with.
const FIRST_OPTIONS: usize = 3;

/// As in the task's JSON.
pub(super) fn kind_name(kind: AnswerKind) -> &'static str {
    match kind {
        AnswerKind::Number => "number",
        AnswerKind::Choice => "choice",
        AnswerKind::Written => "written",
    }
}

pub(super) fn answer_fields(own: &OwnTask, equal_forms: Markup) -> Markup {
    let kind_button = |kind: AnswerKind| {
        let name = kind_name(kind);
        let is_pressed = pressed(kind == own.kind);
        view! {
            <button type="button" data-own="kind" data-value=name aria-pressed=is_pressed>
                {t!("own-kind", kind = name)}
            </button>
        }
        .into_markup()
    };
    let kinds: Vec<Markup> = KINDS.into_iter().map(kind_button).collect();
    view! {
        <div class="switch" role="group" aria-label=t!("own-kinds")>{kinds}</div>
        <div data-for="number">{number_field(own, equal_forms)}{mistakes(own)}</div>
        <div data-for="choice" data-place="options">{options(own)}</div>
        <p data-for="written" class="own-note">{t!("own-written-note")}</p>
    }
    .into_markup()
}

fn number_field(own: &OwnTask, equal_forms: Markup) -> Markup {
    let field = TextField {
        name: "answer",
        label: t!("own-answer"),
        placeholder: String::new(),
        longest: OwnTask::LONGEST_NUMBER,
    };
    view! {
        <div data-place="answer">
            <div class="own-number">
                <label>{t!("own-answer")}{field.line(&own.answer)}</label>
                <p class="own-note" data-slot="forms">{equal_forms}</p>
            </div>
            {fault_line()}
            <label class="own-check">
                <input type="checkbox" data-field="is_exam_form" checked=own.is_exam_form />
                {t!("own-exam-form")}
            </label>
        </div>
    }
    .into_markup()
}

/// The script copies `blank` for each new row.
fn list(name: &'static str, most: usize, rows: Vec<Markup>, blank: Markup) -> Markup {
    view! {
        <div class="own-rows" data-list=name data-most=most.to_string()>{rows}</div>
        <template data-blank=name>{blank}</template>
    }
    .into_markup()
}

fn mistakes(own: &OwnTask) -> Markup {
    let rows = own.mistakes.iter().map(mistake_row).collect();
    let blank = mistake_row(&ForeseenMistake::default());
    list("mistakes", OwnTask::MOST_MISTAKES, rows, blank)
}

fn why_field(why: &str, placeholder: String) -> Markup {
    let field = TextField {
        name: "why",
        label: t!("own-why"),
        placeholder,
        longest: OwnTask::LONGEST_REMARK,
    };
    field.line(why)
}

fn mistake_row(mistake: &ForeseenMistake) -> Markup {
    let answer = TextField {
        name: "answer",
        label: t!("own-wrong"),
        placeholder: t!("own-wrong"),
        longest: OwnTask::LONGEST_NUMBER,
    };
    row(vec![
        view! { <span class="own-cross" aria-hidden="true"></span> }.into_markup(),
        answer.line(&mistake.answer),
        remover("remove-row", t!("own-remove-mistake")),
        why_field(&mistake.why, t!("own-why-placeholder")),
    ])
}

fn options(own: &OwnTask) -> Markup {
    let blank = || option_row(&OwnOption::default());
    let mut rows: Vec<Markup> = own.options.iter().map(option_row).collect();
    if rows.is_empty() {
        rows.resize_with(FIRST_OPTIONS, blank);
    }
    let parts = vec![
        view! { <p class="own-note">{t!("own-options-note")}</p> }.into_markup(),
        list("options", OwnTask::MOST_OPTIONS, rows, blank()),
        fault_line(),
        adder("add-row", "options".into(), t!("own-another-option")),
    ];
    parts.into_markup()
}

fn option_row(option: &OwnOption) -> Markup {
    let text = TextField {
        name: "text",
        label: t!("own-option"),
        placeholder: t!("own-option"),
        longest: OwnTask::LONGEST_OPTION,
    };
    let mark = view! {
        <button
            type="button"
            class="own-right"
            data-own="right"
            aria-label=t!("own-right-option")
            aria-pressed=pressed(option.is_right)
        ></button>
    };
    row(vec![
        mark.into_markup(),
        text.line(&option.text),
        remover("remove-row", t!("own-remove-option")),
        why_field(&option.why, t!("own-option-why-placeholder")),
    ])
}

fn row(parts: Vec<Markup>) -> Markup {
    view! { <div class="own-row" data-place="row">{parts}{fault_line()}</div> }.into_markup()
}
