//! Small line icons. They only decorate, so each needs words beside it.

use leptos::prelude::*;

use crate::markup::{IntoMarkup, Markup};

/// An outline on a square of 20 by 20.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Icon(&'static str);

impl Icon {
    pub const BOOK: Self = Self("M10 5.5C8 4 5.5 4 2.5 4v11.5c3 0 5.5 0 7.5 1.5 2-1.5 4.5-1.5 7.5-1.5V4c-3 0-5.5 0-7.5 1.5V17");
    pub const CHECK: Self = Self("m4 10.5 4 4 8-9");
    pub const CLOCK: Self = Self("M10 3a7 7 0 1 0 0 14 7 7 0 0 0 0-14zm0 3.5V10l2.5 2");
    pub const CROSS: Self = Self("m5 5 10 10M15 5 5 15");
    pub const DIE: Self = Self("M5.5 3h9Q17 3 17 5.5v9q0 2.5-2.5 2.5h-9Q3 17 3 14.5v-9Q3 3 5.5 3zM7 7h.1M10 10h.1M13 13h.1");
    pub const DOWN: Self = Self("m5.5 8 4.5 4.5L14.5 8");
    pub const HOME: Self = Self("M2.5 9.5 10 3l7.5 6.5M4.5 8v9h11V8");
    pub const PENCIL: Self = Self("m3 17 1-4 9.5-9.5 3 3L7 16zm8.5-11.5 3 3");
    pub const PEOPLE: Self = Self("M7.5 3.5a3 3 0 1 0 0 6 3 3 0 0 0 0-6zM2 17c0-6 11-6 11 0M13.5 4c3 .5 3 4.5 0 5m1.5 3.5c2 .7 3 2.2 3 4.5");
    pub const PLUS: Self = Self("M10 4v12M4 10h12");
    pub const PRINTER: Self = Self("M6 7V3h8v4M6 14H3V7h14v7h-3M6 11h8v6H6z");
    pub const SCREEN: Self = Self("M3 4h14v9.5H3zm7 9.5V17m-3.5 0h7");
    pub const SEARCH: Self = Self("M9 3.5a5.5 5.5 0 1 0 0 11 5.5 5.5 0 0 0 0-11zm4 9.5 4 4");
    pub const SEND: Self = Self("M17 3 3 8.5l6 2.5 2.5 6zl-8 8");
    pub const SHARE: Self = Self("M10 12.5V3M6.5 6 10 2.5 13.5 6M4 10v7h12v-7");
    pub const SHEET: Self = Self("M4.5 2.5h7l4 4v11h-11zM7.5 10h5m-5 3.5h3.5");
    pub const TABLE: Self = Self("M3 3.5h14v13H3zM3 8h14M3 12.2h14M7.5 3.5v13");
    pub const UP: Self = Self("M5.5 12 10 7.5l4.5 4.5");
}

pub(super) fn icon(Icon(outline): Icon) -> Markup {
    view! {
        <svg class="icon" viewBox="0 0 20 20" aria-hidden="true">
            <path d=outline></path>
        </svg>
    }
    .into_markup()
}

/// A link with an icon before its words.
pub(super) fn icon_link(
    class: &'static str,
    sign: Icon,
    words: String,
    address: impl ToString,
) -> Markup {
    let address = address.to_string();
    view! { <a class=class href=address>{icon(sign)}{words}</a> }.into_markup()
}
