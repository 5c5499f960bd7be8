//! A crowd, a full disk and a full queue.

use std::time::Duration;

use futures::future::join_all;
use server::Options;
use tempfile::tempdir;

use super::{Classroom, Desk};
use crate::school::School;

#[tokio::test(flavor = "multi_thread")]
async fn a_whole_school_joins_from_one_address_and_answers_at_once() {
    let room = Classroom::with(&"Ли Анна\n".repeat(120)).await;
    let work = room.homework().await;
    let misses = join_all((0..60).map(|_| room.try_cards(&work, "00000000", ""))).await;
    assert!(misses.iter().all(|reply| reply.status == 401));
    let desks = join_all((0..120).map(|pupil| room.join(&work, pupil))).await;
    join_all(desks.iter().map(|desk| room.solve(&work, desk, 0))).await;
    assert_eq!(room.marks(&work).await, ["1;2;3"; 120]);
}

#[tokio::test]
async fn a_full_disk_confirms_nothing_and_a_restart_keeps_the_rest() {
    let room = Classroom::with(&"Ли Анна\n".repeat(20)).await;
    let work = room.homework().await;
    let mut desks = join_all((0..20).map(|pupil| room.join(&work, pupil))).await;
    room.school.store.run(|db| db.limit_pages(1)).await.unwrap();
    let long_answer = format!("{}=999", "я".repeat(190));
    let mut confirmed = Vec::new();
    for desk in &desks {
        if desk.answer(0, 0, &long_answer).await.status == 200 {
            confirmed.push(desk.pupil);
        }
    }
    assert!((1..20).contains(&confirmed.len()));

    let restarted = room.school.restart(room.folder.path()).await;
    let id = work.id;
    let attempts = restarted
        .store
        .read(move |db| db.attempts(id))
        .await
        .unwrap();
    let stored: Vec<_> = attempts.iter().map(|attempt| attempt.pupil).collect();
    assert_eq!(stored, confirmed);

    let last = desks.pop().unwrap();
    let last = Desk {
        person: last.person.at(&restarted),
        ..last
    };
    assert_eq!(last.answer(0, 0, "999").await.status, 200);
}

#[tokio::test]
async fn the_teacher_is_told_while_answers_cannot_be_saved() {
    const WARNING: &str = "заполнен диск";
    let room = Classroom::with(&"Ли Анна\n".repeat(20)).await;
    let work = room.homework().await;
    let desks = join_all((0..20).map(|pupil| room.join(&work, pupil))).await;
    room.school.store.run(|db| db.limit_pages(1)).await.unwrap();
    assert!(!room.console(&work).await.contains(WARNING));
    let long_answer = format!("{}=999", "я".repeat(190));
    for desk in &desks {
        desk.answer(0, 0, &long_answer).await;
    }
    assert!(room.console(&work).await.contains(WARNING));
    room.school.clock.advance(Duration::from_secs(60));
    assert!(!room.console(&work).await.contains(WARNING));
}

#[tokio::test]
async fn a_full_queue_answers_503_with_a_page_and_holds_up_no_other() {
    let folder = tempdir().unwrap();
    let options = Options {
        longest_queue: Some(2),
        ..Options::default()
    };
    let school = School::with(folder.path(), options);
    let paths = ["/poisk?q=a", "/poisk?q=b", "/poisk?q=c", "/k"];
    let replies = join_all(paths.map(|path| school.stranger.get(path))).await;
    let statuses: Vec<u16> = replies.iter().map(|reply| reply.status).collect();
    assert_eq!(statuses, [200, 200, 503, 200]);
    assert!(replies[2].text.contains("перегружен"));
    assert!(replies[2].text.contains("</main>"));
    assert_eq!(school.stranger.get("/poisk?q=c").await.status, 200);
}
