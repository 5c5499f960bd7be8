//! What the editor shows of a task while it is being typed.

use drafts::{AnswerKind, Fault, OwnTask, Preview};
use exercises::{LONGEST_ANSWER, Text, Verdict};
use i18n::t;
use leptos::prelude::*;
use serde::Deserialize;

use super::{
    board_pad::board_pad,
    summary::{statement, worked_solution},
};
use crate::markup::{IntoMarkup, Markup};

#[derive(Deserialize)]
pub struct Typed {
    pub task: OwnTask,
    /// An answer that the teacher tries as a pupil would.
    #[serde(default)]
    pub tried: String,
}

/// The script moves each slot's content into the editor's slot of that name.
pub fn preview_parts(typed: &Typed) -> Markup {
    let preview = typed.task.preview();
    let slot = |name: &'static str, content: Markup| {
        view! { <div data-slot=name>{content}</div> }.into_markup()
    };
    let mut parts = vec![
        slot("preview", pupils_view(&preview)),
        slot("forms", equal_forms(&typed.task, &preview)),
        slot("board", board_pad(&preview.task.prompt)),
        slot("tried", tried_answer(&preview, &typed.tried)),
    ];
    parts.extend(preview.faults.iter().map(fault));
    parts.into_markup()
}

fn fault(fault: &Fault) -> Markup {
    view! { <p data-fault=fault.field.to_string()>{fault.words.clone()}</p> }.into_markup()
}

/// Empty while there is nothing to show.
pub(super) fn pupils_view(preview: &Preview) -> Markup {
    let task = &preview.task;
    if task.prompt.text.words().is_empty() && task.prompt.pictures.is_empty() {
        return Markup::new("");
    }
    view! {
        <p class="own-caption">{t!("own-preview")}</p>
        {statement(task)}
        {worked_solution(task)}
    }
    .into_markup()
}

pub(super) fn equal_forms(own: &OwnTask, preview: &Preview) -> Markup {
    let words = if own.kind != AnswerKind::Number || !preview.has_key() {
        t!("own-number-examples")
    } else if !preview.equal_forms.is_empty() {
        t!("own-equal-forms", forms = preview.equal_forms.join("; "))
    } else if own.is_exam_form {
        t!("own-only-decimal")
    } else {
        t!("own-any-equal-form")
    };
    words.into_markup()
}

fn tried_answer(preview: &Preview, tried: &str) -> Markup {
    if tried.trim().is_empty() {
        return Markup::new("");
    }
    if !preview.has_key() {
        return reply("reply", t!("own-try-without-key"));
    }
    let response = preview.task.respond(tried);
    let answer = response.read_as;
    match response.verdict {
        Verdict::Right => reply("reply right", t!("answer-right", answer = answer)),
        Verdict::Unclear(cause) => reply("reply", t!(cause.message(), limit = LONGEST_ANSWER)),
        Verdict::Wrong | Verdict::Reversed => {
            let why = response.slip.map(|slip| &slip.why);
            let advice = why.or(preview.task.solution.hints.first());
            let advice = advice.map(Text::words).unwrap_or_default();
            let wrong = t!("answer-wrong", answer = answer);
            reply("reply wrong", format!("{wrong} {advice}"))
        }
    }
}

fn reply(class: &'static str, words: String) -> Markup {
    view! { <p class=class>{words}</p> }.into_markup()
}
