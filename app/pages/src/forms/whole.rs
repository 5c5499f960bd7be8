//! A whole form: where it posts, its one-time key, and what was typed if it was refused.

use std::sync::Arc;

use axum_extra::routing::TypedPath;
use leptos::prelude::*;

use super::{
    Field, ONE_TIME_KEY, Part, RefusedForm,
    context::{one_time_key, refused_form},
    hidden,
    parts::{button_class, render_all},
};
use crate::markup::{IntoMarkup, Markup};

pub(crate) struct Form {
    address: String,
    parts: Vec<Part>,
    has_key: bool,
    has_files: bool,
}

impl Form {
    pub(crate) fn new(path: &impl TypedPath, parts: Vec<Part>) -> Self {
        Self::posted_to(path.to_string(), parts)
    }

    /// For a form that several addresses share.
    pub(crate) fn posted_to(address: String, parts: Vec<Part>) -> Self {
        Self {
            address,
            parts,
            has_key: true,
            has_files: false,
        }
    }

    /// For a form inside a live snapshot, and for one that does no harm twice and must act
    /// each time, as signing in must.
    pub(crate) fn without_key(mut self) -> Self {
        self.has_key = false;
        self
    }

    /// An upload is only read, never stored, so it needs no key.
    pub(crate) fn with_files(mut self) -> Self {
        self.has_files = true;
        self.without_key()
    }

    pub(crate) fn is_refused(&self) -> bool {
        self.refused_post().is_some()
    }

    /// The refused post, if it came from this form and not from another on the page.
    fn refused_post(&self) -> Option<Arc<RefusedForm>> {
        let posted = refused_form()?;
        let is_own = posted.address == self.address
            && self
                .parts
                .iter()
                .any(|part| part.is_button_pressed_in(&posted))
            && !self.parts.iter().any(|part| part.contradicts(&posted));
        is_own.then_some(posted)
    }

    pub(crate) fn render(self) -> Markup {
        let posted = self.refused_post();
        let mut parts = self.parts;
        if self.has_key
            && let Some(key) = one_time_key()
        {
            parts.insert(0, hidden(Field::named(ONE_TIME_KEY), key));
        }
        let parts = render_all(parts, posted.as_deref());
        let address = self.address;
        let encoding = self.has_files.then_some("multipart/form-data");
        view! {
            <form class="choosers" method="post" action=address enctype=encoding>{parts}</form>
        }
        .into_markup()
    }
}

pub(crate) fn form(path: &impl TypedPath, parts: Vec<Part>) -> Markup {
    Form::new(path, parts).render()
}

/// A form that only asks for a page, with one box and a button.
pub(crate) fn query_form(
    path: &impl TypedPath,
    input: Part,
    words: String,
    is_primary: bool,
) -> Markup {
    let address = path.to_string();
    let input = input.render(None);
    view! {
        <form class="choosers" action=address>
            {input}
            <button class=button_class(is_primary)>{words}</button>
        </form>
    }
    .into_markup()
}
