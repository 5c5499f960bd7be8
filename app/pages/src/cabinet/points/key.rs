//! The answers to check a sheet against.

use i18n::t;
use leptos::prelude::*;
use live::NumberedTask;

use crate::{
    cabinet::task_parts::written_key,
    markup::{IntoMarkup, Markup},
};

pub struct SheetKey {
    pub owner: KeyOwner,
    pub tasks: Vec<NumberedTask>,
}

pub enum KeyOwner {
    Variant(u8),
    /// By name. At desks, each has tasks of his own.
    Pupil(String),
}

pub fn key_list(key: &SheetKey) -> Markup {
    let owner = match &key.owner {
        KeyOwner::Variant(number) => t!("points-key-variant", number = *number),
        KeyOwner::Pupil(name) => name.clone(),
    };
    let lines: Vec<Markup> = key.tasks.iter().map(key_line).collect();
    let none = lines
        .is_empty()
        .then(|| view! { <p class="notes">{t!("points-key-none")}</p> });
    view! {
        <p class="chip blue" data-key-owner="">{owner}</p>
        <ol class="key-list">{lines}</ol>
        {none.into_markup()}
    }
    .into_markup()
}

fn key_line(numbered: &NumberedTask) -> Markup {
    let answer = written_key(&numbered.task).unwrap_or_else(|| t!("points-key-written"));
    view! {
        <li data-task=numbered.number.to_string()>
            <span>{numbered.number + 1}</span>
            <b>{answer}</b>
        </li>
    }
    .into_markup()
}
