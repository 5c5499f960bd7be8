//! A class's journal as plain data: terms, marks, means and the map of topics.
//! Time is passed in, and nothing here is stored or shown.

mod calendar;
mod countdown;
mod course;
mod diary;
mod entering;
mod holdup;
mod journal;
mod make_up;
mod marks;
mod mean;
mod mistakes;
mod new_year;
mod own_work;
mod points;
mod revision;
mod round;
mod standing;
mod term_marks;
mod topic;
mod topic_map;
mod unfinished;

pub use calendar::{Calendar, Division, Period, SchoolYear, Span, Term, date_at, moved_to};
pub use countdown::{Countdown, is_start_of_year};
pub use course::{ChosenLesson, CourseLesson, YearMap, main_topic};
pub use diary::Diary;
pub use entering::{CannotEnter, Entered};
pub use holdup::Holdup;
pub use journal::{Journal, Retake, TermStanding};
pub use make_up::MakeUpStanding;
pub use marks::{Cell, Column, Entry, Gradebook, MarkChange, MarkedWork};
pub use mean::{Mean, Proposal};
pub use mistakes::{LostPoints, Mistake, Mistakes, WrongAnswer};
pub use new_year::{ArchivedYear, Fate, OpenYear, keep_for_one, next_name};
pub use own_work::{OwnRecord, OwnStatus, OwnWork};
pub use points::{BadFilling, Filling, RowState, Slot, variants};
pub use revision::Drill;
pub use round::{Finish, NoTry, Round, RoundPlan, TASKS_IN_A_ROUND, Tally};
pub use standing::{HandIns, Phase, Progress, Standing, Waiting};
pub use term_marks::{TermGrade, TermMark, TermMarks};
pub use topic::Topic;
pub use topic_map::{Practice, Share, TopicMap, WeakTopic};
