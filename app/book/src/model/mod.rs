//! A book as plain, checked data.

mod book;
mod figure;
mod lesson;
mod page;

pub use self::{
    book::{Book, Images, Part, Term},
    figure::{
        Diagram, DotsDiagram, DotsLook, DotsPuzzle, DotsView, Figure, FigureKind, LabelledEvent,
        Milestone, NardyChoice, PipMethod, PuzzleReply, Slide, Tempting,
    },
    lesson::{Lesson, Step},
    page::{Block, Exercise, Generated, Heading, Page, Section, SectionClass},
};

/// Markup made by this crate, in which all of the author's text is escaped.
pub type Html = String;
