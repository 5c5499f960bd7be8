//! Views that only the server draws, written out as HTML as soon as they are made.
//!
//! Leptos's own `AnyView` would bring streaming and DOM code for each view, which never runs here
//! and takes most of the compiler's time.

use leptos::{prelude::RenderHtml, tachys::html::InertElement};

/// Finished HTML, which a larger view can hold.
pub type Markup = InertElement;

pub(crate) trait IntoMarkup {
    fn into_markup(self) -> Markup;
}

impl<View: RenderHtml> IntoMarkup for View {
    fn into_markup(self) -> Markup {
        InertElement::new(self.to_html())
    }
}
