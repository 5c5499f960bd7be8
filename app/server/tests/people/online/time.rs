//! What the passing of time does to a game.

use std::time::Duration;

use serde_json::json;
use tempfile::tempdir;

use super::{Seated, draw, game_by_link, invite, own_data, rated_game};
use crate::school::School;

const SECOND: Duration = Duration::from_secs(1);
const HOUR: Duration = Duration::from_secs(3600);
const DAY: Duration = Duration::from_secs(86_400);
const RATED_TIME: Duration = Duration::from_secs(180);

async fn open_games(school: &School) -> usize {
    school.store.read(|db| db.count_open_games()).await.unwrap()
}

/// Lets this time pass and the server tidy up, and gives the status of the game's page.
async fn status_after(school: &School, time: Duration, game: &str) -> u16 {
    school.clock.advance(time);
    school.tidy_up().await;
    school.stranger.get(game).await.status
}

#[tokio::test]
async fn a_late_move_loses_and_the_ratings_change_once() {
    let folder = tempdir().unwrap();
    let school = School::open(folder.path());
    let seated = rated_game(&school).await;
    seated.begin().await;
    let Seated { game, players } = seated;
    let [late, winner] = players;

    school.clock.advance(HOUR);
    assert_eq!(draw(&late, &game, 2, 2).await.status, 409);
    assert_eq!(draw(&late, &game, 2, 2).await.status, 409);
    assert_eq!(winner.act(&game, json!("resign")).await.status, 409);

    let end = late.state(&game).await;
    assert_eq!(end["ending"], json!({ "out_of_time": 0 }));
    assert_eq!(end["ratings"], json!([[1500, 1338], [1500, 1662]]));
    let data = own_data(&winner).await;
    assert_eq!(data["rating"].as_f64().unwrap().round(), 1662.0);
    assert_eq!(data["games"].as_array().unwrap().len(), 1);
}

#[tokio::test]
async fn a_flag_falls_with_no_request_from_anybody() {
    let folder = tempdir().unwrap();
    let school = School::open(folder.path());
    let seated = rated_game(&school).await;
    seated.begin().await;

    school.clock.advance(RATED_TIME - SECOND);
    school.referee_round().await;
    assert_eq!(open_games(&school).await, 1);

    school.clock.advance(SECOND);
    school.referee_round().await;
    assert_eq!(open_games(&school).await, 0);
    let leaders = school.store.read(|db| db.leaders(9)).await.unwrap();
    let ratings: Vec<i32> = leaders.iter().map(|player| player.rating.shown()).collect();
    assert_eq!(ratings, [1662, 1338]);

    let end = school.stranger.state(&seated.game).await;
    assert_eq!(end["ending"], json!({ "out_of_time": 0 }));
}

#[tokio::test]
async fn no_flag_falls_for_the_time_that_the_server_was_down() {
    let folder = tempdir().unwrap();
    let school = School::open(folder.path());
    rated_game(&school).await.begin().await;

    school.clock.advance(HOUR);
    let school = school.restart(folder.path()).await;
    school.referee_round().await;
    assert_eq!(open_games(&school).await, 1);
}

#[tokio::test]
async fn a_game_with_no_moves_expires_at_the_midnight_after_two_days() {
    let folder = tempdir().unwrap();
    let school = School::open(folder.path());
    let game = invite(&school, "3x3").await.location;
    assert_eq!(status_after(&school, 2 * DAY, &game).await, 200);
    assert_eq!(status_after(&school, DAY, &game).await, 404);
}

#[tokio::test]
async fn an_unrated_game_expires_at_the_midnight_after_ninety_days() {
    let folder = tempdir().unwrap();
    let school = School::open(folder.path());
    let seated = game_by_link(&school).await;
    seated.begin().await;
    assert_eq!(status_after(&school, 90 * DAY, &seated.game).await, 200);
    assert_eq!(status_after(&school, DAY, &seated.game).await, 404);
}

#[tokio::test]
async fn a_game_that_changed_ratings_never_expires() {
    let folder = tempdir().unwrap();
    let school = School::open(folder.path());
    let seated = rated_game(&school).await;
    seated.begin().await;
    seated.players[0].act(&seated.game, json!("resign")).await;
    assert_eq!(status_after(&school, 1000 * DAY, &seated.game).await, 200);
}
