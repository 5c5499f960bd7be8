//! Backgammon against a bot, or for two at one screen.
//!
//! `state` decides what each event does to the match, and `waiting` who is to act next. Neither
//! knows of the browser: `driver` joins them to the worker, the storage and the dice.

mod controls;
mod driver;
mod page;
mod saved_match;
mod settings;
mod state;
mod status;
mod storage;
mod waiting;

pub use page::NardyPlayPage;
pub(super) use storage::load_current_match;
