//! Accounts, classes, work and games in SQLite. All SQL is here.

mod accounts;
mod answers;
mod classes;
mod file;
mod games;
mod online;
mod players;
mod queries;
mod works;
mod writer;

pub use accounts::{Account, Role, Secrets};
pub use file::{FileError, backup, require_data, require_idle, restore};
pub use online::OnlineGame;
pub use queries::{Db, Error, Result};
pub use writer::Store;
