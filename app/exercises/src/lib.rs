//! Tasks and the grading of answers.
//!
//! A [`Task`] is written by an author or made by a [`Skill`] from a seed. An answer is read as
//! people type it and graded with exact fractions, and a known mistake is named.

mod answer;
mod progress;
mod skills;
mod task;

pub use answer::{BadKey, Fraction, Graded, Key, Kind, Odds, Unclear, Verdict};
pub use progress::{BadProgress, Progress, Standing};
pub use skills::{Mistake, Skill, UnknownSkill, count_task, fault_message, printed_throws};
pub use task::{
    AnswerOption, Arrow, Cells, DotsScene, LineLabel, Marks, NardyScene, Phrase, Picture, Prompt,
    Response, Slip, Solution, Struck, Tag, Task, Text, sentences,
};

/// The most characters in a typed answer.
pub const LONGEST_ANSWER: usize = 200;
