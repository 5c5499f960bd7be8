//! The review of a game, played here or opened from a file.

mod faults;
mod kept_file;
mod opener;
mod page;
mod plot;
mod report;
mod state;

pub use page::NardyReviewPage;
