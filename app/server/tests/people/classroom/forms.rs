//! A refused form comes back as it was typed, and a repeated post does nothing.

use futures::{FutureExt, future::join};

use super::Classroom;
use crate::school::{Reply, between};

const COMPLAINT: &str = "role=\"alert\"";

/// The one-time key in the forms of a freshly opened list of classes.
async fn key(room: &Classroom) -> String {
    let page = room.teacher.get("/kabinet/klassy").await;
    between(&page.text, "name=\"once\" value=\"", "\"").into()
}

async fn create_class(room: &Classroom, key: &str, name: &str) -> Reply {
    let fields = [("once", key), ("name", name), ("action", "create")];
    room.teacher.post("/kabinet", &fields).await
}

async fn count_classes(room: &Classroom) -> usize {
    let page = room.teacher.get("/kabinet/klassy").await;
    page.text.matches("pane class-card").count()
}

#[tokio::test]
async fn a_refused_homework_comes_back_with_its_choices() {
    let room = Classroom::with("Аня").await;
    let fields = [
        ("source", "/uchitelyu/gonka"),
        ("deadline", "2020-01-01T08:00"),
        ("action", "set_homework"),
    ];
    let page = room.teacher.post(&room.class, &fields).await;
    assert_eq!(page.status, 400);
    assert!(between(&page.text, COMPLAINT, "</p>").contains("Срок"));
    assert!(page.text.contains("value=\"2020-01-01T08:00\""));
    assert_eq!(
        page.text
            .matches("selected value=\"/uchitelyu/gonka\"")
            .count(),
        1
    );
}

#[tokio::test]
async fn only_the_refused_form_of_many_like_it_is_filled_in_and_unfolded() {
    let room = Classroom::with("Аня\nБоря").await;
    let too_long = "я".repeat(101);
    let fields = [
        ("pupil", "2"),
        ("name", too_long.as_str()),
        ("action", "rename_pupil"),
    ];
    let page = room.teacher.post(&room.class, &fields).await;
    assert_eq!(page.status, 400);
    assert_eq!(page.text.matches(too_long.as_str()).count(), 1);
    assert!(page.text.contains("value=\"Аня\""));
    assert!(!page.text.contains("value=\"Боря\""));
    assert_eq!(page.text.matches("<details open").count(), 1);
}

#[tokio::test]
async fn a_refused_mark_comes_back_on_the_page_of_its_pupil() {
    let room = Classroom::with("Аня").await;
    let work = room.homework().await;
    let fields = [
        ("pupil", "1"),
        ("mark", "77"),
        ("deadline", "2099-01-05T08:00"),
        ("action", "save_take"),
    ];
    let page = room.teacher.post(&work.address, &fields).await;
    assert_eq!(page.status, 400);
    assert!(page.text.contains("<h1>Аня</h1>"));
    assert!(page.text.contains("value=\"77\""));
}

#[tokio::test]
async fn a_refused_list_of_names_is_not_lost() {
    let room = Classroom::with("").await;
    let names = format!("Аня\n{}", "я".repeat(101));
    let fields = [("names", names.as_str()), ("action", "add_names")];
    let page = room.teacher.post(&room.class, &fields).await;
    assert_eq!(page.status, 400);
    assert!(between(&page.text, "<textarea", "</textarea>").ends_with(names.as_str()));
}

#[tokio::test]
async fn a_password_or_a_recovery_code_is_never_sent_back() {
    let room = Classroom::with("").await;
    let fields = [
        ("name", "Анна Петровна"),
        ("code", "1234-5678"),
        ("password", "тайное-слово"),
        ("action", "recover"),
    ];
    let page = room.school.stranger.post("/kabinet/vhod", &fields).await;
    assert_eq!(page.status, 401);
    assert!(page.text.contains(COMPLAINT));
    assert!(page.text.contains("value=\"Анна Петровна\""));
    assert!(!page.text.contains("1234-5678"));
    assert!(!page.text.contains("тайное-слово"));
}

#[tokio::test]
async fn a_repeated_post_gets_the_answer_of_the_first() {
    let room = Classroom::with("").await;
    let key = key(&room).await;
    let first = create_class(&room, &key, "8").await;
    let repeat = create_class(&room, &key, "8").await;
    assert_eq!(repeat.status, 303);
    assert_eq!(repeat.location, first.location);
    assert_eq!(count_classes(&room).await, 2);
}

#[tokio::test]
async fn a_repeat_waits_for_a_first_post_that_is_still_running() {
    let room = Classroom::with("").await;
    let key = key(&room).await;
    let both = join(
        create_class(&room, &key, "8"),
        create_class(&room, &key, "8"),
    );
    let (first, repeat) = both.await;
    assert_eq!(repeat.location, first.location);
    assert_eq!(count_classes(&room).await, 2);
}

#[tokio::test]
async fn a_double_click_that_drops_the_first_post_acts_once() {
    let room = Classroom::with("").await;
    let key = key(&room).await;
    assert!(create_class(&room, &key, "8").now_or_never().is_none());
    assert_eq!(create_class(&room, &key, "8").await.status, 303);
    assert_eq!(count_classes(&room).await, 2);
}

#[tokio::test]
async fn the_same_form_from_a_new_page_or_with_other_words_acts_again() {
    let room = Classroom::with("").await;
    let first_key = key(&room).await;
    create_class(&room, &first_key, "8").await;
    create_class(&room, &first_key, "9").await;
    create_class(&room, &key(&room).await, "8").await;
    assert_eq!(count_classes(&room).await, 4);
}

#[tokio::test]
async fn a_post_with_no_key_acts_each_time() {
    let room = Classroom::with("").await;
    for _ in 0..2 {
        room.teacher
            .post("/kabinet", &[("action", "create"), ("name", "8")])
            .await;
    }
    assert_eq!(count_classes(&room).await, 3);
}

#[tokio::test]
async fn a_form_posted_after_the_session_ended_can_be_sent_again() {
    let room = Classroom::with("").await;
    let fields = [("names", "Аня \"Б\""), ("action", "add_names")];
    let page = room.school.stranger.post(&room.class, &fields).await;
    assert_eq!(page.status, 401);
    let form = between(&page.text, &format!("action=\"{}\"", room.class), "</form>");
    assert!(form.contains("name=\"names\" value=\"Аня &quot;Б&quot;\""));
    assert!(form.contains("name=\"action\" value=\"add_names\""));
}

#[tokio::test]
async fn a_request_that_runs_out_of_time_gets_503_which_no_browser_repeats() {
    let room = Classroom::with("").await;
    // The page that says so is drawn on a thread, which a paused clock waits for.
    tokio::time::pause();
    let reply = room.teacher.post_endlessly("/kabinet").await;
    assert_eq!(reply.status, 503);
    assert!(reply.text.contains("не успел ответить"));
}
