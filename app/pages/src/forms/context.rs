//! What the forms of a page know of the request that it is made for.
//!
//! Cached pages and live snapshots are made with no such context, so their forms carry no key.

use std::sync::Arc;

use i18n::Message;
use leptos::prelude::*;

use super::{Field, PostedFields, complaint};
use crate::markup::{IntoMarkup, Markup};

/// The hidden field by which the server knows a repeat of a post from a second press.
pub const ONE_TIME_KEY: &str = "once";

#[derive(Clone)]
pub struct FormContext {
    /// Random, and new for each page.
    pub one_time_key: String,
    pub refused: Option<Arc<RefusedForm>>,
}

/// A post that was refused, and whose page is being shown again.
pub struct RefusedForm {
    /// Where it was posted.
    pub address: String,
    pub fields: PostedFields,
    pub complaint: Message,
}

impl FormContext {
    /// Makes a page whose forms see this context.
    pub fn render(self, page: impl FnOnce() -> Markup) -> Markup {
        Owner::new().with(|| {
            provide_context(self);
            page()
        })
    }
}

impl RefusedForm {
    pub(super) fn value(&self, name: &str) -> Option<&str> {
        self.fields.get(name).map(String::as_str)
    }
}

pub(super) fn one_time_key() -> Option<String> {
    Some(use_context::<FormContext>()?.one_time_key)
}

pub(super) fn refused_form() -> Option<Arc<RefusedForm>> {
    use_context::<FormContext>()?.refused
}

/// The complaint about a refused form, or nothing.
pub(crate) fn refusal() -> Markup {
    refused_form()
        .map(|form| complaint(form.complaint))
        .into_markup()
}

/// What a refused form had in a field of this name, whichever form it was.
pub(crate) fn typed(field: Field) -> String {
    match refused_form() {
        Some(form) => form.value(field.name()).unwrap_or_default().into(),
        None => String::new(),
    }
}
