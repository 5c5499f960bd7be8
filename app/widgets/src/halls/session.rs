//! One sitting at the trainer: which task comes next, and how it is going.

use exercises::{Mistake, Progress, Skill};
use jobs::NewTask;

const DAILY_TASKS: usize = 10;
/// A missed skill is set again after this many other tasks.
const GAP: usize = 3;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Plan {
    Daily,
    One(Skill),
    Sprint,
    Mistakes,
}

#[derive(Clone, PartialEq)]
pub(super) enum Turn {
    Fresh(NewTask),
    Again(Mistake),
    Over,
}

#[derive(Clone, PartialEq)]
pub(super) struct Session {
    pub(super) plan: Plan,
    pub(super) turn: Turn,
    pub(super) answered: usize,
    pub(super) right: usize,
    /// The skills still to come, each with whether it is a second try.
    queue: Vec<(Skill, bool)>,
    is_second_try: bool,
    /// The mistakes still to come, the next one last.
    mistakes: Vec<Mistake>,
}

impl Session {
    pub(super) fn new(plan: Plan, progress: &Progress, today: u32, seed: u32) -> Self {
        let mix = if plan == Plan::Daily {
            progress.daily_mix(today, DAILY_TASKS)
        } else {
            Vec::new()
        };
        let queue = mix.into_iter().map(|skill| (skill, false)).collect();
        let mistakes = if plan == Plan::Mistakes {
            progress.mistakes.clone()
        } else {
            Vec::new()
        };
        let mut session = Self {
            plan,
            turn: Turn::Over,
            answered: 0,
            right: 0,
            queue,
            is_second_try: false,
            mistakes,
        };
        session.advance(progress, seed);
        session
    }

    pub(super) fn skill(&self) -> Option<Skill> {
        if let Turn::Fresh(task) = self.turn {
            Some(task.skill)
        } else {
            None
        }
    }

    /// Tasks after this one; `None` if they never run out.
    pub(super) fn left(&self) -> Option<usize> {
        match self.plan {
            Plan::Daily => Some(self.queue.len()),
            Plan::Mistakes => Some(self.mistakes.len()),
            Plan::One(_) | Plan::Sprint => None,
        }
    }

    pub(super) fn note(&mut self, is_right: bool) {
        (self.answered, self.right) = (self.answered + 1, self.right + usize::from(is_right));
        if let Some(skill) = self
            .skill()
            .filter(|_| self.plan == Plan::Daily && !is_right && !self.is_second_try)
        {
            self.queue.insert(GAP.min(self.queue.len()), (skill, true));
        }
    }

    pub(super) fn advance(&mut self, progress: &Progress, seed: u32) {
        let fresh = |skill| {
            Turn::Fresh(NewTask {
                skill,
                level: progress.standing(skill).level(),
                seed,
            })
        };
        let sprint = |skill| {
            Turn::Fresh(NewTask {
                skill,
                level: 1 + u8::from(self.right >= 4),
                seed,
            })
        };
        self.turn = match self.plan {
            Plan::One(skill) => fresh(skill),
            Plan::Sprint => "pips-direct".parse().map_or(Turn::Over, sprint),
            Plan::Mistakes => self.mistakes.pop().map_or(Turn::Over, Turn::Again),
            Plan::Daily if self.queue.is_empty() => Turn::Over,
            Plan::Daily => {
                let (skill, is_second_try) = self.queue.remove(0);
                self.is_second_try = is_second_try;
                fresh(skill)
            }
        };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_missed_skill_comes_back_once_after_three_others() {
        let progress = Progress::default();
        let mut session = Session::new(Plan::Daily, &progress, 0, 0);
        let (missed, mut skills) = (session.skill(), Vec::new());
        while session.turn != Turn::Over {
            skills.push(session.skill());
            session.note(session.skill() != missed);
            session.advance(&progress, 0);
        }
        assert_eq!((skills.len(), skills[4], session.right), (11, missed, 9));
    }
}
