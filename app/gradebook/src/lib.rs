//! A class's journal as plain data: terms, marks, means and the map of topics.
//! Time is passed in, and nothing here is stored or shown.

mod calendar;
mod entering;
mod journal;
mod marks;
mod mean;
mod mistakes;
mod new_year;
mod term_marks;
mod topic;
mod topic_map;

pub use calendar::{Calendar, Division, Period, SchoolYear, Span, Term, date_at, moved_to};
pub use entering::{CannotEnter, Entered};
pub use journal::{Journal, Retake, Standing};
pub use marks::{Cell, Column, Entry, Gradebook, MarkChange, MarkedWork};
pub use mean::{Mean, Proposal};
pub use mistakes::{LostPoints, Mistake, Mistakes, WrongAnswer};
pub use new_year::{ArchivedYear, Fate, OpenYear, keep_for_one, next_name};
pub use term_marks::{TermGrade, TermMark, TermMarks};
pub use topic::Topic;
pub use topic_map::{Practice, Share, TopicMap, WeakTopic};
