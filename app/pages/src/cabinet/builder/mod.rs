//! The bank of tasks and the builder.
//!
//! The page has two panes: the *shelf*, which is the chosen part of the bank, and the *sheet*,
//! which is the draft. A script asks for each of them anew as it changes.

mod card;
mod catalogue;
mod controls;
mod page;
mod paths;
mod query;
mod sheet;
mod sheet_head;
mod sheet_task;
mod shelf;
mod story;
mod tools;
mod works;

pub use card::{card, own_name};
pub use page::teachers_page;
pub(crate) use page::{links_to_copy, public_page};
pub use paths::{
    CardPath, DraftCommand, EditPath, GuestEditPath, GuestShelfPath, ShelfPath, SignedInPath,
};
pub use query::{BankQuery, MOST_CARDS};
pub use sheet::{Keeper, Sheet, Stored, sheet};
pub use shelf::shelf;
pub use works::{DraftSummary, MOST_DRAFTS, SetWork, Works, works};
