//! The builder's small controls.

use leptos::prelude::*;

use crate::{
    cabinet::icon::{Icon, icon},
    markup::{IntoMarkup, Markup},
};

/// `press` tells the script what to do.
pub(super) fn worded_button(
    class: &'static str,
    press: &'static str,
    sign: Option<Icon>,
    words: String,
) -> Markup {
    view! {
        <button type="button" class=class data-press=press>
            {sign.map(icon)}
            {words}
        </button>
    }
    .into_markup()
}

pub(super) fn icon_button(press: &'static str, sign: Icon, label: String) -> Markup {
    let title = label.clone();
    view! {
        <button type="button" class="builder-tool" data-press=press aria-label=label title=title>
            {icon(sign)}
        </button>
    }
    .into_markup()
}

/// An option of a list whose own label and behaviour the caller gives.
pub(super) fn option(value: String, words: String, is_chosen: bool) -> Markup {
    view! { <option value=value selected=is_chosen>{words}</option> }.into_markup()
}
