//! A task's text, picture and solution, with nothing to press.

use exercises::{Marks, Prompt, Task, Text};
use i18n::t;
use leptos::prelude::*;
use widgets::tasks::task_diagram;

use crate::{
    cabinet::task_parts::task_text,
    markup::{IntoMarkup, Markup},
};

pub(super) fn statement(prompt: &Prompt, marks: &Marks) -> Markup {
    let picture = task_diagram(prompt, marks).into_markup();
    vec![task_text("task-text", &prompt.text), picture].into_markup()
}

/// An answer as it was sent, in the words that the pupil saw.
pub(super) fn answer_words(prompt: &Prompt, typed: &str) -> String {
    match prompt.options.iter().find(|option| option.value == typed) {
        Some(option) => option.words(),
        None => prompt.field_text(typed),
    }
}

pub(super) fn solution(task: &Task) -> Markup {
    let key = &task.solution.answer;
    let answer = (!key.is_empty()).then(|| {
        let shown = if task.prompt.options.is_empty() {
            task.shown_answer()
        } else {
            answer_words(&task.prompt, key)
        };
        view! { <b>{t!("diary-key", answer = shown)}</b> }.into_markup()
    });
    let steps = task.solution.worked.iter();
    let steps: Vec<Markup> = steps.map(|step| task_text("diary-step", step)).collect();
    view! { <div class="diary-solution">{answer} {steps}</div> }.into_markup()
}

/// A line that says whether an answer is right, by a sign as well as by its colour.
pub(super) fn verdict(is_right: Option<bool>, words: String, why: Option<&Text>) -> Markup {
    let class = match is_right {
        Some(true) => "diary-verdict right",
        Some(false) => "diary-verdict wrong",
        None => "diary-verdict",
    };
    view! {
        <div class=class>
            <p>{words}</p>
            {why.map(|why| task_text("diary-step", why))}
        </div>
    }
    .into_markup()
}
