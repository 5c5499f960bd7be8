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
        let start = [
            ("action", "start_lesson"),
            ("source", "/uchitelyu/tsepochki"),
        ];
        let reply = room.teacher.post(&room.class, &start).await;
        let lesson = room.work_made_by(reply).await;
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
async fn two_cards_share_one_piece_of_work() {
    let room = Classroom::with("Аня\nБоря\nВера").await;
    let lesson = room.lesson().await;
    room.go_to_stage(&lesson, "1").await;
    let alone = room.join(&lesson, 1).await;
    let pair = room
        .join_with_cards(&lesson, &room.pupils[0].card, &room.pupils[1].card)
        .await;
    assert_eq!(alone.answer(0, 0, "1").await.status, 401);
    assert!(
        room.solve(&lesson, &pair, 0)
            .await
            .text
            .contains("Аня, Боря")
    );
    room.press(&lesson.address, "end").await;
    assert_eq!(room.marks(&lesson).await, ["1;2;3", "1;2;3", ";2;"]);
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
