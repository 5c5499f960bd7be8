use exercises::{Marks, Skill};
use live::LastAnswer;

use super::*;

/// A task of two attempts, with `used` of them spent on the answer 7.
fn task(number: usize, used: usize) -> TaskState {
    let skill: Skill = "running-count".parse().unwrap();
    let last = LastAnswer {
        read_as: "7".into(),
        advice: None,
    };
    TaskState {
        number,
        prompt: skill.task(1, 0).prompt,
        used,
        allowed: 2,
        is_solved: false,
        is_extra: false,
        is_disputed: false,
        ruling: None,
        last: (used > 0).then_some(last),
        marks: Marks::default(),
        solution: None,
        is_revisable: false,
        saved: None,
        worth: None,
        points: None,
    }
}

fn desk(tasks: &[TaskState]) -> DeskState {
    DeskState::new(tasks.to_vec()).unwrap()
}

fn answer(desk: &mut DeskState, typed: &str) -> Option<Action> {
    desk.update(Event::Answered(typed.into())).pop()
}

#[test]
fn an_answer_carries_its_task_and_attempt() {
    let mut desk = desk(&[task(0, 2), task(1, 1)]);
    let expected = Action::Answer {
        task: 1,
        attempt: 1,
        typed: "8".into(),
    };
    assert_eq!(answer(&mut desk, "8"), Some(expected));
}

#[test]
fn a_second_answer_waits_until_the_first_is_marked() {
    let mut desk = desk(&[task(0, 0)]);
    answer(&mut desk, "7");
    assert!(desk.is_sending());
    assert_eq!(answer(&mut desk, "8"), None);

    desk.update(Event::Snapshot(vec![task(0, 1)]));
    assert!(answer(&mut desk, "8").is_some());
}

#[test]
fn the_same_wrong_answer_is_not_sent_again() {
    assert_eq!(answer(&mut desk(&[task(0, 1)]), " 7 "), None);
}

#[test]
fn a_closed_task_takes_no_answer() {
    assert_eq!(answer(&mut desk(&[task(0, 2)]), "8"), None);
}

#[test]
fn an_unclear_answer_can_be_typed_again_and_its_note_goes_with_the_next_mark() {
    let mut desk = desk(&[task(0, 0)]);
    answer(&mut desk, "?");
    desk.update(Event::Unclear("desk-same-answer".into()));
    assert!(answer(&mut desk, "7").is_some());
    assert_eq!(desk.unclear(), Some("desk-same-answer"));

    desk.update(Event::Snapshot(vec![task(0, 1)]));
    assert_eq!(desk.unclear(), None);
}

#[test]
fn each_task_keeps_its_draft_across_a_reload() {
    let tasks = [task(0, 0), task(1, 0)];
    let mut before = desk(&tasks);
    before.update(Event::Typed("12".into()));
    before.update(Event::Opened(1));
    before.update(Event::Typed("3".into()));
    let stored = serde_json::to_string(before.drafts()).unwrap();
    assert_eq!(stored, r#"[1,[[0,"12"],[1,"3"]]]"#);

    let mut after = desk(&tasks);
    after.update(Event::Restored(serde_json::from_str(&stored).unwrap()));
    assert_eq!(after.draft(), "3");
    after.update(Event::Opened(0));
    assert_eq!(after.draft(), "12");
}

#[test]
fn the_next_task_passes_over_closed_ones_and_goes_round() {
    let mut desk = desk(&[task(0, 0), task(1, 2), task(2, 0)]);
    assert_eq!(desk.next_task(), Some(2));
    desk.update(Event::Opened(2));
    assert_eq!(desk.next_task(), Some(0));
}

#[test]
fn a_dropped_task_gives_way_to_the_first() {
    let mut desk = desk(&[task(0, 0), task(1, 0)]);
    desk.update(Event::Opened(1));
    desk.update(Event::Snapshot(vec![task(0, 0)]));
    assert_eq!(desk.task().number, 0);
}

/// A task of a test, with these answers given in turn.
fn in_a_test(number: usize, answers: &[&str]) -> TaskState {
    TaskState {
        used: answers.len(),
        allowed: 50,
        is_revisable: true,
        saved: answers.last().map(|answer| answer.to_string()),
        ..task(number, 0)
    }
}

fn sent(task: usize, attempt: usize, typed: &str) -> Action {
    Action::Answer {
        task,
        attempt,
        typed: typed.into(),
    }
}

#[test]
fn the_bell_sends_what_is_typed_and_not_saved_once() {
    let mut desk = desk(&[in_a_test(0, &["7"])]);
    assert_eq!(desk.update(Event::SaveAll), []);
    desk.update(Event::Typed("8".into()));
    assert_eq!(desk.update(Event::SaveAll), [sent(0, 1, "8")]);
    assert_eq!(desk.update(Event::SaveAll), []);
}

#[test]
fn nothing_spends_an_attempt_of_a_homework_by_itself() {
    let mut desk = desk(&[task(0, 0), task(1, 0)]);
    desk.update(Event::Typed("8".into()));
    assert_eq!(desk.update(Event::Opened(1)), []);
    assert_eq!(desk.update(Event::SaveAll), []);
}

#[test]
fn an_answer_in_a_test_can_be_changed_while_the_last_is_on_its_way() {
    let mut desk = desk(&[in_a_test(0, &[])]);
    answer(&mut desk, "7");
    assert_eq!(answer(&mut desk, "8"), Some(sent(0, 1, "8")));
}

#[test]
fn a_second_tab_takes_the_newer_answer_and_does_not_write_over_it() {
    let mut desk = desk(&[in_a_test(0, &["7"])]);
    desk.update(Event::Typed("75".into()));
    desk.update(Event::Snapshot(vec![in_a_test(0, &["7", "8"])]));
    assert_eq!(desk.draft(), "8");
    assert_eq!(desk.update(Event::SaveAll), []);
}

#[test]
fn what_is_typed_after_saving_outlives_the_confirmation() {
    let mut desk = desk(&[in_a_test(0, &[])]);
    answer(&mut desk, "7");
    desk.update(Event::Typed("75".into()));
    desk.update(Event::Snapshot(vec![in_a_test(0, &["7"])]));
    assert_eq!(desk.draft(), "75");
}

#[test]
fn the_note_about_an_unreadable_answer_stays_with_its_task() {
    let mut desk = desk(&[in_a_test(0, &[]), in_a_test(1, &[])]);
    answer(&mut desk, "?");
    desk.update(Event::Opened(1));
    desk.update(Event::Unclear("unclear-number".into()));
    assert_eq!(desk.unclear(), None);
    desk.update(Event::Opened(0));
    assert_eq!(desk.unclear(), Some("unclear-number"));
}
