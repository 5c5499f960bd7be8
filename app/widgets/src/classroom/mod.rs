//! A pupil's desk, and figures for a class in front of one screen.

mod class_tally;
mod desk;
mod desk_state;
mod desk_tasks;
mod desk_trials;
mod desk_words;
mod hand_poll;
mod tally;
mod tally_chart;
mod trials_state;
mod written_answer;

pub use class_tally::ClassTally;
pub use desk::PupilDesk;
pub use hand_poll::HandPoll;
