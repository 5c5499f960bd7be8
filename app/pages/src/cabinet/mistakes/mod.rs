//! A class's commonest mistakes, and revision for those who made them.

mod example;
mod list;
mod revision;

pub use example::ShownMistake;
pub(super) use example::{mistake_example, revision_address};
pub use list::{ClassMistakes, ShownLoss, mistakes};
pub use revision::{
    Revision, RevisionAction, RevisionForm, RevisionQuery, RevisionSubject, no_revision, revision,
};
