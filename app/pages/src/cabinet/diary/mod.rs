//! A pupil's own page: what is due, his marks, and what to practise.

mod class_code;
pub mod commands;
mod entrance;
mod frame;
mod home;
mod marks;
pub mod paths;
mod practice;
mod review;
mod task_parts;
mod topics;
mod works;

use live::{Class, Millis, Pupil};

pub use class_code::{Invitation, class_code};
pub use entrance::{card_form, recognised};
pub(super) use frame::{guard, way_back};
pub use home::home;
pub use marks::{TermReport, marks};
pub use practice::{Hindrance, Practising, Retry, practice};
pub use review::{Review, ReviewedAnswer, ReviewedTask, review};
pub use topics::topics;

use super::paths::DeskPath;

/// A pupil who is signed in to his page.
#[derive(Clone)]
pub struct Visit {
    pub class: Class,
    pub pupil: Pupil,
    /// Where he is signed in to work.
    pub desks: Vec<DeskPath>,
    /// When the session ends at a shared computer; `None` on his own device.
    pub ends: Option<Millis>,
    pub now: Millis,
}
