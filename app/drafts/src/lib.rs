//! A work as a teacher makes it: tasks from the bank and her own, with points and a scale.
//! A draft is plain data, which a browser, the database and a file all hold as the same JSON.

mod bad_draft;
mod bank;
mod batch;
mod copying;
mod draft;
mod edit;
mod estimate;
mod file;
mod limits;
mod link;
mod own_task;
mod reading;
mod scale;
mod setting;
mod typed_text;
mod variant;

pub use bad_draft::BadDraft;
pub use bank::{Bank, Found, TextPiece, pieces_of, plot_name};
pub use batch::{Batch, Portion};
pub use draft::{BankTask, Draft, DraftTask, MOST_TASKS, MOST_VARIANTS, Source};
pub use edit::{Edit, RefusedEdit, Removed};
pub use limits::{LARGEST_DRAFT, LONGEST_TITLE, MOST_MINUTES, MOST_POINTS};
pub use link::LONGEST_LINK;
pub use own_task::{
    AnswerKind, Fault, Field, ForeseenMistake, OwnOption, OwnTask, Preview, TaskFault,
};
pub use reading::chapters_to_read;
pub use scale::MarkRange;
pub use setting::{HIGHEST_WEIGHT, MOST_ATTEMPTS, Terms, Way};
pub use variant::Dealer;
