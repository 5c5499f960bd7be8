//! What the server's owner can do to online play.

use tempfile::tempdir;

use super::{invite, new_player, rated_game, seek, sign_up};
use crate::school::{Person, School, between, id_of};

const OWNERS_PAGE: &str = "/kabinet/onlayn";

async fn switch(owner: &Person, name: &str, action: &str) {
    owner
        .post(OWNERS_PAGE, &[("action", action), ("switch", name)])
        .await;
}

async fn account_of(player: &Person) -> String {
    let lobby = player.get("/onlayn").await;
    id_of(between(&lobby.text, "/onlayn/igrok", "\"")).to_string()
}

#[tokio::test]
async fn another_teacher_cannot_ban() {
    let folder = tempdir().unwrap();
    let school = School::open(folder.path());
    let owner = school.owner().await;
    owner
        .post("/kabinet", &[("action", "open_registration")])
        .await;
    let colleague = owner.after(&school.register("Коллега", "").await);
    let account = account_of(&new_player(&school, "Аня").await).await;
    let ban = [("action", "ban"), ("player", account.as_str())];
    assert_eq!(colleague.post(OWNERS_PAGE, &ban).await.status, 404);
}

#[tokio::test]
async fn a_renamed_and_banned_player_loses_the_game_and_leaves_the_lobby() {
    let folder = tempdir().unwrap();
    let school = School::open(folder.path());
    let owner = school.owner().await;
    let seated = rated_game(&school).await;
    seated.begin().await;
    let [banned, opponent] = &seated.players;
    let account = account_of(banned).await;

    let rename = [
        ("action", "rename"),
        ("player", account.as_str()),
        ("name", "Ёжик"),
    ];
    owner.post(OWNERS_PAGE, &rename).await;
    let ban = [("action", "ban"), ("player", account.as_str())];
    owner.post(OWNERS_PAGE, &ban).await;

    let end = opponent.state(&seated.game).await;
    assert_eq!(end["names"][0], "Ёжик");
    assert_eq!(end["winner"], 1);
    assert_eq!(seek(banned).await.status, 403);
    assert!(!school.stranger.get("/onlayn").await.text.contains("Ёжик"));
}

#[tokio::test]
async fn switching_play_off_aborts_games_and_refuses_new_ones() {
    let folder = tempdir().unwrap();
    let school = School::open(folder.path());
    let owner = school.owner().await;
    let player = new_player(&school, "Аня").await;
    let game = invite(&school, "3x3").await.location;

    switch(&owner, "online", "off").await;
    assert_eq!(school.stranger.state(&game).await["ending"], "aborted");
    assert_eq!(invite(&school, "3x3").await.status, 403);
    assert_eq!(seek(&player).await.status, 403);
    assert_eq!(sign_up(&school, "Вера").await.status, 403);
}

#[tokio::test]
async fn in_a_schools_network_friends_play_and_sign_up_waits_for_the_owner() {
    let folder = tempdir().unwrap();
    let options = server::Options {
        is_lan: true,
        ..Default::default()
    };
    let school = School::with(folder.path(), options);
    assert_eq!(invite(&school, "3x3").await.status, 303);
    assert_eq!(sign_up(&school, "Аня").await.status, 403);

    let owner = school.owner().await;
    switch(&owner, "sign_up", "on").await;
    let player = new_player(&school, "Аня").await;
    assert_eq!(seek(&player).await.status, 403);

    switch(&owner, "ratings", "on").await;
    assert_eq!(seek(&player).await.status, 303);
}
