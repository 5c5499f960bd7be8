//! A work as a teacher makes it: tasks from the bank and her own, with points and a scale.
//! A draft is plain data, which a browser, the database and a file all hold as the same JSON.

mod draft;
mod file;
mod own_task;
mod reading;
mod variant;

pub use draft::{BankTask, Draft, DraftTask, MOST_TASKS, MOST_VARIANTS, Source};
pub use file::BadDraft;
pub use own_task::{Fault, OwnTask};
pub use reading::chapters_to_read;
pub use variant::{Dealer, Unfinished};
