//! No ruling on an answer in a test tells whether it is right.

use exercises::{Kind, Prompt, Solution, Task, Text};
use live::{
    AnswerRuling, Attempt, NumberedTask, Participation, PupilId, Sitting, TestWindow, WorkState,
};

fn ruling(kind: Kind, key: &str, earlier: &[Attempt], typed: &str) -> AnswerRuling {
    let mut work = WorkState::homework(Vec::new(), 1, 0);
    work.set_test_window(TestWindow {
        opens: 0,
        closes: 1000,
        minutes: 20,
    });
    let mut participation = Participation::new(PupilId::new(1));
    participation.start_test(&work, 0);
    let prompt = Prompt {
        text: Text::Author(String::new()),
        kind,
        options: Vec::new(),
        pictures: Vec::new(),
    };
    let solution = Solution {
        answer: key.into(),
        rounding: Some(2),
        ..Solution::default()
    };
    let task = Task { prompt, solution };
    let sitting = Sitting {
        work: &work,
        participation: &participation,
        now: 1,
    };
    sitting.rule_on_answer(&NumberedTask { number: 0, task }, earlier, earlier.len(), typed)
}

fn attempt(ruling: AnswerRuling) -> Attempt {
    match ruling {
        AnswerRuling::Marked(attempt) => *attempt,
        other => panic!("{other:?} is no attempt"),
    }
}

#[test]
fn a_nearly_right_answer_is_taken_as_a_wrong_one_is() {
    assert!(!attempt(ruling(Kind::Probability, "11/36", &[], "0,3")).is_right);
    assert!(!attempt(ruling(Kind::Exact, "0.67", &[], "0,667")).is_right);
}

#[test]
fn a_fraction_for_a_decimal_is_asked_again_whatever_its_value() {
    for typed in ["3/4", "1/4", "75%", "20%", "3 из 4"] {
        assert_eq!(ruling(Kind::Exact, "0.75", &[], typed), AnswerRuling::NotADecimal);
    }
}

#[test]
fn an_unreadable_answer_is_asked_again() {
    assert!(matches!(ruling(Kind::Integer, "4", &[], "?"), AnswerRuling::Unclear(_)));
}

#[test]
fn an_answer_can_be_saved_fifty_times() {
    let mut earlier = Vec::new();
    for _ in 0..50 {
        earlier.push(attempt(ruling(Kind::Choice, "да", &earlier, "да")));
    }
    assert_eq!(ruling(Kind::Choice, "да", &earlier, "нет"), AnswerRuling::TooLate);
}
