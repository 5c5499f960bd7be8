//! The builder's small controls, and the signs on them.

use leptos::prelude::*;

use crate::markup::{IntoMarkup, Markup};

/// A line on a square of 24.
#[derive(Clone, Copy)]
pub(super) struct Icon(&'static str);

impl Icon {
    pub(super) const CROSS: Self = Self("M6 6l12 12M18 6L6 18");
    pub(super) const DIE: Self = Self(
        "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3z\
         M8.5 8.5h.4M11.8 12h.4M15.1 15.5h.4",
    );
    pub(super) const DOWN: Self = Self("M12 5v14M6 13l6 6 6-6");
    pub(super) const GRIP: Self = Self("M9 6h.5M15 6h.5M9 12h.5M15 12h.5M9 18h.5M15 18h.5");
    pub(super) const LENS: Self = Self("M17 10.5a6.5 6.5 0 1 1-13 0 6.5 6.5 0 0 1 13 0zM15.5 15.5L20 20");
    pub(super) const MINUS: Self = Self("M6 12h12");
    pub(super) const PENCIL: Self = Self("M4 20l1-4L16 5l3 3L8 19zM14 7l3 3");
    pub(super) const PLANE: Self = Self("M21 3L3 10l7 4 4 7zM21 3L10 14");
    pub(super) const PLUS: Self = Self("M12 5v14M5 12h14");
    pub(super) const PRINTER: Self = Self("M7 8V3h10v5M7 17H4V8h16v9h-3M7 13h10v8H7z");
    pub(super) const SCREEN: Self = Self("M3 4h18v12H3zM12 16v4M8 20h8");
    pub(super) const SHARE: Self = Self("M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2");
    pub(super) const TICK: Self = Self("M5 13l4 4L19 7");
    pub(super) const UP: Self = Self("M12 19V5M6 11l6-6 6 6");

    pub(super) fn drawn(self) -> Markup {
        view! {
            <svg class="builder-icon" viewBox="0 0 24 24" aria-hidden="true">
                <path d=self.0 />
            </svg>
        }
        .into_markup()
    }
}

/// `press` tells the script what to do.
pub(super) fn worded_button(
    class: &'static str,
    press: &'static str,
    icon: Option<Icon>,
    words: String,
) -> Markup {
    view! {
        <button type="button" class=class data-press=press>
            {icon.map(Icon::drawn)}
            {words}
        </button>
    }
    .into_markup()
}

pub(super) fn icon_button(press: &'static str, icon: Icon, label: String) -> Markup {
    let title = label.clone();
    view! {
        <button type="button" class="builder-tool" data-press=press aria-label=label title=title>
            {icon.drawn()}
        </button>
    }
    .into_markup()
}

/// An option of a list whose own label and behaviour the caller gives.
pub(super) fn option(value: String, words: String, is_chosen: bool) -> Markup {
    view! { <option value=value selected=is_chosen>{words}</option> }.into_markup()
}
