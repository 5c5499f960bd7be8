//! A class's list, its cards and its deletion.

use std::{collections::BTreeSet, fs, time::Duration};

use super::Classroom;
use crate::school::{Reply, between};

const DAY: Duration = Duration::from_secs(24 * 3600);
/// A name that nothing else on the disk could spell.
const RARE_NAME: &str = "Незабудкин";

/// Presses a button in the first pupil's row; returns the status.
async fn change_pupil(room: &Classroom, action: &str) -> u16 {
    let fields = [("action", action), ("pupil", "1")];
    room.teacher.post(&room.class, &fields).await.status
}

/// The folder of automatic copies is not looked into.
fn is_rare_name_on_disk(room: &Classroom) -> bool {
    let paths = fs::read_dir(room.folder.path()).unwrap();
    let paths = paths.map(|entry| entry.unwrap().path());
    paths.filter(|path| path.is_file()).any(|path| {
        let bytes = fs::read(path).unwrap();
        String::from_utf8_lossy(&bytes).contains(RARE_NAME)
    })
}

#[tokio::test]
async fn dealt_aliases_all_differ() {
    let room = Classroom::with("").await;
    room.teacher
        .post(&room.class, &[("action", "deal_aliases"), ("count", "60")])
        .await;
    let pupils = room.pupils_of(&room.class).await;
    let names: BTreeSet<String> = pupils.into_iter().map(|pupil| pupil.name).collect();
    assert_eq!(names.len(), 60);
}

#[tokio::test]
async fn a_new_card_or_a_removal_keeps_the_results() {
    let room = Classroom::with("Аня").await;
    let work = room.homework().await;
    let desk = room.join(&work, 0).await;
    room.solve(&work, &desk, 0).await;

    assert_eq!(change_pupil(&room, "new_card").await, 303);
    assert_eq!(desk.answer(1, 0, "1").await.status, 401);
    assert_eq!(
        room.try_cards(&work, &room.pupils[0].card, "").await.status,
        401
    );

    let card = room.pupils_of(&room.class).await.remove(0).card;
    assert_eq!(change_pupil(&room, "remove_pupil").await, 303);
    assert_eq!(room.try_cards(&work, &card, "").await.status, 403);
    assert_eq!(change_pupil(&room, "restore_pupil").await, 303);

    let desk = room.join_with_cards(&work, &card, "").await;
    assert_eq!(desk.tasks().await[0]["is_solved"], true);
}

#[tokio::test]
async fn our_own_export_doubles_nobody() {
    let room = Classroom::with("Ли А.\nЛи А.\n=Комета=").await;
    room.homework().await;
    for kind in ["csv", "xlsx"] {
        let export = room
            .teacher
            .get(&format!("{}/zhurnal.{kind}", room.class))
            .await;
        let preview = room.teacher.upload(&room.class, &export.bytes).await;
        assert!(preview.text.contains("имён: 3, из них новых: 0"));
    }
}

#[tokio::test]
async fn a_newcomer_takes_his_place_in_the_list() {
    let room = Classroom::with("Ли А.\nЛи А.\n=Комета=").await;
    let names = "Ли А.\r\nНовик Ян\r\nЛи А.\r\n=Комета=";
    room.teacher
        .post(&room.class, &[("action", "add_names"), ("names", names)])
        .await;
    let mut pupils = room.pupils_of(&room.class).await;
    assert_eq!(pupils.remove(1).name, "Новик Ян");
    assert_eq!(pupils, room.pupils);
}

#[tokio::test]
async fn the_question_before_deleting_says_what_would_go() {
    let room = Classroom::with("Аня").await;
    room.homework().await;
    let page = room.teacher.get(&format!("{}/udalit", room.class)).await;
    assert!(page.text.contains("нём: 1, уроков и заданий: 1"));
}

#[tokio::test]
async fn a_deleted_class_can_come_back() {
    let room = Classroom::with("Аня").await;
    let work = room.homework().await;
    let desk = room.join(&work, 0).await;
    room.press(&room.class, "delete").await;
    let page = desk.person.get(&format!("/k/{}", work.code)).await;
    assert!(page.text.contains("удалил этот класс"));
    room.press(&room.class, "undelete").await;
    assert_eq!(desk.answer(0, 0, "999").await.status, 200);
}

#[tokio::test]
async fn an_erased_class_leaves_no_name_on_the_disk() {
    let room = Classroom::with(RARE_NAME).await;
    let work = room.homework().await;
    room.join(&work, 0).await.answer(0, 0, "999").await;
    assert_eq!(room.marks(&work).await.len(), 1);
    assert!(is_rare_name_on_disk(&room));
    room.press(&room.class, "erase").await;
    assert!(!is_rare_name_on_disk(&room));
}

#[tokio::test]
async fn a_deleted_class_is_erased_after_seven_days() {
    let room = Classroom::with(RARE_NAME).await;
    room.press(&room.class, "delete").await;

    room.school.tidy_up().await;
    room.school.clock.advance(6 * DAY);
    room.school.tidy_up().await;
    assert_eq!(room.pupils_of(&room.class).await, room.pupils);
    assert!(is_rare_name_on_disk(&room));

    room.school.clock.advance(DAY + Duration::from_secs(1));
    room.school.tidy_up().await;
    assert!(!is_rare_name_on_disk(&room));
    assert_eq!(room.press(&room.class, "undelete").await.status, 404);
}

#[tokio::test]
async fn erasing_a_class_takes_a_second_press_on_both_of_its_pages() {
    let room = Classroom::with("Аня").await;
    let question = room.teacher.get(&format!("{}/udalit", room.class)).await;
    room.press(&room.class, "delete").await;
    let cabinet = room.teacher.get("/kabinet/klassy").await;
    for page in [question.text, cabinet.text] {
        let fold = between(&page, "<summary>Стереть навсегда", "</details>");
        assert!(fold.contains("value=\"erase\""));
        assert_eq!(page.matches("value=\"erase\"").count(), 1);
    }
}

#[tokio::test]
async fn exports_leave_out_a_removed_pupil_as_the_copied_column_does() {
    let room = Classroom::with("Аня\nБоря").await;
    let work = room.homework().await;
    let desk = room.join(&work, 0).await;
    room.solve(&work, &desk, 0).await;
    room.solve(&work, &desk, 1).await;
    change_pupil(&room, "remove_pupil").await;
    assert_eq!(room.marks(&work).await, [";2;"]);
    let journal = format!("{}/zhurnal", room.class);
    let export = room.teacher.get(&format!("{journal}.csv")).await;
    assert!(!export.text.contains("Аня"));
    let page = room.teacher.get(&journal).await.text;
    assert!(page.find("Боря").unwrap() < page.find("Аня (вне списка)").unwrap());
}

/// Returns the page that follows.
async fn save_list(room: &Classroom, action: &str, names: &str) -> Reply {
    let fields = [("action", action), ("names", names)];
    let saved = room.teacher.post(&room.class, &fields).await;
    room.teacher.get(&saved.location).await
}

#[tokio::test]
async fn pasting_a_removed_name_brings_the_pupil_back_and_says_so() {
    let room = Classroom::with("Ли Анна\nКим Олег").await;
    change_pupil(&room, "remove_pupil").await;
    let preview = room.teacher.upload(&room.class, "Ли Анна".as_bytes()).await;
    assert!(preview.text.contains("и отметками: Ли Анна"));
    let page = save_list(&room, "add_names", "Ли Анна").await;
    assert!(page.text.contains("Возвращено в класс: 1"));
    assert_eq!(room.pupils_of(&room.class).await, room.pupils);
}

#[tokio::test]
async fn a_classmates_name_is_reported_and_can_be_added_as_a_namesake() {
    let room = Classroom::with("Ли Анна\nКим Олег").await;
    let preview = room.teacher.upload(&room.class, "Ли Анна".as_bytes()).await;
    assert!(preview.text.contains("не будут: Ли Анна"));
    assert!(preview.text.contains("add_namesakes"));
    let page = save_list(&room, "add_names", "Ли Анна").await;
    assert!(page.text.contains("Добавлено: 0. Уже были в классе: 1"));
    save_list(&room, "add_namesakes", "Ли Анна").await;
    assert_eq!(room.pupils_of(&room.class).await.len(), 3);
}

#[tokio::test]
async fn two_hundred_of_the_longest_names_are_saved() {
    let room = Classroom::with(&format!("{}\r\n", "я".repeat(100)).repeat(200)).await;
    assert_eq!(room.pupils.len(), 200);
}
