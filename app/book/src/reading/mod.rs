//! One file's Markdown and TOML, and what they turn up: problems, claims, links and images.

mod drawing;
mod fields;
pub(crate) mod formula;
pub(crate) mod habits;
pub(crate) mod html;
mod image;
mod link;
pub(crate) mod markdown_slips;
mod printed_markup;
pub(crate) mod prose;
mod reader;
mod toml_slips;

pub(crate) use fields::{Field, Fields};
pub(crate) use reader::{Reader, Readers, Terms, is_id};
