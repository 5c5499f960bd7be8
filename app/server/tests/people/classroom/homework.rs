//! Answers, deadlines and marks.

use futures::future::join_all;
use serde_json::json;

use super::{Classroom, SetWork};

async fn move_deadline_into_the_past(room: &Classroom, work: &SetWork) {
    let fields = [
        ("action", "save_work"),
        ("three", "45"),
        ("four", "65"),
        ("five", "85"),
        ("deadline", "2020-01-01T08:00"),
    ];
    assert_eq!(room.teacher.post(&work.address, &fields).await.status, 303);
}

#[tokio::test]
async fn an_unclear_answer_is_no_attempt() {
    let room = Classroom::with("Аня").await;
    let desk = room.join(&room.homework().await, 0).await;
    assert!(
        desk.answer(0, 0, "не знаю")
            .await
            .text
            .contains("unclear-number")
    );
    assert_eq!(desk.tasks().await[0]["used"], 0);
}

#[tokio::test]
async fn an_answer_sent_twice_is_one_attempt() {
    let room = Classroom::with("Аня").await;
    let desk = room.join(&room.homework().await, 0).await;
    join_all(["999", "999", "998"].map(|typed| desk.answer(0, 0, typed))).await;
    assert_eq!(desk.tasks().await[0]["used"], 1);
}

#[tokio::test]
async fn the_same_answer_twice_running_is_one_attempt() {
    let room = Classroom::with("Аня").await;
    let desk = room.join(&room.homework().await, 0).await;
    desk.answer(1, 0, "999 шагов").await;
    let again = desk.answer(1, 1, "999 шагов").await;
    assert!(again.text.contains("desk-same-answer"));
    assert_eq!(desk.tasks().await[1]["used"], 1);
}

#[tokio::test]
async fn a_deadline_is_in_the_zone_of_the_class() {
    let room = Classroom::with("Аня").await;
    let work = room.homework().await;
    let in_utc: jiff::Timestamp = "2099-01-04T22:00Z".parse().unwrap();
    let deadline = room.stored(work.id).await.state.deadline;
    assert_eq!(deadline, Some(in_utc.as_millisecond()));
}

#[tokio::test]
async fn neighbours_get_different_tasks() {
    let room = Classroom::with("Аня\nБоря").await;
    let work = room.homework().await;
    let first = room.join(&work, 0).await;
    let second = room.join(&work, 1).await;
    assert_ne!(first.scene().await, second.scene().await);
}

#[tokio::test]
async fn a_closed_task_hides_its_key_until_the_deadline() {
    let room = Classroom::with("Аня").await;
    let work = room.homework().await;
    let desk = room.join(&work, 0).await;
    desk.answer(0, 0, "999").await;
    let snapshot = desk.answer(0, 1, "998").await;
    let page = desk.person.get(&format!("/k/{}", work.code)).await;
    for reply in [snapshot, page] {
        assert!(reply.text.contains("05.01.2099, 08:00"));
        assert!(!reply.text.contains("worked-"));
        assert!(!reply.text.contains("seed"));
    }
    move_deadline_into_the_past(&room, &work).await;
    let tasks = desk.tasks().await;
    assert!(tasks[0]["solution"].is_object());
    assert!(tasks[1]["solution"].is_null());
}

#[tokio::test]
async fn a_late_answer_is_accepted_and_flagged() {
    let room = Classroom::with("Аня").await;
    let work = room.homework().await;
    let desk = room.join(&work, 0).await;
    move_deadline_into_the_past(&room, &work).await;
    room.solve(&work, &desk, 1).await;
    assert!(
        room.teacher
            .get(&work.address)
            .await
            .text
            .contains("после срока")
    );
    assert_eq!(room.marks(&work).await, ["1;2;3"]);
}

#[tokio::test]
async fn a_disputed_answer_counts_once_the_teacher_accepts_it() {
    let room = Classroom::with("Аня").await;
    let work = room.homework().await;
    let desk = room.join(&work, 0).await;
    desk.answer(0, 0, "999").await;
    desk.act(json!({ "dispute": { "task": 0 } })).await;
    assert_eq!(room.marks(&work).await, ["0;2;2"]);
    let accept = [("pupil", "1"), ("task", "0"), ("action", "accept")];
    room.teacher.post(&work.address, &accept).await;
    assert_eq!(room.marks(&work).await, ["1;2;3"]);
}

#[tokio::test]
async fn a_dispute_lapses_when_the_pupil_solves_the_task() {
    let room = Classroom::with("Аня").await;
    let work = room.homework().await;
    let desk = room.join(&work, 0).await;
    desk.answer(0, 0, "999").await;
    desk.act(json!({ "dispute": { "task": 0 } })).await;
    assert!(room.console(&work).await.contains(">спор<"));

    let tasks = room.stored_tasks(&work, desk.pupil).await;
    desk.answer(0, 1, &tasks[0].solution.answer).await;
    assert!(!room.console(&work).await.contains(">спор<"));
    assert_eq!(desk.tasks().await[0]["is_disputed"], false);

    // The teacher's page was opened before the second answer.
    let reject = [("pupil", "1"), ("task", "0"), ("action", "reject")];
    room.teacher.post(&work.address, &reject).await;
    assert!(desk.tasks().await[0]["ruling"].is_null());
}

#[tokio::test]
async fn a_pupil_is_told_how_a_dispute_ended() {
    let room = Classroom::with("Аня").await;
    let work = room.homework().await;
    let desk = room.join(&work, 0).await;
    for (task, action) in [(0, "accept"), (1, "reject")] {
        desk.answer(task, 0, "999").await;
        desk.act(json!({ "dispute": { "task": task } })).await;
        let task = task.to_string();
        let ruling = [("pupil", "1"), ("task", &task), ("action", action)];
        room.teacher.post(&work.address, &ruling).await;
    }
    // A stale tab sends its dispute again.
    desk.act(json!({ "dispute": { "task": 1 } })).await;
    let tasks = desk.tasks().await;
    assert_eq!(tasks[0]["ruling"], "accepted");
    assert_eq!(tasks[1]["ruling"], "rejected");
    assert_eq!(tasks[1]["is_disputed"], false);

    desk.answer(1, 1, "998").await;
    assert!(desk.tasks().await[1]["ruling"].is_null());
}
