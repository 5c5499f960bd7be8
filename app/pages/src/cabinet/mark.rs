//! A mark as every page shows it. Each has a shape of its own, so colour is not the only sign.

use gradebook::{Entry, Mean};
use i18n::t;
use leptos::prelude::*;

use crate::markup::{IntoMarkup, Markup};

pub(super) fn mark(entry: Entry) -> Markup {
    match entry {
        Entry::Mark(mark) => {
            view! { <span class=format!("mark mark-{mark}")>{mark}</span> }.into_markup()
        }
        Entry::Absent => {
            view! { <span class="mark mark-absent">{t!("mark-absent")}</span> }.into_markup()
        }
    }
}

/// As in «4,25»; empty with no marks.
pub(super) fn mean_words(mean: Mean) -> String {
    match mean.hundredths() {
        Some(hundredths) => format!("{},{:02}", hundredths / 100, hundredths % 100),
        None => String::new(),
    }
}
