//! Players who go away from a game, and come back.

use std::time::Duration;

use serde_json::json;
use tempfile::tempdir;

use super::{Seated, game_by_link, invite, new_player, rated_game, seek, sit_down};
use crate::school::{Person, School};

const MINUTE: Duration = Duration::from_secs(60);

async fn lobby_leads_to(player: &Person, game: &str) -> bool {
    player.get("/onlayn").await.text.contains(game)
}

/// A finished rated game, whose first player has offered another.
async fn offered_rematch(school: &School) -> Seated {
    let seated = rated_game(school).await;
    seated.begin().await;
    let maker = &seated.players[0];
    maker.act(&seated.game, json!("resign")).await;
    maker.act(&seated.game, json!("rematch")).await;
    let seen = seated.players[1].state(&seated.game).await;
    assert_eq!(seen["wants_rematch"], json!([0]));
    seated
}

#[tokio::test]
async fn seating_a_bot_keeps_the_seat_of_a_host_who_went_to_send_the_link() {
    let folder = tempdir().unwrap();
    let school = School::open(folder.path());
    let for_three = [("board", "3x3"), ("players", "3")];
    let invitation = school.stranger.post("/onlayn", &for_three).await;
    let host = school.stranger.after(&invitation);
    let game = invitation.location;

    school.clock.advance(5 * MINUTE);
    let friend = sit_down(&school, &game).await;
    for _double_click in 0..2 {
        assert_eq!(friend.act(&game, json!("take_bot")).await.status, 200);
    }
    let seen = host.state(&game).await;
    assert!(seen["seat"].is_number(), "{seen}");
    assert_eq!(seen["free_seats"], json!([]));
}

#[tokio::test]
async fn an_absent_host_has_a_minute_from_when_the_friend_sits_down() {
    let folder = tempdir().unwrap();
    let school = School::open(folder.path());
    let game = invite(&school, "3x3").await.location;
    school.clock.advance(5 * MINUTE);
    let friend = sit_down(&school, &game).await;
    assert_eq!(friend.state(&game).await["offers_bot"], false);
    school.clock.advance(MINUTE);
    assert_eq!(friend.state(&game).await["offers_bot"], true);
}

#[tokio::test]
async fn no_rematch_begins_for_one_who_has_closed_the_page() {
    let folder = tempdir().unwrap();
    let school = School::open(folder.path());
    let Seated { game, players } = offered_rematch(&school).await;
    let [_, other] = players;
    school.clock.advance(MINUTE / 4);
    assert_eq!(other.state(&game).await["wants_rematch"], json!([]));
    other.act(&game, json!("rematch")).await;
    assert!(other.state(&game).await["next"].is_null());
}

#[tokio::test]
async fn one_who_joins_the_queue_takes_the_offer_back_and_is_paired() {
    let folder = tempdir().unwrap();
    let school = School::open(folder.path());
    let Seated { game, players } = offered_rematch(&school).await;
    let [maker, other] = players;
    seek(&maker).await;
    other.act(&game, json!("rematch")).await;
    assert!(other.state(&game).await["next"].is_null());

    let newcomer = new_player(&school, "Вера").await;
    seek(&newcomer).await;
    // Long enough for the windows to take in the rating that the maker has lost.
    school.clock.advance(MINUTE / 6);
    school.referee_round().await;
    let paired = newcomer.get("/onlayn/ochered").await.location;
    assert!(maker.state(&paired).await["seat"].is_number());
}

#[tokio::test]
async fn one_who_takes_up_a_rematch_leaves_the_queue() {
    let folder = tempdir().unwrap();
    let school = School::open(folder.path());
    let Seated { game, players } = offered_rematch(&school).await;
    let [_, other] = players;
    seek(&other).await;
    other.act(&game, json!("rematch")).await;
    assert!(other.state(&game).await["next"].is_string());

    let newcomer = new_player(&school, "Вера").await;
    seek(&newcomer).await;
    let queue = newcomer.get("/onlayn/ochered").await;
    assert!(queue.text.contains("никто больше не ищет"));
}

#[tokio::test]
async fn the_lobby_leads_players_back_to_a_game_until_it_ends() {
    let folder = tempdir().unwrap();
    let school = School::open(folder.path());
    for Seated { game, players } in [game_by_link(&school).await, rated_game(&school).await] {
        for player in &players {
            assert!(lobby_leads_to(player, &game).await);
        }
        assert!(!lobby_leads_to(&school.stranger, &game).await);
        players[0].act(&game, json!("abort")).await;
        assert!(!lobby_leads_to(&players[1], &game).await);
    }
}

#[tokio::test]
async fn the_lobby_leads_a_host_back_to_each_game_that_waits_for_a_friend() {
    let folder = tempdir().unwrap();
    let school = School::open(folder.path());
    let first = invite(&school, "3x3").await;
    let host = school.stranger.after(&first);
    let second = host.post("/onlayn", &[("board", "4x4")]).await;
    assert!(lobby_leads_to(&host, &first.location).await);
    assert!(lobby_leads_to(&host, &second.location).await);
}
