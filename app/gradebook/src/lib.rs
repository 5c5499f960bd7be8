//! A class's journal as plain data: terms, marks, means and the map of topics.
//! Time is passed in, and nothing here is stored or shown.

mod calendar;
mod countdown;
mod course;
mod holdup;
mod make_up;
mod marks;
mod mean;
mod mistakes;
mod points;
mod revision;
mod term_marks;
mod new_year;
mod standing;
mod topic;
mod topic_map;

pub use countdown::{Countdown, is_start_of_year};
pub use course::{ChosenLesson, CourseLesson, YearMap, main_topic};
pub use holdup::Holdup;
pub use calendar::{Calendar, Division, Period, SchoolYear, Span, Term};
pub use make_up::MakeUpStanding;
pub use marks::{Cell, Column, Entry, Gradebook, MarkChange, MarkedWork};
pub use mean::{Mean, Proposal};
pub use mistakes::{LostPoints, Mistake, Mistakes, WrongAnswer};
pub use points::{BadFilling, Filling, RowState, Slot, variants};
pub use revision::Drill;
pub use term_marks::{TermGrade, TermMark, TermMarks};
pub use new_year::{ArchivedYear, Fate, OpenYear, keep_for_one, next_name};
pub use standing::{HandIns, Phase, Progress, Standing, Waiting};
pub use topic::Topic;
pub use topic_map::{Practice, Share, TopicMap};
