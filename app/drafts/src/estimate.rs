//! How long tasks take. These are guesses, not measurements, and the sheet says so.

use crate::{BankTask, Draft, DraftTask, Source};

const MINUTES_TO_READ: u32 = 1;
const MINUTES_FOR_OWN_TASK: u32 = 3;
const MINUTES_FOR_WRITTEN_ANSWER: u32 = 6;

impl BankTask {
    /// A minute more for each level.
    pub fn minutes(self) -> u32 {
        MINUTES_TO_READ + u32::from(self.level)
    }
}

impl DraftTask {
    pub fn minutes(&self) -> u32 {
        match &self.source {
            Source::Bank(task) => task.minutes(),
            Source::Own(task) if task.is_written() => MINUTES_FOR_WRITTEN_ANSWER,
            Source::Own(_) => MINUTES_FOR_OWN_TASK,
        }
    }
}

impl Draft {
    pub fn estimated_minutes(&self) -> u32 {
        self.tasks.iter().map(DraftTask::minutes).sum()
    }

    /// How many more tasks like its own would fit into its time.
    pub fn room_for_tasks(&self) -> u32 {
        let taken = self.estimated_minutes();
        let spare = u32::from(self.minutes).saturating_sub(taken);
        let count = self.tasks.len() as u32;
        (spare * count).checked_div(taken).unwrap_or(0)
    }
}
