//! The web server: routes, sessions, live streams, caching and export.

mod accounts;
mod app;
mod assets;
mod authoring;
mod chance;
mod chores;
mod classroom;
mod clock;
mod copies;
mod edition;
mod export;
mod forms;
mod hub;
mod lan;
mod listen;
mod online;
mod prepared;
mod public;
mod queues;
mod refusal;
mod render;
mod routes;
mod secrets;
mod snapshots;
mod steady_clock;
mod stop;
mod throttle;
mod visitor;

use std::sync::{Mutex, MutexGuard, PoisonError};

pub use accounts::new_recovery_code;
pub use app::Options;
pub use assets::{Asset, AssetSource, Compressed};
pub use chance::Chance;
pub use clock::Clock;
pub use export::export;
pub use listen::{Ready, ServeError, serve};
pub use routes::{Server, router};

/// Locks a mutex even after a panic: one failed request must not fail all that follow.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
