use exercises::{Skill, Task};
use serde::{Deserialize, Serialize};

use crate::Job;

/// One numbered variant of a worksheet. The same number makes the same tasks in every release.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct SheetVariant {
    /// Each task's skill, level and seed.
    pub tasks: Vec<(Skill, u8, u32)>,
    pub number: u32,
}

impl Job for SheetVariant {
    const NAME: &str = "tasks-sheet";
    type Answer = Vec<Task>;

    fn needs_network(&self) -> bool {
        self.tasks.iter().any(|task| task.0.needs_network())
    }

    fn run(self) -> Option<Vec<Task>> {
        let task = |(place, (skill, level, seed)): (u64, (Skill, u8, u32))| {
            skill.task(
                level,
                u64::from(self.number) << 48 | place << 32 | u64::from(seed),
            )
        };
        Some((0..).zip(self.tasks).map(task).collect())
    }
}
