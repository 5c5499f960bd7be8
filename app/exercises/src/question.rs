use serde::{Deserialize, Serialize};

use crate::{Key, Kind, Unclear, Verdict};

/// A fixed question of the book. Its texts are passed through untouched.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Question {
    pub kind: Kind,
    /// As [`Key::new`] reads it.
    pub answer: String,
    /// Foreseen wrong answers, each with its explanation.
    pub mistakes: Vec<(String, String)>,
    pub hint: String,
    pub solution: String,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Feedback {
    Right,
    /// With the author's explanation, if the mistake was foreseen.
    Wrong(Option<String>),
    Reversed,
    Unclear(Unclear),
}

impl Question {
    /// The reply to a typed answer, and how the answer was read.
    pub fn respond(&self, typed: &str) -> (Feedback, String) {
        let grade = |expected: &str| Key::new(self.kind, expected).map(|key| key.grade(typed));
        let Ok(graded) = grade(&self.answer) else {
            return (Feedback::Wrong(None), String::new());
        };
        let made = |(mistake, _): &&(String, String)| {
            grade(mistake).is_ok_and(|graded| graded.verdict == Verdict::Right)
        };
        let feedback = match (graded.verdict, self.mistakes.iter().find(made)) {
            (Verdict::Right, _) => Feedback::Right,
            (Verdict::Unclear(cause), _) => Feedback::Unclear(cause),
            (Verdict::Reversed, None) => Feedback::Reversed,
            (_, mistake) => Feedback::Wrong(mistake.map(|(_, why)| why.clone())),
        };
        (feedback, graded.read_as)
    }
}
