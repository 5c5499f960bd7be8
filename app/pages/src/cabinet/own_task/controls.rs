//! The editor's fields and buttons. They have no names: its script reads them by `data-field`.

use exercises::escape;
use i18n::t;
use leptos::prelude::*;

use crate::markup::{IntoMarkup, Markup};

pub(super) struct TextField {
    /// As in the task's JSON.
    pub(super) name: &'static str,
    pub(super) label: String,
    pub(super) placeholder: String,
    pub(super) longest: usize,
}

impl TextField {
    pub(super) fn line(self, value: &str) -> Markup {
        view! {
            <input
                type="text"
                autocomplete="off"
                data-field=self.name
                aria-label=self.label
                placeholder=self.placeholder
                maxlength=self.longest.to_string()
                value=value.to_string()
            />
        }
        .into_markup()
    }

    pub(super) fn area(self, value: &str) -> Markup {
        // A browser drops the first line break of a text area.
        let content = format!("\n{}", escape(value));
        view! {
            <textarea
                rows="3"
                data-field=self.name
                aria-label=self.label
                placeholder=self.placeholder
                maxlength=self.longest.to_string()
                inner_html=content
            ></textarea>
        }
        .into_markup()
    }
}

/// A quiet button with a plus. The script knows `action`, and gives it `value`.
pub(super) fn adder(action: &'static str, value: String, words: String) -> Markup {
    view! {
        <button type="button" class="own-add" data-own=action data-value=value>{words}</button>
    }
    .into_markup()
}

pub(super) fn remover(action: &'static str, label: String) -> Markup {
    view! { <button type="button" class="own-remove" data-own=action aria-label=label></button> }
        .into_markup()
}

/// Where the script names the fault of the fields beside it.
pub(super) fn fault_line() -> Markup {
    view! { <p class="own-fault" role="status"></p> }.into_markup()
}

/// A part that most tasks do without. It is folded away until it has a value.
pub(super) fn optional_part(
    name: &'static str,
    title: String,
    is_open: bool,
    content: Vec<Markup>,
) -> Markup {
    let remove = remover("close", t!("own-remove-part", name = &title));
    view! {
        <div class="own-part" data-part=name data-place=name hidden=!is_open>
            <div class="own-part-head"><span>{title}</span>{remove}</div>
            {content}
            {fault_line()}
        </div>
    }
    .into_markup()
}

pub(super) fn pressed(is_pressed: bool) -> &'static str {
    if is_pressed { "true" } else { "false" }
}
