//! The making of a worksheet.

use exercises::Task;
use serde::{Deserialize, Serialize};

use crate::{Job, NewTask};

/// One numbered variant of a worksheet. The same number makes the same tasks in every release.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SheetVariant {
    pub tasks: Vec<NewTask>,
    pub number: u32,
}

impl Job for SheetVariant {
    const NAME: &str = "tasks-sheet";
    type Answer = Vec<Task>;

    fn needs_network(&self) -> bool {
        self.tasks.iter().any(|task| task.skill.needs_network())
    }

    fn run(self) -> Option<Vec<Task>> {
        let variant = u64::from(self.number);
        let mut tasks = Vec::new();
        for (place, task) in self.tasks.iter().enumerate() {
            // Each place of each variant has a seed of its own.
            let seed = (variant << 48) | ((place as u64) << 32) | u64::from(task.seed);
            tasks.push(task.skill.task(task.level, seed));
        }
        Some(tasks)
    }
}
