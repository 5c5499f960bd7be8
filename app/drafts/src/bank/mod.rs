//! The bank: a real task for each plot that a skill tells at each level.

mod finding;
mod plots;
mod task;
mod wording;

use std::{
    collections::{HashMap, VecDeque},
    sync::{Mutex, MutexGuard, OnceLock, PoisonError},
};

use exercises::{Skill, Task};
use search::Index;

pub use finding::Found;
use plots::{Plot, plots_of};
pub use wording::{TextPiece, pieces_of, plot_name};

use crate::BankTask;

/// Room for a few sheets of nothing but slow tasks.
const MOST_KEPT_TASKS: usize = 256;

/// It holds words, so each edition has its own. Every part is made when it is first needed,
/// in that thread's messages.
pub struct Bank {
    /// By the skill's name.
    plots: HashMap<&'static str, OnceLock<Vec<Plot>>>,
    /// One for each level.
    indexes: OnceLock<Vec<Index>>,
    /// The oldest first.
    slow_tasks: Mutex<VecDeque<KeptTask>>,
}

struct KeptTask {
    name: String,
    task: Task,
}

impl Default for Bank {
    fn default() -> Self {
        let unmade = |skill: Skill| (skill.name(), OnceLock::new());
        Self {
            plots: Skill::all().map(unmade).collect(),
            indexes: OnceLock::new(),
            slow_tasks: Mutex::default(),
        }
    }
}

impl Bank {
    /// The skills and levels take turns, so that the first few tasks show them all.
    pub fn tasks(&self, skills: &[Skill], level: Option<u8>) -> Vec<BankTask> {
        let mut lists = Vec::new();
        for level in levels(level) {
            for &skill in skills {
                let mut list: Vec<BankTask> = self.plots(skill, level).map(Plot::task).collect();
                // The levels often share their plots, and need not all begin with the same.
                let turn = usize::from(level - 1).min(list.len());
                list.rotate_left(turn);
                lists.push(list);
            }
        }
        in_turns(&lists)
    }

    /// The same as [`BankTask::task`], but a slow one is not made again at each edit of its sheet.
    pub fn made(&self, wanted: BankTask) -> Task {
        if !wanted.skill.is_slow() {
            return wanted.task();
        }
        let name = wanted.name();
        if let Some(kept) = self.kept().iter().find(|kept| kept.name == name) {
            return kept.task.clone();
        }
        let task = wanted.task();
        let mut kept = self.kept();
        if kept.len() >= MOST_KEPT_TASKS {
            kept.pop_front();
        }
        kept.push_back(KeptTask {
            name,
            task: task.clone(),
        });
        task
    }

    fn kept(&self) -> MutexGuard<'_, VecDeque<KeptTask>> {
        let kept = self.slow_tasks.lock();
        kept.unwrap_or_else(PoisonError::into_inner)
    }

    fn plots(&self, skill: Skill, level: u8) -> impl Iterator<Item = &Plot> {
        let plots = self.plots[skill.name()].get_or_init(|| plots_of(self, skill));
        plots.iter().filter(move |plot| plot.task().level == level)
    }
}

fn levels(only: Option<u8>) -> impl Iterator<Item = u8> {
    (1..=Skill::LEVELS).filter(move |&level| only.is_none_or(|only| only == level))
}

/// The first of each list, then the second of each, and so on.
fn in_turns<T: Copy>(lists: &[Vec<T>]) -> Vec<T> {
    let longest = lists.iter().map(Vec::len).max().unwrap_or(0);
    let mut mixed = Vec::new();
    for turn in 0..longest {
        mixed.extend(lists.iter().filter_map(|list| list.get(turn)));
    }
    mixed
}
