//! Moves, seats, bots and rematches.

use futures::future::join_all;
use live::{Request, Seat};
use serde_json::{Value, json};
use tempfile::tempdir;

use super::{
    Seated, draw, game_by_link, invite, new_player, own_data, rated_game, record_of, sit_down,
};
use crate::school::{Reply, School};

fn state_in(reply: &Reply) -> Value {
    serde_json::from_str::<Value>(&reply.text).unwrap()["state"].take()
}

/// With every horizontal line drawn, each row of four goes whole to the one who does not open it.
async fn play_to_a_tie(school: &School, seated: &Seated) {
    for number in 0..40 {
        let state = school.stranger.state(&seated.game).await;
        let player = &seated.players[record_of(&state).game.turn().unwrap()];
        assert_eq!(draw(player, &seated.game, number, number).await.status, 200);
    }
}

#[tokio::test]
async fn only_the_player_on_turn_draws_a_line_of_the_board() {
    let folder = tempdir().unwrap();
    let school = School::open(folder.path());
    let Seated { game, players } = rated_game(&school).await;
    let [first, second] = players;
    let onlooker = new_player(&school, "Вера").await;
    assert_eq!(draw(&school.stranger, &game, 0, 0).await.status, 403);
    assert_eq!(draw(&onlooker, &game, 0, 0).await.status, 403);
    assert_eq!(draw(&second, &game, 0, 0).await.status, 409);
    assert_eq!(draw(&first, &game, 0, 99).await.status, 409);
    assert_eq!(draw(&first, &game, 0, 0).await.status, 200);
}

#[tokio::test]
async fn a_repeated_move_counts_once() {
    let folder = tempdir().unwrap();
    let school = School::open(folder.path());
    let Seated { game, players } = rated_game(&school).await;
    let [first, second] = players;
    assert_eq!(draw(&first, &game, 0, 0).await.status, 200);
    assert_eq!(draw(&first, &game, 0, 0).await.status, 200);
    assert_eq!(draw(&first, &game, 0, 5).await.status, 409);
    assert_eq!(draw(&second, &game, 0, 5).await.status, 409);
    assert_eq!(draw(&second, &game, 1, 0).await.status, 409);

    let seen = school.stranger.state(&game).await;
    assert!(
        seen["record"].as_str().unwrap().ends_with("moves=0"),
        "{seen}"
    );
    assert!(seen["seat"].is_null(), "{seen}");
}

#[tokio::test]
async fn eight_boxes_each_is_a_tie() {
    let folder = tempdir().unwrap();
    let school = School::open(folder.path());
    let seated = rated_game(&school).await;
    play_to_a_tie(&school, &seated).await;
    let end = seated.players[0].state(&seated.game).await;
    assert_eq!(end["is_over"], true);
    assert_eq!(end["winner"], Value::Null);
    assert_eq!(end["ratings"][0][1], 1500);
}

#[tokio::test]
async fn a_rematch_swaps_sides_and_does_not_count_if_aborted() {
    let folder = tempdir().unwrap();
    let school = School::open(folder.path());
    let seated = rated_game(&school).await;
    play_to_a_tie(&school, &seated).await;
    for player in &seated.players {
        player.act(&seated.game, json!("rematch")).await;
    }
    let first = &seated.players[0];
    let end = first.state(&seated.game).await;
    let next = format!("/onlayn/partiya/{}", end["next"].as_str().unwrap());
    assert_eq!(first.state(&next).await["seat"], 1);

    first.act(&next, json!("abort")).await;
    assert_eq!(own_data(first).await["games"].as_array().unwrap().len(), 1);
}

#[tokio::test]
async fn a_board_that_is_too_large_is_refused() {
    let folder = tempdir().unwrap();
    let school = School::open(folder.path());
    assert_eq!(invite(&school, "13x13").await.status, 400);
}

#[tokio::test]
async fn an_unknown_game_is_not_found() {
    let folder = tempdir().unwrap();
    let school = School::open(folder.path());
    assert_eq!(
        school.stranger.get("/onlayn/partiya/0000").await.status,
        404
    );
}

#[tokio::test]
async fn a_link_seats_only_those_who_ask_and_the_rest_watch() {
    let folder = tempdir().unwrap();
    let school = School::open(folder.path());
    let invitation = invite(&school, "triangles-3").await;
    let host = school.stranger.after(&invitation);
    let game = invitation.location;

    let preview = school.stranger.get(&format!("{game}.")).await;
    assert_eq!(preview.status, 200);
    assert_eq!(preview.cookie, "");

    let friend = sit_down(&school, &game).await;
    let latecomer = sit_down(&school, &game).await;
    assert_eq!(draw(&latecomer, &game, 0, 0).await.status, 403);
    Seated::new(game, [host, friend]).await.begin().await;
}

#[tokio::test]
async fn the_answer_to_a_move_holds_the_bots_reply() {
    let folder = tempdir().unwrap();
    let school = School::open(folder.path());
    let invitation = invite(&school, "4x4").await;
    let host = school.stranger.after(&invitation);
    let game = invitation.location;

    let before = record_of(&state_in(&host.act(&game, json!("take_bot")).await));
    assert_eq!(before.bot_to_move(), None);
    let number = before.game.moves().len();
    let line = before.game.position().undrawn().next().unwrap();

    let after = record_of(&state_in(&draw(&host, &game, number, line).await));
    assert_eq!(after.game.moves().len(), number + 2);
}

/// A game in which a bot is seated and has not yet moved, as if the server had stopped in between.
async fn interrupted_game(school: &School) -> String {
    let address = game_by_link(school).await.game;
    let now = school.clock.now();
    let seat_the_bot = move |db: &store::Db| {
        let mut game = db.open_games()?.remove(0);
        let Seat::Taken(second) = game.table.seats()[1] else {
            panic!("both seats are taken");
        };
        game.table
            .apply(second, Request::TakeBot, now, |_| true)
            .unwrap();
        db.save_online_game(&game, now)
    };
    school.store.run(seat_the_bot).await.unwrap();
    address
}

#[tokio::test]
async fn a_restart_finishes_a_bots_turn_with_nobody_asking() {
    let folder = tempdir().unwrap();
    let school = School::open(folder.path());
    interrupted_game(&school).await;
    let restarted = school.restart(folder.path()).await;
    let open = restarted.store.read(|db| db.open_games()).await.unwrap();
    assert_eq!(open[0].table.game().moves_made(), 1);
}

#[tokio::test]
async fn no_snapshot_shows_a_game_that_waits_for_a_bot() {
    let folder = tempdir().unwrap();
    let school = School::open(folder.path());
    let game = interrupted_game(&school).await;
    let state = school.stranger.state(&game).await;
    assert_eq!(record_of(&state).game.moves().len(), 1);
}

#[tokio::test]
async fn a_whole_school_opens_games_at_once_and_no_more() {
    let folder = tempdir().unwrap();
    let school = School::open(folder.path());
    let replies = join_all((0..700).map(|_| invite(&school, "1x1"))).await;
    assert!(replies[..600].iter().all(|reply| reply.status == 303));
    assert_eq!(replies[699].status, 429);
}
