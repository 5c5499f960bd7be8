//! The automatic copies, and the owner's downloads.

use std::{fs, time::Duration};

use live::ClassId;
use store::Store;
use tempfile::tempdir;

use super::Classroom;
use crate::school::{between, id_of};

const DAY: Duration = Duration::from_secs(24 * 3600);

fn count_copies(room: &Classroom) -> usize {
    fs::read_dir(room.folder.path().join("copies"))
        .unwrap()
        .count()
}

async fn count_pupils_in(copy: &[u8], room: &Classroom) -> usize {
    let folder = tempdir().unwrap();
    let file = folder.path().join("copy");
    let data = folder.path().join("data");
    fs::write(&file, copy).unwrap();
    store::restore(&data, &file).unwrap();
    let class = ClassId::new(id_of(&room.class));
    let store = Store::open(&data).unwrap();
    store.read(move |db| db.pupils(class)).await.unwrap().len()
}

#[tokio::test]
async fn one_copy_is_made_a_day_and_five_are_kept() {
    let room = Classroom::with("Аня").await;
    let mut counts = Vec::new();
    for _ in 0..7 {
        room.school.tidy_up().await;
        room.school.tidy_up().await;
        counts.push(count_copies(&room));
        room.school.clock.advance(DAY);
    }
    assert_eq!(counts, [1, 2, 3, 4, 5, 5, 5]);
}

#[tokio::test]
async fn a_copy_goes_after_the_days_that_the_erasure_names() {
    let room = Classroom::with("Аня").await;
    let page = room.teacher.get(&format!("{}/udalit", room.class)).await;
    assert!(page.text.contains("не дольше 14 дней"));
    room.school.tidy_up().await;
    room.school.clock.advance(13 * DAY);
    room.school.tidy_up().await;
    assert_eq!(count_copies(&room), 2);
    room.school.clock.advance(DAY);
    room.school.tidy_up().await;
    assert_eq!(count_copies(&room), 2);
}

#[tokio::test]
async fn the_owner_downloads_a_dated_copy_or_a_fresh_one() {
    let room = Classroom::with("Аня").await;
    room.school.tidy_up().await;
    let newcomer = [("action", "add_names"), ("names", "Боря")];
    room.teacher.post(&room.class, &newcomer).await;

    let cabinet = room.teacher.get("/kabinet/server").await.text;
    let date = between(&cabinet, "href=\"/kabinet/kopiya/", "\"");
    let dated = room.teacher.get(&format!("/kabinet/kopiya/{date}")).await;
    assert_eq!(count_pupils_in(&dated.bytes, &room).await, 1);
    let fresh = room.teacher.get("/kabinet/kopiya").await;
    assert_eq!(count_pupils_in(&fresh.bytes, &room).await, 2);
    assert_eq!(count_copies(&room), 1);
    let unknown = room.teacher.get("/kabinet/kopiya/2001-01-01").await;
    assert_eq!(unknown.status, 404);
}

#[tokio::test]
async fn nobody_else_gets_a_copy() {
    let room = Classroom::with("Аня").await;
    room.press("/kabinet", "open_registration").await;
    let stranger = &room.school.stranger;
    let colleague = stranger.after(&room.school.register("Борис Ильич", "").await);
    assert!(
        !colleague
            .get("/kabinet")
            .await
            .text
            .contains("/kabinet/server")
    );
    assert_eq!(colleague.get("/kabinet/kopiya").await.status, 404);
    assert_eq!(stranger.get("/kabinet/kopiya").await.status, 401);
}
