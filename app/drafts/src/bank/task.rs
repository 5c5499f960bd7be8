//! Naming a task of the bank, and drawing it again.

use exercises::Skill;

use crate::{BankTask, DraftTask, Source};

/// Enough to meet a plot again among the dozen that a level may have.
const DRAWS_FOR_A_PLOT: u32 = 100;

impl BankTask {
    /// Each pupil gets numbers of his own.
    pub fn new(skill: Skill, level: u8, seed: u32) -> Self {
        Self {
            skill,
            level: level.clamp(1, Skill::LEVELS),
            seed,
            has_own_numbers: true,
        }
    }

    /// As in `median.2.17`.
    pub fn name(self) -> String {
        format!("{}.{}.{}", self.skill, self.level, self.seed)
    }

    pub fn named(name: &str) -> Option<Self> {
        let mut parts = name.splitn(3, '.');
        let skill = parts.next()?.parse().ok()?;
        let level = parts.next()?.parse().ok()?;
        let seed = parts.next()?.parse().ok()?;
        Some(Self::new(skill, level, seed))
    }

    /// The next task with the same plot, or with another if this plot has no other numbers.
    pub fn with_other_numbers(self) -> Self {
        let later = |steps: u32| Self {
            seed: self.seed.wrapping_add(steps),
            ..self
        };
        if self.skill.is_slow() {
            return later(1);
        }
        let shown = self.task();
        let mut with_other_plot = None;
        for candidate in (1..=DRAWS_FOR_A_PLOT).map(later) {
            let task = candidate.task();
            if task.is_same_as(&shown) {
                continue;
            }
            if task.has_same_plot(&shown) {
                return candidate;
            }
            with_other_plot.get_or_insert(candidate);
        }
        with_other_plot.unwrap_or(self)
    }
}

/// For one point.
impl From<BankTask> for DraftTask {
    fn from(task: BankTask) -> Self {
        Self {
            points: 1,
            source: Source::Bank(task),
        }
    }
}
