//! A class's journal as plain data: terms, marks, means and the map of topics.
//! Time is passed in, and nothing here is stored or shown.

mod calendar;
mod diary;
mod marks;
mod mean;
mod own_work;
mod round;
mod term_marks;
mod new_year;
mod topic;
mod topic_map;

pub use calendar::{Calendar, Division, Period, SchoolYear, Span, Term};
pub use diary::Diary;
pub use marks::{Cell, Column, Entry, Gradebook, MarkChange, MarkedWork};
pub use mean::{Mean, Proposal};
pub use own_work::{OwnWork, OwnRecord, OwnStatus};
pub use round::{RoundPlan, Finish, NoTry, Round, TASKS_IN_A_ROUND, Tally};
pub use term_marks::{TermGrade, TermMark, TermMarks};
pub use new_year::{ArchivedYear, Fate, OpenYear, keep_for_one, next_name};
pub use topic::Topic;
pub use topic_map::{Practice, Share, TopicMap};
