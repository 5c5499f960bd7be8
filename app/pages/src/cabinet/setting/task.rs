//! A task as it stands on a sheet and on a slide.

use exercises::{Kind, Task};
use i18n::t;
use leptos::prelude::*;

use crate::{
    cabinet::task_parts::{task_text, written_key},
    markup::{IntoMarkup, Markup},
};

/// Empty unless the task is a choice.
pub(super) fn options(task: &Task) -> Vec<Markup> {
    if task.prompt.kind != Kind::Choice {
        return Vec::new();
    }
    let options = task.prompt.options.iter();
    options
        .map(|option| view! { <span class="shown-option">{option.words()}</span>" " }.into_markup())
        .collect()
}

pub(super) fn answer(task: &Task) -> String {
    written_key(task).unwrap_or_else(|| t!("setting-marked-by-teacher"))
}

pub(super) fn working(task: &Task) -> Vec<Markup> {
    let steps = task.solution.worked.iter();
    steps.map(|step| task_text("working-step", step)).collect()
}
