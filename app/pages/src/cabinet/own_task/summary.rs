//! A teacher's own task when it is not being edited.

use drafts::{AnswerKind, OwnTask};
use exercises::{AnswerOption, Marks, Task, sentences};
use i18n::t;
use leptos::prelude::*;
use widgets::tasks::task_diagram;

use crate::markup::{IntoMarkup, Markup};

/// With its key, or with what keeps it from being set.
pub fn summary(own: &OwnTask) -> Markup {
    let preview = own.preview();
    let task = &preview.task;
    let (class, note) = match preview.faults.first() {
        Some(fault) => ("own-fault", t!("own-unfinished", cause = &fault.words)),
        None => ("own-note", key_note(own, task)),
    };
    view! { <div class="own-summary">{statement(task)}<p class=class>{note}</p></div> }
        .into_markup()
}

fn key_note(own: &OwnTask, task: &Task) -> String {
    if own.kind == AnswerKind::Written {
        return t!("own-written-key");
    }
    let sign = if task.solution.is_per_cent {
        "\u{a0}%"
    } else {
        ""
    };
    t!("own-key", answer = task.shown_answer() + sign)
}

/// The text, the board and the options.
pub(super) fn statement(task: &Task) -> Markup {
    let prompt = &task.prompt;
    let mut parts = vec![prose(prompt.text.words())];
    if !prompt.pictures.is_empty() {
        let diagram = task_diagram(prompt, &Marks::default()).into_markup();
        parts.push(view! { <div class="own-diagram">{diagram}</div> }.into_markup());
    }
    if !prompt.options.is_empty() {
        let item = |option: &AnswerOption| view! { <li>{option.words()}</li> }.into_markup();
        let items: Vec<Markup> = prompt.options.iter().map(item).collect();
        parts.push(view! { <ol class="own-options">{items}</ol> }.into_markup());
    }
    parts.into_markup()
}

pub(super) fn worked_solution(task: &Task) -> Markup {
    if task.solution.worked.is_empty() {
        return Markup::new("");
    }
    let solution = prose(sentences(&task.solution.worked));
    view! {
        <p class="own-caption">{t!("own-solution")}</p>
        {solution}
    }
    .into_markup()
}

fn prose(markup: String) -> Markup {
    view! { <p class="own-prose" inner_html=markup></p> }.into_markup()
}
