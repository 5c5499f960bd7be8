//! Reads a content folder into a [`Book`] and recomputes what its text claims. `docs/content.md` is the format.

mod address;
mod best_play;
mod built_in;
mod claim;
mod copy;
mod directive;
mod dots_directive;
mod dots_functions;
mod expression;
mod fields;
mod figure;
mod files;
mod formula;
mod functions;
mod glossary;
mod image;
mod lesson;
mod link;
mod load;
mod markdown_slips;
mod messages;
mod model;
mod page;
pub mod paths;
mod problem;
mod prose;
mod question;
mod race_functions;
mod reader;
mod toml_slips;
mod verify;

pub use copy::write_copy;
pub use figure::{
    Diagram, DotsDiagram, DotsLook, Exercise, Figure, FigureKind, Generated, Milestone, PipMethod,
    Tempting,
};
pub use files::Files;
pub use image::Images;
pub use lesson::{Lesson, Step};
pub use load::{Checked, check, load};
pub use messages::built_in_messages;
pub use model::{Block, Book, Heading, Html, Page, Part, Section, Term};
pub use problem::Problems;

/// A hash for telling versions apart within one release.
pub fn fingerprint(value: impl std::hash::Hash) -> u64 {
    std::hash::BuildHasher::hash_one(
        &std::hash::BuildHasherDefault::<std::hash::DefaultHasher>::default(),
        value,
    )
}
