//! A pupil's own practice: rounds of a few tasks, of which only the open one is kept.

use exercises::{Kind, Skill, Task, Unclear, Verdict};
use live::Millis;
use serde::{Deserialize, Serialize};

use crate::{
    Share,
    calendar::{DAY, HOUR},
};

pub const TASKS_IN_A_ROUND: usize = 5;
const MISSES_BEFORE_HINT: usize = 2;
const MISSES_BEFORE_SOLUTION: usize = 3;
/// So many tasks in a row, each right at once, raise the level.
const STREAK_TO_RISE: u8 = 2;
/// One who does this well need not begin with the easiest tasks.
const PERCENT_TO_SKIP_A_LEVEL: u32 = 80;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Finish {
    RightAtOnce,
    RightLater,
    SolutionShown,
}

/// Where a pupil is in a round, and so which task comes next.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoundPlan {
    /// They take turns, and the first is the one whose turn it is.
    skills: Vec<Skill>,
    pub level: u8,
    streak: u8,
    pub finished: Vec<Finish>,
}

impl RoundPlan {
    /// `share` is how he has done in these skills so far. There must be at least one.
    pub fn new(skills: Vec<Skill>, share: Share) -> Self {
        let is_strong = share.percent() >= Some(PERCENT_TO_SKIP_A_LEVEL);
        Self {
            skills,
            level: if is_strong { 2 } else { 1 },
            streak: 0,
            finished: Vec::new(),
        }
    }

    pub fn skill(&self) -> Skill {
        self.skills[0]
    }

    pub fn has_same_skills(&self, other: &Self) -> bool {
        self.skills.len() == other.skills.len()
            && self.skills.iter().all(|skill| other.skills.contains(skill))
    }

    pub fn is_complete(&self) -> bool {
        self.finished.len() >= TASKS_IN_A_ROUND
    }

    /// For the next task, which after a complete round begins another.
    pub fn onward(&self) -> Self {
        let mut next = self.clone();
        next.skills.rotate_left(1);
        if next.is_complete() {
            next.finished.clear();
        }
        next
    }

    fn record(&mut self, finish: Finish) {
        self.finished.push(finish);
        self.streak = match finish {
            Finish::RightAtOnce => self.streak + 1,
            Finish::RightLater | Finish::SolutionShown => 0,
        };
        if self.streak == STREAK_TO_RISE {
            self.streak = 0;
            self.level = (self.level + 1).min(Skill::LEVELS);
        } else if finish == Finish::SolutionShown {
            self.level = (self.level - 1).max(1);
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Round {
    pub plan: RoundPlan,
    /// Random for each task. A form carries it, so a stale tab cannot act on the next one.
    pub key: u32,
    pub task: Task,
    /// As they were typed.
    pub answers: Vec<String>,
    pub finish: Option<Finish>,
    /// The day under which this task is counted.
    day: Option<Millis>,
}

/// What to add to a pupil's counts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tally {
    /// The moment at which the day began.
    pub day: Millis,
    pub skill: Skill,
    pub tried: u32,
    pub solved: u32,
}

/// Why an answer was no try.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NoTry {
    /// That try has been made already, or the task is finished.
    Repeat,
    AlreadyWrong,
    Unclear(Unclear),
}

impl Round {
    pub fn new(plan: RoundPlan, key: u32, task: Task) -> Self {
        Self {
            plan,
            key,
            task,
            answers: Vec::new(),
            finish: None,
            day: None,
        }
    }

    /// `earlier` is how many answers the page knew of.
    pub fn answer(
        &mut self,
        earlier: usize,
        typed: &str,
        now: Millis,
        zone: i8,
    ) -> Result<Tally, NoTry> {
        if self.finish.is_some() || earlier != self.answers.len() {
            return Err(NoTry::Repeat);
        }
        let typed = typed.trim();
        if self.answers.iter().any(|answer| answer == typed) {
            return Err(NoTry::AlreadyWrong);
        }
        let verdict = self.task.respond(typed).verdict;
        if let Verdict::Unclear(cause) = verdict {
            return Err(NoTry::Unclear(cause));
        }
        self.answers.push(typed.into());
        let mut tally = self.count_as_tried(now, zone);
        if verdict == Verdict::Right {
            tally.solved = 1;
            self.finish_as(match earlier {
                0 => Finish::RightAtOnce,
                _ => Finish::RightLater,
            });
        } else if self.answers.len() >= self.most_tries() {
            self.finish_as(Finish::SolutionShown);
        }
        Ok(tally)
    }

    pub fn give_up(&mut self, now: Millis, zone: i8) -> Result<Tally, NoTry> {
        if self.finish.is_some() {
            return Err(NoTry::Repeat);
        }
        self.finish_as(Finish::SolutionShown);
        Ok(self.count_as_tried(now, zone))
    }

    pub fn shows_hint(&self) -> bool {
        self.finish.is_none() && self.answers.len() >= MISSES_BEFORE_HINT
    }

    /// A choice must not be won by trying every option.
    fn most_tries(&self) -> usize {
        let prompt = &self.task.prompt;
        match prompt.kind {
            Kind::Choice => MISSES_BEFORE_SOLUTION.min(prompt.options.len().saturating_sub(1)),
            _ => MISSES_BEFORE_SOLUTION,
        }
    }

    fn count_as_tried(&mut self, now: Millis, zone: i8) -> Tally {
        let is_new = self.day.is_none();
        let since_midnight = (now + Millis::from(zone) * HOUR).rem_euclid(DAY);
        Tally {
            day: *self.day.get_or_insert(now - since_midnight),
            skill: self.plan.skill(),
            tried: is_new.into(),
            solved: 0,
        }
    }

    fn finish_as(&mut self, finish: Finish) {
        self.finish = Some(finish);
        self.plan.record(finish);
    }
}
