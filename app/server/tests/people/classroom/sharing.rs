//! Two pupils at one computer.

use std::time::Duration;

use serde_json::json;

use super::{Classroom, SetWork};
use crate::school::Reply;

async fn add_second_card(room: &Classroom, work: &SetWork) -> Reply {
    room.try_cards(work, &room.pupils[0].card, &room.pupils[1].card)
        .await
}

#[tokio::test]
async fn two_cards_share_one_piece_of_work() {
    let room = Classroom::with("Аня\nБоря\nВера").await;
    let lesson = room.lesson().await;
    room.go_to_stage(&lesson, "1").await;
    let alone = room.join(&lesson, 1).await;
    let pair = room.join_together(&lesson).await;
    assert_eq!(alone.answer(0, 0, "1").await.status, 401);
    let reply = room.solve(&lesson, &pair, 0).await;
    assert!(reply.text.contains("Аня, Боря"));
    room.press(&lesson.address, "end").await;
    assert_eq!(room.marks(&lesson).await, ["1;2;3", "1;2;3", ";2;"]);
}

#[tokio::test]
async fn the_grid_says_who_shared() {
    let room = Classroom::with("Аня\nБоря").await;
    let work = room.homework().await;
    room.join_together(&work).await;
    let grid = room.console(&work).await;
    assert!(grid.contains("Аня</a> <small>вместе: Боря"));
    assert!(grid.contains("Боря</a> <small>вместе: Аня"));
}

#[tokio::test]
async fn a_second_card_cannot_join_a_homework_that_has_answers() {
    let room = Classroom::with("Аня\nБоря").await;
    let work = room.homework().await;
    room.solve(&work, &room.join(&work, 0).await, 0).await;
    let reply = add_second_card(&room, &work).await;
    assert_eq!(reply.status, 409);
    assert!(reply.text.contains("уже даны ответы"));
    assert_eq!(room.marks(&work).await, ["1;2;3", ";2;"]);
}

#[tokio::test]
async fn two_who_began_together_can_sign_in_together_again() {
    let room = Classroom::with("Аня\nБоря").await;
    let work = room.homework().await;
    room.solve(&work, &room.join_together(&work).await, 0).await;
    assert_eq!(add_second_card(&room, &work).await.status, 303);
}

#[tokio::test]
async fn a_separated_pupil_no_longer_answers_for_the_partner() {
    let room = Classroom::with("Аня\nБоря").await;
    let work = room.homework().await;
    room.join_together(&work).await;
    let at_home = room.join(&work, 1).await;
    let unshare = [("action", "unshare"), ("pupil", "2")];
    room.teacher.post(&work.address, &unshare).await;
    assert_eq!(at_home.answer(0, 0, "999").await.status, 401);
    room.solve(&work, &room.join(&work, 1).await, 0).await;
    assert_eq!(room.marks(&work).await, [";2;", "1;2;3"]);
}

#[tokio::test]
async fn a_latecomer_may_join_a_neighbour_in_a_lesson_and_is_flagged() {
    let room = Classroom::with("Аня\nБоря").await;
    let lesson = room.lesson().await;
    room.go_to_stage(&lesson, "1").await;
    room.solve(&lesson, &room.join(&lesson, 0).await, 0).await;
    room.school.clock.advance(Duration::from_secs(1));
    assert_eq!(add_second_card(&room, &lesson).await.status, 303);
    assert!(room.console(&lesson).await.contains("после 1 ответа"));
}

#[tokio::test]
async fn nobody_joins_a_neighbour_who_has_finished_the_lesson() {
    let room = Classroom::with("Аня\nБоря").await;
    let lesson = room.lesson().await;
    room.go_to_stage(&lesson, "1").await;
    let desk = room.join(&lesson, 0).await;
    room.solve(&lesson, &desk, 0).await;
    room.solve(&lesson, &desk, 1).await;
    assert_eq!(add_second_card(&room, &lesson).await.status, 409);
}

#[tokio::test]
async fn two_with_different_mistakes_cannot_share_the_work_on_them() {
    let room = Classroom::with("Аня\nБоря").await;
    let work = room.homework().await;
    room.solve(&work, &room.join(&work, 0).await, 0).await;
    let again = room.work_on_mistakes(&work).await;
    assert_eq!(add_second_card(&room, &again).await.status, 409);
}

#[tokio::test]
async fn a_shared_computer_votes_once_for_each_of_its_pupils() {
    let room = Classroom::with("Аня\nБоря\nВера").await;
    let lesson = room.lesson_on("/uchitelyu/kosti").await;
    room.go_to_stage(&lesson, "1").await;
    room.join(&lesson, 1).await.vote(1).await;
    room.join_together(&lesson).await.vote(0).await;
    let console = room.console(&lesson).await;
    assert!(console.contains("Ответили: 2"));
    assert!(console.contains("max=\"2\" value=\"2\""));
    assert!(!console.contains("value=\"1\""));
}

#[tokio::test]
async fn a_shared_computer_is_one_player_with_two_names() {
    let room = Classroom::with("Аня\nБоря\nВера").await;
    let lesson = room.lesson_on("/uchitelyu/tsepochki").await;
    room.join(&lesson, 1).await;
    let third = room.join(&lesson, 2).await;
    room.go_to_stage(&lesson, "1").await;
    // Боря leaves his game with Вера, and sits down beside Аня.
    let reply = add_second_card(&room, &lesson).await;
    let pair = room.school.stranger.after(&reply);
    room.go_to_stage(&lesson, "0").await;
    pair.get(&format!("/k/{}", lesson.code)).await;
    room.go_to_stage(&lesson, "1").await;
    assert_eq!(
        third.scene().await["game"]["names"],
        json!(["Аня, Боря", "Вера"])
    );
    assert!(room.console(&lesson).await.contains("Аня, Боря — Вера"));
}
