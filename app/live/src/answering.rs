//! What becomes of an answer that a desk has sent.

use exercises::{Kind, Task, Unclear};

use crate::{Attempt, Millis, Participation, TestPhase, WorkKind, WorkState};

/// In characters.
pub const LONGEST_WRITTEN_ANSWER: usize = 2000;
/// How many times a written answer, or one in a test, can be saved.
const MOST_REVISIONS: usize = 50;

/// One pupil's task, with its number in the work.
#[derive(Clone, Debug, PartialEq)]
pub struct NumberedTask {
    pub number: usize,
    pub task: Task,
}

#[derive(Clone, Debug, PartialEq)]
pub enum AnswerRuling {
    /// A new attempt, to be stored.
    Marked(Box<Attempt>),
    /// That attempt has been made already, or the task is closed.
    Ignored,
    /// A held key sends the same answer again as soon as the first is marked.
    SameAsLast,
    Unclear(Unclear),
    /// In a test, a fraction or a per cent where only a decimal can be right.
    NotADecimal,
    /// The answer can no longer be changed.
    TooLate,
}

/// One pupil at one work, at one moment.
#[derive(Clone, Copy)]
pub struct Sitting<'a> {
    pub work: &'a WorkState,
    pub participation: &'a Participation,
    pub now: Millis,
}

impl Sitting<'_> {
    pub fn test_phase(self) -> Option<TestPhase> {
        self.participation.test_phase(self.work, self.now)
    }

    pub fn shows_keys(self) -> bool {
        self.work.shows_keys(self.participation, self.now)
    }

    pub fn shows_mark(self) -> bool {
        self.work.shows_mark(self.participation, self.now)
    }

    /// A test's tasks are seen while it is written, and again with their keys.
    pub fn shows_tasks(self) -> bool {
        match self.test_phase() {
            None | Some(TestPhase::Running { .. }) => true,
            Some(TestPhase::Over) => self.shows_keys(),
            Some(_) => false,
        }
    }

    /// Whether he is told which answers are right, and so can dispute them.
    pub fn shows_verdicts(self) -> bool {
        self.work.kind() != WorkKind::Test || self.shows_keys()
    }

    /// Whether a new answer takes the place of the last, and gets no verdict.
    pub(crate) fn is_revisable(self, task: &Task) -> bool {
        task.prompt.kind == Kind::Written || self.work.kind() == WorkKind::Test
    }

    /// How many answers the task takes in all, of which `used` have been given.
    pub(crate) fn allowed_attempts(self, numbered: &NumberedTask, used: usize) -> usize {
        let is_scored = self.participation.given_points(numbered.number).is_some();
        let is_revisable = self.is_revisable(&numbered.task);
        if is_scored || (is_revisable && self.is_too_late_to_revise(used)) {
            return used;
        }
        if is_revisable {
            return MOST_REVISIONS;
        }
        let allowed = usize::from(self.work.attempts);
        let prompt = &numbered.task.prompt;
        if prompt.kind == Kind::Choice {
            // A choice must not be won by trying every option.
            allowed.min(prompt.options.len().max(2) - 1)
        } else {
            allowed
        }
    }

    /// A homework takes a first answer late, but no change to one.
    fn is_too_late_to_revise(self, used: usize) -> bool {
        if self.work.kind() == WorkKind::Test {
            !self.participation.is_writing_test(self.work, self.now)
        } else {
            used > 0 && self.participation.is_late_at(self.work, self.now)
        }
    }

    /// `earlier` are the pupil's attempts at this task. `attempt_index` is how many the desk knew
    /// of, so it is less than their count when the answer is a repeat or comes from a stale tab.
    pub fn rule_on_answer(
        self,
        numbered: &NumberedTask,
        earlier: &[Attempt],
        attempt_index: usize,
        typed: &str,
    ) -> AnswerRuling {
        let used = earlier.len();
        if attempt_index < used {
            return AnswerRuling::Ignored;
        }
        let has_attempts = used < self.allowed_attempts(numbered, used);
        if self.is_revisable(&numbered.task) {
            return if has_attempts {
                self.rule_on_revision(numbered, typed)
            } else {
                AnswerRuling::TooLate
            };
        }
        let is_solved = earlier.iter().any(Attempt::earns_a_point);
        if is_solved || !has_attempts || attempt_index > used {
            return AnswerRuling::Ignored;
        }
        if earlier.last().is_some_and(|last| last.typed == typed) {
            return AnswerRuling::SameAsLast;
        }
        let pupil = self.participation.pupil;
        match Attempt::judge(pupil, numbered.number, &numbered.task, typed, self.now) {
            Ok(marked) => AnswerRuling::Marked(Box::new(marked)),
            Err(cause) => AnswerRuling::Unclear(cause),
        }
    }

    /// The ruling must not depend on the key, or it would be a verdict.
    fn rule_on_revision(self, numbered: &NumberedTask, typed: &str) -> AnswerRuling {
        let NumberedTask { number, task } = numbered;
        let pupil = self.participation.pupil;
        let unmarked = Attempt::unmarked(pupil, *number, typed, self.now);
        if task.prompt.kind == Kind::Written {
            return match fault_of_written(typed) {
                Some(cause) => AnswerRuling::Unclear(cause),
                None => AnswerRuling::Marked(Box::new(unmarked)),
            };
        }
        let read_as = task.respond(typed).read_as;
        if task.prompt.kind == Kind::Exact && read_as.contains(['/', '%']) {
            return AnswerRuling::NotADecimal;
        }
        match Attempt::judge(pupil, *number, task, typed, self.now) {
            Ok(marked) => AnswerRuling::Marked(Box::new(marked)),
            // These are said only of an answer that is nearly right.
            Err(Unclear::NeedsPrecision | Unclear::NeedsRounding | Unclear::NeedsDecimal) => {
                let wrong = Attempt {
                    read_as,
                    ..unmarked
                };
                AnswerRuling::Marked(Box::new(wrong))
            }
            Err(cause) => AnswerRuling::Unclear(cause),
        }
    }
}

fn fault_of_written(typed: &str) -> Option<Unclear> {
    if typed.trim().is_empty() {
        Some(Unclear::Empty)
    } else if typed.chars().count() > LONGEST_WRITTEN_ANSWER {
        Some(Unclear::TooLong)
    } else {
        None
    }
}
