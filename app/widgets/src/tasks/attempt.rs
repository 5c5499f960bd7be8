//! A reader's work on one task that is marked on the spot.

use exercises::{Marks, Slip, Task, Text, Verdict};
use i18n::t;
use serde::{Deserialize, Serialize};

use super::words::ask_again;
use crate::ui::{Reply, Tone};

const MISSES_BEFORE_HINT: u8 = 2;
const MISSES_BEFORE_SOLUTION: u8 = 3;

/// An answer sent to the server by a form with scripts off.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct SentAnswer {
    pub typed: String,
    /// Wrong answers before this one.
    pub misses: u8,
}

pub(super) enum Event {
    Answered(String),
    SolutionToggled { is_open: bool },
}

pub(super) struct Attempt {
    task: Task,
    pub(super) misses: u8,
    pub(super) is_solved: bool,
    pub(super) shows_solution: bool,
    /// Stays set when the solution is closed again.
    has_shown_solution: bool,
    pub(super) reply: Reply,
    /// What is drawn to explain the last answer's slip.
    slip_marks: Marks,
}

impl Attempt {
    pub(super) fn new(task: Task) -> Self {
        Self {
            task,
            misses: 0,
            is_solved: false,
            shows_solution: false,
            has_shown_solution: false,
            reply: Reply::default(),
            slip_marks: Marks::default(),
        }
    }

    /// Takes up from an answer that a form sent.
    pub(super) fn resume(task: Task, sent: &SentAnswer) -> Self {
        let mut attempt = Self::new(task);
        attempt.misses = sent.misses;
        attempt.answer(&sent.typed);
        attempt
    }

    pub(super) fn update(&mut self, event: Event) {
        match event {
            Event::Answered(typed) => self.answer(&typed),
            Event::SolutionToggled { is_open } => {
                // Opening an author's solution draws nothing and is not scored.
                if !self.task.prompt.is_by_author() {
                    self.set_solution_shown(is_open);
                }
            }
        }
    }

    /// Whether the first try is over. A look at the solution ends it too.
    pub(super) fn is_begun(&self) -> bool {
        self.misses > 0 || self.has_shown_solution
    }

    /// A generated task's hints are quoted in the replies instead.
    pub(super) fn shows_hint(&self) -> bool {
        self.task.prompt.is_by_author() && !self.is_solved && self.misses >= MISSES_BEFORE_HINT
    }

    pub(super) fn marks(&self) -> &Marks {
        if self.shows_solution {
            &self.task.solution.marks
        } else {
            &self.slip_marks
        }
    }

    fn answer(&mut self, typed: &str) {
        let response = self.task.respond(typed);
        let answer = self.task.prompt.words_for(&response.read_as);
        self.slip_marks = response
            .slip
            .map(|slip| slip.marks.clone())
            .unwrap_or_default();
        self.reply = match (response.verdict, response.slip) {
            (Verdict::Unclear(cause), _) => ask_again(cause),
            (Verdict::Right, _) => Reply::new(Tone::Right, t!("answer-right", answer = answer)),
            (Verdict::Reversed, _) => {
                Reply::new(Tone::Wrong, t!("answer-reversed", answer = answer))
            }
            (Verdict::Wrong, Some(slip)) => explain_slip(&answer, slip),
            (Verdict::Wrong, None) => self.encourage(&answer),
        };
        match response.verdict {
            Verdict::Right => self.is_solved = true,
            Verdict::Wrong | Verdict::Reversed => self.misses = self.misses.saturating_add(1),
            Verdict::Unclear(_) => {}
        }
        self.set_solution_shown(self.is_solved || self.misses >= MISSES_BEFORE_SOLUTION);
    }

    fn set_solution_shown(&mut self, is_shown: bool) {
        self.shows_solution = is_shown;
        if is_shown {
            self.has_shown_solution = true;
        }
    }

    /// The reply to a wrong answer that nobody foresaw. Each miss brings the next hint.
    fn encourage(&self, answer: &str) -> Reply {
        let hints = &self.task.solution.hints;
        let text = match hints.get(usize::from(self.misses)).or(hints.last()) {
            Some(Text::Message(hint)) => {
                t!("answer-wrong-hint", answer = answer, hint = hint.text())
            }
            Some(Text::Author(_)) | None => t!("answer-try-again", answer = answer),
        };
        Reply::new(Tone::Wrong, text)
    }
}

fn explain_slip(answer: &str, slip: &Slip) -> Reply {
    let wrong = t!("answer-wrong", answer = answer);
    match &slip.why {
        Text::Message(why) => Reply::new(Tone::Wrong, format!("{wrong} {}", why.text())),
        Text::Author(markup) => Reply::new(Tone::Wrong, wrong).explained(markup),
    }
}

/// No messages are loaded here, so a message's words are its id.
#[cfg(test)]
mod tests {
    use exercises::{Kind, Solution, count_task};
    use nardy::{Position, Side};

    use super::*;

    fn authors_odds() -> Attempt {
        let solution = Solution {
            answer: "35:1".into(),
            slips: vec![Slip::by_author("36:1".into(), "<b>why</b>".into())],
            hints: vec![Text::Author("hint".into())],
            ..Solution::default()
        };
        Attempt::new(Task::by_author(
            "odds?".into(),
            Kind::Odds,
            Vec::new(),
            solution,
        ))
    }

    /// The answer is 167.
    fn generated_count() -> Task {
        count_task(Position::start(), Side::Us)
    }

    fn answer(attempt: &mut Attempt, typed: &str) {
        attempt.update(Event::Answered(typed.into()));
    }

    #[test]
    fn an_authors_hint_opens_after_two_misses_and_the_solution_after_three() {
        let mut attempt = authors_odds();
        answer(&mut attempt, "2:1");
        assert!(!attempt.shows_hint());
        answer(&mut attempt, "3:1");
        assert!(attempt.shows_hint() && !attempt.shows_solution);
        answer(&mut attempt, "4:1");
        assert!(attempt.shows_hint() && attempt.shows_solution);
    }

    #[test]
    fn a_right_answer_opens_the_solution_and_closes_the_hint() {
        let mut attempt = authors_odds();
        for typed in ["2:1", "3:1", "70:2"] {
            answer(&mut attempt, typed);
        }
        assert!(attempt.is_solved && attempt.shows_solution && !attempt.shows_hint());
    }

    #[test]
    fn an_unreadable_answer_is_no_miss() {
        let mut attempt = authors_odds();
        answer(&mut attempt, "35");
        assert_eq!(attempt.reply.text, "unclear-odds");
        assert!(!attempt.is_begun());
    }

    #[test]
    fn reversed_odds_are_a_miss_with_a_reply_of_its_own() {
        let mut attempt = authors_odds();
        answer(&mut attempt, "1:35");
        assert_eq!(attempt.reply.text, "answer-reversed");
        assert_eq!(attempt.misses, 1);
    }

    #[test]
    fn an_authors_explanation_stays_markup() {
        let mut attempt = authors_odds();
        answer(&mut attempt, "36:1");
        assert_eq!(attempt.reply.text, "answer-wrong");
        assert_eq!(attempt.reply.markup, "<b>why</b>");
    }

    #[test]
    fn a_generated_hint_is_quoted_and_its_spoiler_stays_shut() {
        let mut attempt = Attempt::new(generated_count());
        answer(&mut attempt, "1");
        answer(&mut attempt, "2");
        assert_eq!(attempt.reply.text, "answer-wrong-hint");
        assert!(!attempt.shows_hint());
    }

    #[test]
    fn a_slips_marks_last_until_the_next_answer() {
        let task = generated_count();
        let slip = task.solution.slips[0].clone();
        let mut attempt = Attempt::new(task);
        answer(&mut attempt, &slip.answer);
        assert_eq!(attempt.marks(), &slip.marks);
        answer(&mut attempt, "1");
        assert_eq!(attempt.marks(), &Marks::default());
    }

    #[test]
    fn a_look_at_a_generated_solution_ends_the_first_try() {
        let mut attempt = Attempt::new(generated_count());
        attempt.update(Event::SolutionToggled { is_open: true });
        assert!(attempt.is_begun() && !attempt.is_solved);
        assert_eq!(attempt.marks(), &generated_count().solution.marks);
    }

    #[test]
    fn closing_the_solution_gives_no_new_first_try() {
        let mut attempt = Attempt::new(generated_count());
        attempt.update(Event::SolutionToggled { is_open: true });
        attempt.update(Event::SolutionToggled { is_open: false });
        assert!(attempt.is_begun() && !attempt.shows_solution);
    }

    #[test]
    fn a_solved_task_stays_begun_when_its_solution_is_closed() {
        let mut attempt = Attempt::new(generated_count());
        answer(&mut attempt, "167");
        attempt.update(Event::SolutionToggled { is_open: false });
        assert!(attempt.is_solved && attempt.is_begun());
    }

    #[test]
    fn misses_sent_by_a_form_are_counted_on() {
        let sent = SentAnswer {
            typed: "1".into(),
            misses: 2,
        };
        let attempt = Attempt::resume(generated_count(), &sent);
        assert_eq!(attempt.misses, 3);
        assert!(attempt.shows_solution);
    }
}
