//! The cabinet's bar, its first screen and the pages of classes.

use std::time::Duration;

use live::ClassId;
use serde_json::json;

use super::{Classroom, SetWork, new_class};
use crate::school::{between, id_of};

const DAY: Duration = Duration::from_secs(24 * 3600);
const MEDIAN: &str = "/uchitelyu/mediana";

impl Classroom {
    async fn first_screen(&self) -> String {
        self.teacher.get("/kabinet").await.text
    }

    async fn first_screen_pane(&self, id: &str) -> String {
        between(
            &self.first_screen().await,
            &format!("id=\"{id}\""),
            "</section>",
        )
        .into()
    }

    async fn put_in_archive(&self) {
        let id = ClassId::new(id_of(&self.class));
        let archive = self.school.store.run(move |db| {
            let mut class = db.class(id)?.unwrap();
            class.is_archived = true;
            db.save_class(&class)
        });
        archive.await.unwrap();
    }

    /// Her session is renewed, since it would not last so long.
    async fn come_back_at(&mut self, moment: &str) {
        let moment: jiff::Timestamp = moment.parse().unwrap();
        self.school.clock.set(moment.as_millisecond());
        let sign_in = [("name", "Анна Петровна"), ("password", "длинный пароль")];
        let reply = self.school.stranger.post("/kabinet/vhod", &sign_in).await;
        self.teacher = self.school.stranger.after(&reply);
    }
}

#[tokio::test]
async fn the_bar_marks_the_part_that_a_page_is_in() {
    let room = Classroom::with("Аня").await;
    let journal = format!("{}/zhurnal", room.class);
    let work = room.homework().await.address;
    for (path, part) in [
        ("/kabinet", "Сегодня"),
        (&room.class, "Классы"),
        (&journal, "Журнал"),
        (&work, "Задачи и работы"),
    ] {
        let page = room.teacher.get(path).await.text;
        let bar = between(&page, "cabinet-tabs", "</div>");
        assert!(
            between(bar, "aria-current", "</a>").contains(part),
            "{path}"
        );
    }
}

#[tokio::test]
async fn the_classes_and_a_lessons_card_open_only_to_their_teacher() {
    let room = Classroom::with("Аня").await;
    let lesson = room.lesson().await;
    let pupil = room.join(&lesson, 0).await.person;
    let colleague = room.colleague().await;
    let player = room.player().await;

    let card = format!("{}/seychas", lesson.address);
    let choice = [("action", "choose_lesson"), ("lesson", MEDIAN)];
    for path in [&card, "/kabinet/server", "/kabinet/klassy"] {
        assert_eq!(room.teacher.get(path).await.status, 200, "{path}");
        for person in [&room.school.stranger, &pupil, &player] {
            assert_eq!(person.get(path).await.status, 401, "{path}");
            assert_eq!(person.post(&room.class, &choice).await.status, 401);
        }
    }
    assert_eq!(colleague.get(&card).await.status, 404);
    assert_eq!(colleague.get("/kabinet/server").await.status, 404);
    assert_eq!(colleague.post(&room.class, &choice).await.status, 404);
    for path in ["/kabinet", "/kabinet/klassy"] {
        assert!(!colleague.get(path).await.text.contains("7 «Б»"));
    }
}

#[tokio::test]
async fn a_new_teacher_is_led_from_the_list_to_the_first_work() {
    let room = Classroom::with("").await;
    assert!(room.first_screen().await.contains("Вставить список"));
    let names = [("action", "add_names"), ("names", "Аня")];
    room.teacher.post(&room.class, &names).await;
    assert!(
        room.first_screen()
            .await
            .contains("Выбрать урок или задание")
    );
    room.homework().await;
    assert!(!room.first_screen().await.contains("first-steps"));
}

#[tokio::test]
async fn a_running_lesson_says_who_is_stuck_on_what() {
    let room = Classroom::with("Аня\nБоря\nВера").await;
    let lesson = room.lesson().await;
    room.go_to_stage(&lesson, "1").await;
    for pupil in 0..2 {
        let desk = room.join(&lesson, pupil).await;
        room.solve(&lesson, &desk, 0).await;
        desk.answer(1, 0, "999").await;
    }
    room.school.clock.advance(Duration::from_secs(180));
    let page = room.first_screen().await;
    let conclusion = between(&page, "conclusion alarm", "</p>");
    assert!(conclusion.contains("Двое застряли на задаче 2"));
    assert!(conclusion.contains("Аня, Боря"));
    assert!(page.contains("Вошли 2 из 3"));
}

#[tokio::test]
async fn a_lesson_that_was_never_ended_waits_instead_of_running() {
    let room = Classroom::with("Аня").await;
    room.lesson().await;
    room.school.clock.advance(Duration::from_secs(7 * 3600));
    assert!(!room.first_screen().await.contains("data-running"));
    assert!(
        room.first_screen_pane("otmetki")
            .await
            .contains("урок не завершён")
    );
}

#[tokio::test]
async fn an_ended_lesson_with_marks_waits_for_approval() {
    let room = Classroom::with("Аня").await;
    let lesson = room.lesson().await;
    room.go_to_stage(&lesson, "1").await;
    room.solve(&lesson, &room.join(&lesson, 0).await, 0).await;
    room.press(&lesson.address, "end").await;
    let waiting = room.first_screen_pane("otmetki").await;
    assert!(waiting.contains("предложена 1 отметка"));
    assert!(waiting.contains(&format!("{}/bally", lesson.address)));
}

#[tokio::test]
async fn a_due_homework_names_those_who_have_not_begun() {
    let room = Classroom::with("Аня\nБоря").await;
    let work = room.homework().await;
    let desk = room.join(&work, 0).await;
    room.solve(&work, &desk, 0).await;
    room.solve(&work, &desk, 1).await;
    let due = room.first_screen_pane("sroki").await;
    assert!(due.contains("сдали 1 из 2"));
    assert!(between(&due, "Не начали", "</p>").contains("Боря"));
}

#[tokio::test]
async fn a_dispute_leads_to_its_pupils_answers() {
    let room = Classroom::with("Аня").await;
    let work = room.homework().await;
    let desk = room.join(&work, 0).await;
    desk.answer(0, 0, "999").await;
    desk.act(json!({ "dispute": { "task": 0 } })).await;
    let answers = format!("{}/uchenik/{}", work.address, desk.pupil);
    assert!(room.first_screen_pane("otmetki").await.contains(&answers));
}

#[tokio::test]
async fn a_lesson_moves_its_class_to_the_next_topic() {
    let room = Classroom::with("Аня").await;
    room.lesson_on(MEDIAN).await;
    let page = room.first_screen().await;
    assert!(between(&page, "topic-title", "</p>").contains("Гистограмма"));
}

#[tokio::test]
async fn the_teacher_can_name_the_next_lesson_but_only_one_of_the_course() {
    let room = Classroom::with("Аня").await;
    for (lesson, status) in [("/uchitelyu/krugi-eylera", 303), ("/nardy/kub", 400)] {
        let choice = [("action", "choose_lesson"), ("lesson", lesson)];
        assert_eq!(room.teacher.post(&room.class, &choice).await.status, status);
    }
    let page = room.first_screen().await;
    assert!(between(&page, "topic-title", "</p>").contains("Круги Эйлера"));
}

#[tokio::test]
async fn a_lessons_plan_leads_to_the_only_class_with_that_lesson_chosen() {
    let room = Classroom::with("Аня").await;
    let link = format!("/kabinet?urok={MEDIAN}");
    assert!(room.teacher.get(MEDIAN).await.text.contains(&link));
    let class = room.teacher.get(&link).await.location;
    let page = room.teacher.get(&class).await.text;
    let chosen = format!("selected value=\"{MEDIAN}\"");
    assert!(between(&page, "name=\"source\"", "</select>").contains(&chosen));
}

#[tokio::test]
async fn a_lessons_plan_asks_which_of_several_classes() {
    let room = Classroom::with("Аня").await;
    let second = new_class(&room.teacher, "Боря").await;
    let page = room.teacher.get(&format!("/kabinet?urok={MEDIAN}")).await;
    assert!(page.text.contains(&format!("{second}?urok={MEDIAN}")));
}

#[tokio::test]
async fn the_released_rows_of_skills_still_make_a_work() {
    let room = Classroom::with("Аня").await;
    let work = room
        .homework_of(&[("running-count", 2), ("median", 3)])
        .await;
    assert_eq!(room.stored(work.id).await.state.tasks.len(), 5);
}

#[tokio::test]
async fn an_archived_class_takes_no_work_and_no_change() {
    let room = Classroom::with("Аня").await;
    let work = room.homework().await;
    room.put_in_archive().await;
    for (address, action) in [
        (&room.class, "start_lesson"),
        (&room.class, "set_homework"),
        (&room.class, "remove_pupil"),
        (&room.class, "save_class"),
        (&work.address, "redo"),
        (&work.address, "save_take"),
        (&work.address, "erase"),
    ] {
        let fields = [("action", action), ("pupil", "1"), ("source", MEDIAN)];
        assert_eq!(
            room.teacher.post(address, &fields).await.status,
            409,
            "{action}"
        );
    }
    let page = room.teacher.get(&room.class).await.text;
    assert!(!between(&page, "<main", "</main>").contains("<form"));
}

/// What the teacher gets for a mark, a column, points, keys, terms, a new code and a transfer.
async fn statuses_of_changes(room: &Classroom, work: &SetWork, other_class: &str) -> Vec<u16> {
    let class = &room.class;
    let work = &work.address;
    let pupil = room.pupils[0].id;
    let cell = format!("{pupil}.mark");
    let destination = id_of(other_class).to_string();
    let mut statuses = Vec::new();
    for (address, action) in [
        (format!("{work}/otmetka/{pupil}"), "5"),
        (format!("{work}/stolbec"), "save"),
        (format!("{work}/bally"), "open_keys"),
        (format!("{work}/bally/vvod"), "save"),
        (format!("{class}/zhurnal/periody"), ""),
        (format!("{class}/zhurnal/itogi"), ""),
        (format!("{class}/dnevnik"), "replace"),
        (format!("{class}/uchenik/{pupil}/perevod"), "transfer"),
        (class.clone(), "choose_lesson"),
    ] {
        let fields = [
            ("action", action),
            (cell.as_str(), "5"),
            ("class", destination.as_str()),
            ("lesson", MEDIAN),
            ("division", "halves"),
            ("second", ""),
            ("third", ""),
            ("fourth", ""),
        ];
        statuses.push(room.teacher.post(&address, &fields).await.status);
    }
    statuses
}

#[tokio::test]
async fn the_journal_of_an_archived_class_takes_no_change() {
    let room = Classroom::with("Аня").await;
    let work = room.homework().await;
    let other = new_class(&room.teacher, "Вера").await;
    room.put_in_archive().await;
    assert_eq!(statuses_of_changes(&room, &work, &other).await, [409; 9]);
    let entry = format!("{}/bally/vvod", work.address);
    assert_eq!(room.press(&entry, "save").await.status, 200);
}

#[tokio::test]
async fn the_journal_of_a_deleted_class_takes_no_change() {
    let room = Classroom::with("Аня").await;
    let work = room.homework().await;
    let other = new_class(&room.teacher, "Вера").await;
    room.press(&room.class, "delete").await;
    assert_eq!(statuses_of_changes(&room, &work, &other).await, [404; 9]);
}

#[tokio::test]
async fn an_archived_class_leaves_the_first_screen_and_keeps_its_journal() {
    let room = Classroom::with("Аня").await;
    room.homework().await;
    room.put_in_archive().await;
    assert!(!room.first_screen().await.contains("7 «Б»"));
    let classes = room.teacher.get("/kabinet/klassy").await.text;
    assert!(classes.contains(&format!("{}/zhurnal", room.class)));
}

#[tokio::test]
async fn the_new_year_is_offered_in_september_until_work_is_set() {
    let mut room = Classroom::with("Аня").await;
    room.come_back_at("2040-07-30T09:00Z").await;
    room.homework().await;
    assert!(!room.first_screen().await.contains("novyy-god"));
    room.school.clock.advance(5 * DAY);
    assert!(room.first_screen().await.contains("novyy-god"));
    room.homework().await;
    assert!(!room.first_screen().await.contains("novyy-god"));
}

#[tokio::test]
async fn classes_past_the_eighteenth_get_a_link_instead_of_a_card() {
    let room = Classroom::with("").await;
    let mut last = String::new();
    for _ in 0..18 {
        last = new_class(&room.teacher, "").await;
    }
    let page = room.first_screen().await;
    assert_eq!(page.matches("pane class-card").count(), 18);
    assert!(between(&page, "other-classes", "</div>").contains(&last));
}
