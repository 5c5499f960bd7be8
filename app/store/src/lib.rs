//! Accounts, classes, work and games in SQLite. All SQL is here.

mod accounts;
mod answers;
mod backup;
mod classes;
mod copies;
mod drafts;
mod erasure;
mod file;
mod games;
mod handle;
mod mark_changes;
mod online;
mod participations;
mod players;
mod practice;
mod queries;
mod reports;
mod sessions;
mod settings;
mod terms;
mod timekeeping;
mod trials;
mod work_sources;
mod works;
mod writer;

pub use accounts::{Account, Login, Role, Secrets};
pub use backup::{backup, restore};
pub use copies::Copies;
pub use drafts::StoredDraft;
pub use file::{FileError, require_data, require_idle};
pub use games::LessonGame;
pub use handle::Store;
pub use online::{OnlineGame, PlayedGame};
pub use queries::{Db, Error, Result};
pub use timekeeping::ClockReading;
