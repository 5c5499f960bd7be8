//! Plays as people write them: `24/18*/13 6/off(2)`.

mod read;
mod tokens;
mod write;

pub use read::BadPlay;
pub use write::PointNames;
