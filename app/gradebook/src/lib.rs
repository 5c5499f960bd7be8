//! A class's journal as plain data: terms, marks, means and the map of topics.
//! Time is passed in, and nothing here is stored or shown.

mod calendar;
mod countdown;
mod course;
mod holdup;
mod marks;
mod mean;
mod new_year;
mod standing;
mod topic;
mod topic_map;

pub use calendar::{Calendar, Division, Period, SchoolYear, Term};
pub use countdown::{Countdown, is_start_of_year};
pub use course::{ChosenLesson, CourseLesson, YearMap, main_topic};
pub use holdup::Holdup;
pub use marks::{Cell, Column, Entry, Gradebook, MarkChange, MarkedWork};
pub use mean::{Mean, Proposal};
pub use new_year::{ArchivedYear, Fate, OpenYear, keep_for_one, next_name};
pub use standing::{HandIns, Phase, Progress, Standing, Waiting};
pub use topic::Topic;
pub use topic_map::{Practice, Share, TopicMap};
