//! Somebody sets the server's clock, while it runs or between two starts.

use std::{path::Path, time::Duration};

use serde_json::json;
use tempfile::tempdir;

use super::{PASSWORD, Seated, invite, new_player, rated_game, seek, sign_up, sit_down};
use crate::school::{Person, School};

const SECOND: Duration = Duration::from_secs(1);
const HOUR: Duration = Duration::from_secs(3600);
const DAY: Duration = Duration::from_secs(86_400);
const CLASS_NAME: &str = "9Щ";

fn set_forward(school: &School, by: Duration) {
    school.clock.set(school.clock.now() + by.as_millis() as i64);
}

fn set_back(school: &School, by: Duration) {
    school.clock.set(school.clock.now() - by.as_millis() as i64);
}

async fn restart_and_tidy_up(school: &School, folder: &Path) -> School {
    let school = school.restart(folder).await;
    school.tidy_up().await;
    school
}

/// Returns the teacher and the class's address.
async fn delete_a_class(school: &School) -> (Person, String) {
    let teacher = school.owner().await;
    let create = [("action", "create"), ("name", CLASS_NAME), ("zone", "3")];
    let class = teacher.post("/kabinet", &create).await.location;
    teacher.post(&class, &[("action", "delete")]).await;
    school.tidy_up().await;
    (teacher, class)
}

async fn is_class_kept(school: &School, teacher: &Person) -> bool {
    let cabinet = teacher.at(school).get("/kabinet/klassy").await;
    assert_eq!(cabinet.status, 200);
    cabinet.text.contains(CLASS_NAME)
}

#[tokio::test]
async fn a_clock_set_back_refuses_no_right_password() {
    let folder = tempdir().unwrap();
    let school = School::open(folder.path());
    sign_up(&school, "Аня").await;
    let fields = [("name", "Аня"), ("password", PASSWORD)];
    for _ in 0..2 {
        let reply = school.stranger.post("/onlayn/vhod", &fields).await;
        assert_eq!(reply.status, 303);
        set_back(&school, HOUR);
    }
}

#[tokio::test]
async fn setting_the_clock_neither_spends_nor_stops_a_players_time() {
    for set in [set_forward, set_back] {
        let folder = tempdir().unwrap();
        let school = School::open(folder.path());
        let seated = rated_game(&school).await;
        seated.begin().await;
        set(&school, HOUR);
        school.clock.advance(10 * SECOND);
        school.referee_round().await;
        let seen = school.stranger.state(&seated.game).await;
        assert_eq!(seen["clocks"], json!([170_000, 180_000]));
        assert_eq!(seen["is_over"], false);
    }
}

#[tokio::test]
async fn a_clock_set_back_between_starts_does_not_stop_a_game_that_begins_later() {
    let folder = tempdir().unwrap();
    let school = School::open(folder.path());
    let timed = [("board", "4x4"), ("pace", "0")];
    let invitation = school.stranger.post("/onlayn", &timed).await;
    school.tidy_up().await;
    set_back(&school, HOUR);

    let school = school.restart(folder.path()).await;
    let host = school.stranger.after(&invitation);
    let friend = sit_down(&school, &invitation.location).await;
    let seated = Seated::new(invitation.location, [host, friend]).await;
    seated.begin().await;
    school.clock.advance(10 * SECOND);
    let seen = school.stranger.state(&seated.game).await;
    assert_eq!(seen["clocks"], json!([170_000, 180_000]));
}

#[tokio::test]
async fn a_clock_set_forward_takes_nobody_out_of_the_queue() {
    let folder = tempdir().unwrap();
    let school = School::open(folder.path());
    let player = new_player(&school, "Аня").await;
    seek(&player).await;
    set_forward(&school, HOUR);
    school.referee_round().await;
    assert_eq!(player.get("/onlayn/ochered").await.status, 200);
}

#[tokio::test]
async fn a_clock_set_forward_erases_no_game() {
    let folder = tempdir().unwrap();
    let school = School::open(folder.path());
    let game = invite(&school, "3x3").await.location;
    set_forward(&school, 10 * DAY);
    school.tidy_up().await;
    set_forward(&school, 10 * DAY);
    let school = restart_and_tidy_up(&school, folder.path()).await;
    assert_eq!(school.stranger.get(&game).await.status, 200);
}

#[tokio::test]
async fn a_clock_set_forward_leaves_a_deleted_class_its_seven_days() {
    let folder = tempdir().unwrap();
    let school = School::open(folder.path());
    let (teacher, _) = delete_a_class(&school).await;
    set_forward(&school, 10 * DAY);
    school.clock.advance(7 * DAY);
    school.tidy_up().await;
    assert!(is_class_kept(&school, &teacher).await);

    school.clock.advance(SECOND);
    school.tidy_up().await;
    assert!(!is_class_kept(&school, &teacher).await);
}

#[tokio::test]
async fn a_stop_of_the_server_counts_for_one_of_the_seven_days_at_most() {
    let folder = tempdir().unwrap();
    let school = School::open(folder.path());
    let (teacher, _) = delete_a_class(&school).await;
    set_forward(&school, 10 * DAY);
    let school = restart_and_tidy_up(&school, folder.path()).await;
    school.clock.advance(6 * DAY);
    school.tidy_up().await;
    assert!(is_class_kept(&school, &teacher).await);

    school.clock.advance(SECOND);
    school.tidy_up().await;
    assert!(!is_class_kept(&school, &teacher).await);
}

#[tokio::test]
async fn a_class_that_is_deleted_again_has_seven_days_again() {
    let folder = tempdir().unwrap();
    let school = School::open(folder.path());
    let (teacher, class) = delete_a_class(&school).await;
    school.clock.advance(6 * DAY);
    for action in ["undelete", "delete"] {
        teacher.post(&class, &[("action", action)]).await;
    }
    school.clock.advance(2 * DAY);
    school.tidy_up().await;
    assert!(is_class_kept(&school, &teacher).await);
}
