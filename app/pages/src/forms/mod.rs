//! Forms, and the few pieces that the pages round them are made of.
//!
//! A form posts a [`Command`] to a typed path. The page builds its buttons and fields from the
//! command's type and the handler reads the same type, so the two cannot drift apart.

mod blocks;
mod command;
mod context;
mod parts;
mod whole;

pub(crate) use blocks::{
    anchor, card, complaint, copyable, details, escaped, folded, link, row, table, text,
};
pub use command::{ACTION, Command, Field, PostedFields};
pub(crate) use command::{action_of, field};
pub use context::{FormContext, ONE_TIME_KEY, RefusedForm};
pub(crate) use context::{refusal, typed};
pub(crate) use parts::{
    Choice, InputKind, Part, button, content, folded_parts, hidden, hidden_fields, input,
    primary_button, row_of_parts, select, text_area, toggle_button,
};
pub(crate) use whole::{Form, form, query_form};
