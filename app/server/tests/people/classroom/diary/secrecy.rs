//! What a pupil's page shows of each kind of work, and when.

use std::time::Duration;

use live::{Mode, Participation, WorkState};
use serde_json::json;

use super::{
    HOME, HOUR, MARKS, SOLUTION, TASK, TOPICS, fixed_draft, fixed_homework, fixed_test, review_of,
};
use crate::classroom::{Classroom, Desk, SetWork};

const NAMES: &str = "Ли Анна\nКим Олег";
const TWO_HOURS: Duration = Duration::from_secs(7200);

async fn begin_test(room: &Classroom) -> (SetWork, Desk) {
    let test = room
        .add_to_journal("На время", fixed_test(room.now()))
        .await;
    let desk = room.join(&test, 0).await;
    desk.act(json!({ "test": "start" })).await;
    (test, desk)
}

/// Анна has got its one task right, and it has closed.
async fn written_test(room: &Classroom) -> SetWork {
    let (test, desk) = begin_test(room).await;
    room.solve(&test, &desk, 0).await;
    room.school.clock.advance(TWO_HOURS);
    test
}

#[tokio::test]
async fn a_running_lesson_comes_before_homework() {
    let room = Classroom::with(NAMES).await;
    room.homework().await;
    room.lesson().await;
    let page = room.at_diary(0, "").await.get(HOME).await.text;
    assert!(page.find("Идёт сейчас").unwrap() < page.find("Срок —").unwrap());
}

#[tokio::test]
async fn a_homework_s_solutions_wait_for_its_deadline() {
    let room = Classroom::with(NAMES).await;
    let work = room
        .add_to_journal("Дома", fixed_homework(room.now() + HOUR))
        .await;
    room.solve(&work, &room.join(&work, 0).await, 0).await;
    let anna = room.at_diary(0, "own").await;
    assert!(!anna.get(&review_of(work.id)).await.text.contains(SOLUTION));
    room.school.clock.advance(TWO_HOURS);
    assert!(anna.get(&review_of(work.id)).await.text.contains(SOLUTION));
}

#[tokio::test]
async fn a_late_homework_keeps_the_solution_of_a_task_that_is_still_open() {
    let room = Classroom::with(NAMES).await;
    let work = room
        .add_to_journal("Дома", fixed_homework(room.now() + HOUR))
        .await;
    room.join(&work, 0).await.answer(0, 0, "901").await;
    room.school.clock.advance(TWO_HOURS);
    let page = room.at_diary(0, "").await.get(&review_of(work.id)).await;
    assert!(page.text.contains("«901» — неверно"));
    assert!(!page.text.contains(SOLUTION));
}

#[tokio::test]
async fn a_classmate_s_answers_and_mark_are_nowhere() {
    let room = Classroom::with(NAMES).await;
    let work = room
        .add_to_journal("Дома", fixed_homework(room.now() + HOUR))
        .await;
    room.join(&work, 1).await.answer(0, 0, "90901").await;
    room.school.clock.advance(TWO_HOURS);
    let anna = room.at_diary(0, "").await;
    for path in [HOME, MARKS, &review_of(work.id)] {
        let page = anna.get(path).await.text;
        for secret in ["Олег", "«90901»", "mark-2"] {
            assert!(!page.contains(secret), "{secret} at {path}");
        }
    }
}

#[tokio::test]
async fn an_unapproved_test_shows_in_no_mark_mean_or_topic() {
    let room = Classroom::with(NAMES).await;
    let test = written_test(&room).await;
    room.alter(test.id, |state| state.assignment.withholds_keys = false)
        .await;
    let anna = room.at_diary(0, "").await;
    assert!(anna.get(MARKS).await.text.contains("на проверке"));
    for path in [HOME, MARKS, TOPICS, &review_of(test.id)] {
        let page = anna.get(path).await.text;
        for secret in ["mark-5", "5,00", "Получается на", "Верно", "1 из 1"] {
            assert!(!page.contains(secret), "{secret} at {path}");
        }
    }
}

#[tokio::test]
async fn an_approved_test_shows_its_mark_and_later_its_keys() {
    let room = Classroom::with(NAMES).await;
    let test = written_test(&room).await;
    let anna = room.at_diary(0, "").await;
    room.alter(test.id, |state| state.assignment.awaits_approval = false)
        .await;
    assert!(anna.get(MARKS).await.text.contains("5,00"));
    assert!(
        !anna
            .get(&review_of(test.id))
            .await
            .text
            .contains("diary-task")
    );
    assert!(!anna.get(TOPICS).await.text.contains("Получается на"));

    room.alter(test.id, |state| state.assignment.withholds_keys = false)
        .await;
    assert!(anna.get(&review_of(test.id)).await.text.contains(SOLUTION));
    assert!(anna.get(TOPICS).await.text.contains("Получается на 100"));
}

#[tokio::test]
async fn a_task_that_is_set_again_keeps_its_solution() {
    let room = Classroom::with(NAMES).await;
    let test = written_test(&room).await;
    room.alter(test.id, |state| state.assignment.withholds_keys = false)
        .await;
    room.alter(test.id, |state| state.assignment.awaits_approval = false)
        .await;
    let mut retake = fixed_test(room.now() + HOUR);
    retake.assignment.makes_up_for = Some(test.id);
    room.add_to_journal("Пересдача", retake).await;
    let page = room.at_diary(0, "").await.get(&review_of(test.id)).await;
    assert!(page.text.contains("задана вам ещё раз"));
    assert!(!page.text.contains(SOLUTION));
}

#[tokio::test]
async fn paper_work_shows_points_when_approved_and_its_variant_when_keys_are_open() {
    let room = Classroom::with(NAMES).await;
    let tasks = vec![fixed_draft().tasks[0].spec()];
    let state = WorkState::off_the_computer(tasks, Mode::Paper { variants: 2 });
    let paper = room.add_to_journal("На бумаге", state).await;
    let mut result = Participation::new(room.pupils[0].id);
    result.task_points = vec![Some(1)];
    result.variant = Some(2);
    room.put_down(paper.id, result).await;
    let anna = room.at_diary(0, "").await;
    let review = review_of(paper.id);
    assert!(!anna.get(&review).await.text.contains("diary-points"));

    room.alter(paper.id, |state| state.assignment.awaits_approval = false)
        .await;
    let page = anna.get(&review).await.text;
    assert!(page.contains("diary-points") && !page.contains(SOLUTION));

    room.alter(paper.id, |state| state.assignment.withholds_keys = false)
        .await;
    assert!(anna.get(&review).await.text.contains(SOLUTION));
}

#[tokio::test]
async fn practice_waits_while_a_test_runs() {
    let room = Classroom::with(NAMES).await;
    let anna = room.at_diary(0, "").await;
    anna.post(TASK, &[("action", "start"), ("topic", "sets")])
        .await;
    begin_test(&room).await;
    assert!(!anna.get(TASK).await.text.contains("task-text"));
}
