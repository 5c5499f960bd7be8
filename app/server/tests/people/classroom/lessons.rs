//! A live lesson: its stages, games in pairs and shared computers.

use futures::future::join_all;
use serde_json::{Value, json};

use super::{Classroom, Desk, SetWork};

/// Аня and Боря are playing each other, and Вера has not come yet.
struct Games {
    room: Classroom,
    lesson: SetWork,
    first: Desk,
    second: Desk,
}

impl Games {
    async fn begin() -> Self {
        let room = Classroom::with("Аня\nБоря\nВера").await;
        let lesson = room.lesson_on("/uchitelyu/tsepochki").await;
        let first = room.join(&lesson, 0).await;
        let second = room.join(&lesson, 1).await;
        room.go_to_stage(&lesson, "1").await;
        Self {
            room,
            lesson,
            first,
            second,
        }
    }
}

fn first_move(game: &Value, line: usize) -> Value {
    let request = json!({ "line": { "number": 0, "line": line } });
    json!({ "game": { "game": game, "request": request } })
}

#[tokio::test]
async fn a_latecomer_joins_at_the_current_stage_and_plays_the_bot() {
    let games = Games::begin().await;
    let late = games.room.join(&games.lesson, 2).await;
    assert_eq!(late.scene().await["game"]["names"], json!(["Вера", ""]));
    assert_eq!(
        games.second.scene().await["game"]["names"],
        json!(["Аня", "Боря"])
    );
}

#[tokio::test]
async fn the_bot_has_replied_by_the_time_a_move_is_answered() {
    let games = Games::begin().await;
    let late = games.room.join(&games.lesson, 2).await;
    let game = late.scene().await["game"]["id"].take();
    let reply = late.act(first_move(&game, 3)).await;
    let snapshot: Value = serde_json::from_str(&reply.text).unwrap();
    let record = snapshot["state"]["scene"]["game"]["record"]
        .as_str()
        .unwrap();
    assert!(record.contains("moves=3"));
    assert!(!record.ends_with("moves=3"));
}

#[tokio::test]
async fn a_move_out_of_turn_or_sent_twice_changes_nothing() {
    let games = Games::begin().await;
    let game = games.first.scene().await["game"]["id"].take();
    games.second.act(first_move(&game, 5)).await;
    join_all([3, 3].map(|line| games.first.act(first_move(&game, line)))).await;
    let scene = games.second.scene().await;
    assert!(
        scene["game"]["record"]
            .as_str()
            .unwrap()
            .ends_with("moves=3")
    );
}

#[tokio::test]
async fn the_projector_shows_no_names() {
    let games = Games::begin().await;
    let path = format!("{}/proektor/snimok", games.lesson.address);
    let snapshot = games.room.teacher.get(&path).await;
    assert_eq!(snapshot.status, 200);
    assert!(!snapshot.text.contains("Аня"));
}

#[tokio::test]
async fn a_snapshot_of_the_console_stays_the_same_while_nothing_happens() {
    let Games { room, lesson, .. } = &Games::begin().await;
    let before = room.teacher.state(&lesson.address).await;
    assert!(before.as_str().unwrap().contains("show_game"));
    assert_eq!(room.teacher.state(&lesson.address).await, before);
}

#[tokio::test]
async fn pairing_again_keeps_finished_games_until_new_ones_are_asked_for() {
    let Games {
        room,
        lesson,
        first,
        ..
    } = &Games::begin().await;
    let game = first.scene().await["game"]["id"].take();
    first
        .act(json!({ "game": { "game": game, "request": "resign" } }))
        .await;
    for stage in ["1", "0", "1"] {
        room.go_to_stage(lesson, stage).await;
    }
    assert_eq!(first.scene().await["game"]["id"], game);

    room.press(&lesson.address, "pair_again").await;
    assert_ne!(first.scene().await["game"]["id"], game);
    assert_eq!(room.console(lesson).await.matches("show_game").count(), 2);
}

#[tokio::test]
async fn a_vote_after_the_answer_was_shown_does_not_count() {
    let room = Classroom::with("Аня\nБоря").await;
    let lesson = room.lesson_on("/uchitelyu/kosti").await;
    let early = room.join(&lesson, 0).await;
    let late = room.join(&lesson, 1).await;
    room.go_to_stage(&lesson, "1").await;
    early.vote(0).await;
    // Hiding the answer again does not take it out of anyone's head.
    room.press(&lesson.address, "reveal").await;
    room.press(&lesson.address, "reveal").await;
    early.vote(1).await;
    late.vote(1).await;
    assert_eq!(early.scene().await["poll"]["chosen"], 0);
    assert_eq!(late.scene().await["poll"]["is_closed"], true);
    assert!(room.console(&lesson).await.contains("Ответили: 1"));
    let page = room.teacher.get(&lesson.address).await;
    assert!(!page.text.contains("Закрыть опрос"));
}

#[tokio::test]
async fn a_mistyped_code_is_told_from_that_of_an_ended_lesson() {
    let room = Classroom::with("Аня").await;
    let lesson = room.lesson().await;
    room.press(&lesson.address, "end").await;
    let stranger = &room.school.stranger;
    let ended = stranger.get(&format!("/k/{}", lesson.code)).await;
    assert!(ended.text.contains("уже закончился"));
    let other_code = (lesson.code.parse::<u32>().unwrap() + 1) % 1_000_000;
    let mistyped = stranger.get(&format!("/k/{other_code:06}")).await;
    assert!(mistyped.text.contains("с таким кодом нет"));
    assert!(!mistyped.text.contains("закончился"));
}

#[tokio::test]
async fn the_end_of_a_lesson_signs_everyone_out() {
    let room = Classroom::with("Аня").await;
    let lesson = room.lesson().await;
    room.go_to_stage(&lesson, "1").await;
    let desk = room.join(&lesson, 0).await;
    room.press(&lesson.address, "end").await;
    assert_eq!(desk.answer(1, 0, "1").await.status, 401);
}
