//! A class's commonest mistakes, and revision for those who made them.

mod example;

pub use example::ShownMistake;
pub(super) use example::{mistake_example, revision_address};
