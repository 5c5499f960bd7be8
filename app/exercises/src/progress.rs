//! What the trainer knows of a reader, and what it sets next. Days are passed in.

use serde::{Deserialize, Serialize};

use crate::{Mistake, Skill};

const VERSION: u32 = 1;
/// Right answers in a row that raise the level; at the top level they mean mastery.
const STREAK_TO_RISE: u8 = 3;
const MISSES_TO_FALL: u8 = 2;
const MOST_MISTAKES: usize = 100;
/// Days until a skill comes back, by how many days in a row it went well.
const SPACING: [u32; 6] = [1, 2, 4, 8, 16, 32];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    version: u32,
    /// By name, so that a skill which this release does not know is still kept.
    skills: Vec<(String, Standing)>,
    /// The most right answers in one timed round.
    pub best_sprint: u32,
    /// From games, the oldest first. Each stays until it is answered right at the first try.
    #[serde(default)]
    pub mistakes: Vec<Mistake>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Standing {
    /// Levels passed, from 0 to [`Skill::LEVELS`].
    pub passed: u8,
    pub right: u32,
    pub wrong: u32,
    /// Right answers in a row, or wrong ones if negative.
    streak: i8,
    good_days: u8,
    /// The day on which it should come back.
    due: u32,
}

#[derive(Debug, PartialEq)]
pub enum BadProgress {
    Damaged,
    Newer,
}

impl Standing {
    pub fn level(self) -> u8 {
        self.passed.saturating_add(1).min(Skill::LEVELS)
    }

    pub fn is_begun(self) -> bool {
        self.right > 0 || self.wrong > 0
    }

    pub fn is_due(self, today: u32) -> bool {
        self.is_begun() && self.due <= today
    }
}

impl Default for Progress {
    fn default() -> Self {
        Self {
            version: VERSION,
            skills: Vec::new(),
            best_sprint: 0,
            mistakes: Vec::new(),
        }
    }
}

impl Progress {
    pub fn read(text: &str) -> Result<Self, BadProgress> {
        #[derive(Deserialize)]
        struct Header {
            version: u32,
        }
        let text = text.trim_start_matches('\u{feff}');
        match serde_json::from_str(text) {
            Ok(Header { version: VERSION }) => {
                serde_json::from_str(text).map_err(|_| BadProgress::Damaged)
            }
            Ok(Header { version }) if version > VERSION => Err(BadProgress::Newer),
            _ => Err(BadProgress::Damaged),
        }
    }

    pub fn write(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    pub fn standing(&self, skill: Skill) -> Standing {
        self.skills
            .iter()
            .find(|(name, _)| name == skill.name())
            .map(|entry| entry.1)
            .unwrap_or_default()
    }

    pub fn forget(&mut self, mistake: &Mistake) {
        self.mistakes
            .retain(|other| (other.position, other.dice) != (mistake.position, mistake.dice));
    }

    pub fn remember(&mut self, mistake: Mistake) {
        self.forget(&mistake);
        self.mistakes.push(mistake);
        self.mistakes
            .drain(..self.mistakes.len().saturating_sub(MOST_MISTAKES));
    }

    /// Counts the first clear answer to a task.
    pub fn record(&mut self, skill: Skill, is_right: bool, today: u32) {
        let mut now = self.standing(skill);
        if is_right {
            if now.due <= today {
                now.due = today
                    .saturating_add(SPACING[usize::from(now.good_days).min(SPACING.len() - 1)]);
                now.good_days = now.good_days.saturating_add(1);
            }
            (now.right, now.streak) = (
                now.right.saturating_add(1),
                now.streak.max(0).saturating_add(1),
            );
        } else {
            (now.wrong, now.streak) = (
                now.wrong.saturating_add(1),
                now.streak.min(0).saturating_sub(1),
            );
            (now.good_days, now.due) = (0, today);
        }
        if now.streak.unsigned_abs()
            >= if is_right {
                STREAK_TO_RISE
            } else {
                MISSES_TO_FALL
            }
        {
            now.passed = now
                .passed
                .saturating_add_signed(now.streak.signum())
                .min(Skill::LEVELS);
            now.streak = 0;
        }
        self.skills.retain(|(name, _)| name != skill.name());
        self.skills.push((skill.name().into(), now));
    }

    /// The day's skills: those that are due, then those never tried, then the rest. Neighbouring topics alternate.
    pub fn daily_mix(&self, today: u32, count: usize) -> Vec<Skill> {
        let rank = |(index, skill): (usize, Skill)| {
            let standing = self.standing(skill);
            let group = if standing.is_due(today) {
                0
            } else {
                1 + u32::from(standing.is_begun())
            };
            let place = Skill::all()
                .take(index)
                .filter(|other| other.topic() == skill.topic())
                .count();
            ((group, standing.due, place), skill)
        };
        let mut left: Vec<_> = Skill::all().enumerate().map(rank).collect();
        let next = || {
            Some(
                left.remove((0..left.len()).min_by_key(|&index| left[index].0)?)
                    .1,
            )
        };
        std::iter::from_fn(next).take(count).collect()
    }
}
