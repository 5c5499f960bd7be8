//! How large a draft may be.

use exercises::Skill;
use i18n::{Message, message};

use crate::{BadDraft, Draft, DraftTask, MOST_TASKS, MOST_VARIANTS, OwnTask, Source};

pub(crate) const MEGABYTE: usize = 1 << 20;
/// Bytes of JSON or of a file. A draft with every field full of the widest letters still fits.
pub const LARGEST_DRAFT: usize = 3 * MEGABYTE;
pub const LONGEST_TITLE: usize = 100;
pub const MOST_MINUTES: u16 = 240;
pub const MOST_POINTS: u8 = 20;
const LONGEST_LESSON_PATH: usize = 1000;
const HIGHEST_THRESHOLD: u8 = 100;

impl Draft {
    /// A teacher's own task may still be unfinished.
    pub fn check_limits(&self) -> Result<(), BadDraft> {
        if self.tasks.len() > MOST_TASKS {
            return Err(BadDraft::TooManyTasks(self.tasks.len()));
        }
        if is_longer(&self.title, LONGEST_TITLE) {
            return Err(BadDraft::LongTitle);
        }
        if !(1..=MOST_MINUTES).contains(&self.minutes) {
            return Err(BadDraft::Minutes);
        }
        if !(1..=MOST_VARIANTS).contains(&self.variants) {
            return Err(BadDraft::Variants);
        }
        if !self.thresholds.are_in_order() || self.thresholds.five > HIGHEST_THRESHOLD {
            return Err(BadDraft::Thresholds);
        }
        let lesson = self.lesson.as_deref().unwrap_or_default();
        if is_longer(lesson, LONGEST_LESSON_PATH) {
            return Err(BadDraft::Damaged);
        }
        for (number, task) in (1..).zip(&self.tasks) {
            task.check_limits().map_err(|cause| cause.in_task(number))?;
        }
        Ok(())
    }
}

impl DraftTask {
    fn check_limits(&self) -> Result<(), BadDraft> {
        if !(1..=MOST_POINTS).contains(&self.points) {
            return Err(BadDraft::Points);
        }
        match &self.source {
            Source::Bank(bank) if (1..=Skill::LEVELS).contains(&bank.level) => Ok(()),
            Source::Bank(_) => Err(BadDraft::Level),
            Source::Own(own) => own.check_limits(),
        }
    }
}

impl OwnTask {
    /// In characters, as are the others. Of the text, and of the solution.
    pub const LONGEST_TEXT: usize = 2000;
    pub const LONGEST_BOARD: usize = 1000;
    pub const LONGEST_NUMBER: usize = 40;
    pub const LONGEST_OPTION: usize = 100;
    /// Of the hint, and of each mistake's explanation.
    pub const LONGEST_REMARK: usize = 200;
    pub const MOST_OPTIONS: usize = 8;
    pub const MOST_MISTAKES: usize = 5;

    pub fn check_limits(&self) -> Result<(), BadDraft> {
        if self.options.len() > Self::MOST_OPTIONS {
            return Err(BadDraft::TooManyOptions(Self::MOST_OPTIONS));
        }
        if self.mistakes.len() > Self::MOST_MISTAKES {
            return Err(BadDraft::TooManyMistakes(Self::MOST_MISTAKES));
        }
        check_length(&self.text, message!("own-text"), Self::LONGEST_TEXT)?;
        check_length(&self.board, message!("own-board"), Self::LONGEST_BOARD)?;
        check_length(&self.answer, message!("own-answer"), Self::LONGEST_NUMBER)?;
        check_length(&self.hint, message!("own-hint"), Self::LONGEST_REMARK)?;
        check_length(&self.solution, message!("own-solution"), Self::LONGEST_TEXT)?;
        for option in &self.options {
            check_length(&option.text, message!("own-option"), Self::LONGEST_OPTION)?;
            check_length(&option.why, message!("own-why"), Self::LONGEST_REMARK)?;
        }
        for mistake in &self.mistakes {
            check_length(&mistake.answer, message!("own-wrong"), Self::LONGEST_NUMBER)?;
            check_length(&mistake.why, message!("own-why"), Self::LONGEST_REMARK)?;
        }
        Ok(())
    }
}

fn check_length(text: &str, name: Message, longest: usize) -> Result<(), BadDraft> {
    if is_longer(text, longest) {
        return Err(BadDraft::LongField { name, longest });
    }
    Ok(())
}

pub(crate) fn is_longer(text: &str, longest: usize) -> bool {
    text.chars().nth(longest).is_some()
}
