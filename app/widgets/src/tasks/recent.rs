//! New numbers that are really new: another seed can make a task that the reader has just had.

use exercises::Task;
use jobs::NewTask;
use leptos::prelude::*;

use crate::ui::{JobState, ask_worker};

/// Every level has more tasks than this, so a new one is always found.
const REMEMBERED: usize = 15;

struct Seen {
    source: NewTask,
    task: Task,
}

/// The tasks that were shown last, the oldest first.
#[derive(Default)]
pub(super) struct RecentTasks {
    seen: Vec<Seen>,
}

impl RecentTasks {
    pub(super) fn add(&mut self, source: NewTask, task: Task) {
        self.seen.retain(|seen| seen.source != source);
        if self.seen.len() == REMEMBERED {
            self.seen.remove(0);
        }
        self.seen.push(Seen { source, task });
    }

    /// Coming back to the very same seed is no repeat.
    fn is_repeat(&self, source: NewTask, task: &Task) -> bool {
        self.seen
            .iter()
            .any(|seen| seen.source != source && seen.task.is_same_as(task))
    }
}

/// Has the worker make `wanted`. A repeat is held back, and `on_repeat` is told what to want instead.
pub(super) fn ask_unseen_task(
    wanted: Signal<Option<NewTask>>,
    recent: StoredValue<RecentTasks>,
    on_repeat: Callback<NewTask>,
) -> Signal<JobState<Task>> {
    let made: Signal<JobState<Task>> = ask_worker(move || wanted.get());
    Effect::new(move || {
        let Some(source) = wanted.get() else {
            return;
        };
        let Some(task) = made.get().done() else {
            return;
        };
        let is_repeat = recent.read_value().is_repeat(source, &task);
        if is_repeat {
            let seed = source.seed.wrapping_add(1);
            on_repeat.run(NewTask { seed, ..source });
        } else {
            recent.write_value().add(source, task);
        }
    });
    Signal::derive(move || {
        let state = made.get();
        if let Some(source) = wanted.get()
            && let JobState::Done(task) = &state
            && recent.read_value().is_repeat(source, task)
        {
            return JobState::Working;
        }
        state
    })
}

#[cfg(test)]
mod tests {
    use exercises::Skill;

    use super::*;

    /// Seeds 2 and 3 both ask for a five, and 4 for a double.
    fn probability(seed: u32) -> Seen {
        let skill: Skill = "probability".parse().unwrap();
        Seen {
            source: NewTask {
                skill,
                level: 1,
                seed,
            },
            task: skill.task(1, seed.into()),
        }
    }

    #[test]
    fn another_seed_with_the_same_problem_is_a_repeat() {
        let mut recent = RecentTasks::default();
        let Seen { source, task } = probability(2);
        recent.add(source, task);
        let repeats = [2, 3, 4].map(|seed| {
            let next = probability(seed);
            recent.is_repeat(next.source, &next.task)
        });
        assert_eq!(repeats, [false, true, false]);
    }

    #[test]
    fn no_level_can_run_out_of_unseen_tasks() {
        let mut recent = RecentTasks::default();
        for seed in 0..100 {
            let Seen { source, task } = probability(seed);
            recent.add(source, task);
        }
        for skill in Skill::all() {
            for count in (1..=Skill::LEVELS).filter_map(|level| skill.distinct_tasks(level)) {
                assert!(count > recent.seen.len(), "{skill}");
            }
        }
    }
}
