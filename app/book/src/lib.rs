//! Reads a content folder into a [`Book`] and recomputes what its text claims. `docs/content.md`
//! is the format.
//!
//! The modules are layers, and each may use only those listed before it. `tests/layers.rs` reads
//! this list and holds the code to it.
//!
//! 1. `built_in`: the content that comes with the program.
//! 2. `paths`: the addresses of the site's own pages.
//! 3. `limits`: how large and how deep content may be.
//! 4. `hash`: fingerprints of content.
//! 5. `problem`: what is wrong, where, and how it is printed.
//! 6. `engine_errors`: the engines' errors in Russian.
//! 7. `model`: a book as plain data.
//! 8. `folder`: a content folder's files, from a disk and to it.
//! 9. `source`: a text without its private comments, and with its formulas respelt.
//! 10. `claims`: what a text asserts, and the engines' answer to it.
//! 11. `reading`: one file's Markdown and TOML, and what they turn up.
//! 12. `directives`: fenced blocks to figures and tasks.
//! 13. `assembly`: whole files to pages, the glossary and messages; pages to parts.
//! 14. `checks`: what can be judged only when every file is read.
//! 15. `load`: all of it, in order.

mod assembly;
mod built_in;
mod checks;
mod claims;
mod directives;
mod engine_errors;
mod folder;
mod hash;
mod limits;
mod load;
mod model;
pub mod paths;
mod problem;
mod reading;
mod source;

pub use assembly::messages::built_in_messages;
pub use folder::{Files, write_copy};
pub use hash::fingerprint;
pub use load::{Checked, check, load};
pub use model::StatisticsFigure;
pub use model::{
    Block, Book, Catalog, ClassTrials, Diagram, DotsDiagram, DotsLook, DotsPuzzle, DotsView,
    Exercise, Figure, FigureKind, ForesightFigure, Generated, GraphsFigure, Heading, Html, Images,
    LabelledEvent, Lesson, Milestone, NardyChoice, OutcomesFigure, Page, Part, PipMethod, Purpose,
    PuzzleReply, ReplayMoment, ScriptedTurn, Section, SectionClass, Slide, Step, StrategyFigure,
    Tempting, Term, TrialsFigure,
};
pub use model::{EulerFigure, EventsFigure, GraphFact, TraceFigure, TreeFigure};
pub use model::{MovedAnchor, ReadingStep, SeriesFigure, Story, Stretch, WhyProblem};
pub use problem::Problems;
pub use reading::formula::{block as block_formula, inline as inline_formula};
