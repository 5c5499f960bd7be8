//! The journal: its cells and columns, term marks, exports and sheets for parents.

use gradebook::{Entry, SchoolYear, Term};
use live::{ClassId, WorkId};

use super::{Classroom, new_class};
use crate::school::{Reply, between, id_of};

/// Noon on 20 October 2026 by the class's clocks, in the first quarter.
const OCTOBER: i64 = 1_792_461_600_000;
const DAY: i64 = 86_400_000;
const FIRST_QUARTER: &str = "god=2026&period=ch1";

struct Journal {
    room: Classroom,
    address: String,
}

impl Journal {
    async fn open() -> Self {
        let mut room = Classroom::with("Ли Анна\nКим Олег").await;
        room.school.clock.set(OCTOBER);
        let sign_in = [("name", "Анна Петровна"), ("password", "длинный пароль")];
        let reply = room.school.stranger.post("/kabinet/vhod", &sign_in).await;
        room.teacher = room.teacher.after(&reply);
        let address = format!("{}/zhurnal", room.class);
        Self { room, address }
    }

    fn class(&self) -> ClassId {
        ClassId::new(id_of(&self.room.class))
    }

    async fn get(&self, rest: &str) -> String {
        let address = format!("{}{rest}", self.address);
        let reply = self.room.teacher.get(&address).await;
        assert_eq!(reply.status, 200);
        reply.text
    }

    async fn post(&self, rest: &str, fields: &[(&str, &str)]) -> Reply {
        let address = format!("{}{rest}", self.address);
        self.room.teacher.post(&address, fields).await
    }

    async fn try_column(&self, title: &str, date: &str, weight: &str) -> Reply {
        self.post("/stolbec", &settings(title, date, weight)).await
    }

    async fn column(&self, date: &str, weight: &str) -> WorkId {
        assert_eq!(self.try_column("Опрос", date, weight).await.status, 303);
        let class = self.class();
        let works = self.room.school.store.read(move |db| db.works(class)).await;
        works.unwrap().pop().unwrap().id
    }

    /// Into the first pupil's cell.
    async fn put(&self, work: WorkId, action: &str) -> Reply {
        let cell = format!("/kabinet/rabota/{work}/otmetka/1");
        self.room.press(&cell, action).await
    }

    /// The first pupil's.
    async fn give(&self, period: &str, grade: &str, mean: &str) -> Reply {
        let fields = [
            ("god", "2026"),
            ("period", period),
            ("grade1", grade),
            ("mean1", mean),
        ];
        self.post("/itogi", &fields).await
    }

    async fn divide(&self, division: &str, second: &str) -> Reply {
        let fields = [
            ("action", "save"),
            ("god", "2026"),
            ("period", "ch1"),
            ("division", division),
            ("second", second),
            ("third", "2027-01-09"),
            ("fourth", "2027-04-01"),
        ];
        self.post("/periody", &fields).await
    }

    /// The first pupil's row of the export, without her name and the quotes.
    async fn row(&self, period: &str) -> String {
        let table = self
            .get(&format!("/period.csv?god=2026&period={period}"))
            .await;
        between(&table, "\"Ли Анна\";", "\r\n").replace(['"', '\t'], "")
    }
}

fn settings<'a>(title: &'a str, date: &'a str, weight: &'a str) -> [(&'a str, &'a str); 4] {
    [
        ("action", "save"),
        ("title", title),
        ("date", date),
        ("weight", weight),
    ]
}

fn column_address(work: WorkId) -> String {
    format!("/kabinet/rabota/{work}/stolbec")
}

#[tokio::test]
async fn the_terms_export_has_marks_absences_weights_and_the_mean() {
    let journal = Journal::open().await;
    for (weight, action) in [("1", "5"), ("2", "3"), ("1", "absent")] {
        let work = journal.column("2026-09-10", weight).await;
        assert_eq!(journal.put(work, action).await.status, 303);
    }
    journal.give("ch1", "4", "367").await;
    assert_eq!(journal.row("ch1").await, "5;3;н;3,67;4;4");
    let table = journal.get("/period.csv").await;
    assert!(table.ends_with("\"Вес\";1;2;1;;;\r\n"));
}

#[tokio::test]
async fn a_title_stays_text_on_every_page_and_in_the_export() {
    let journal = Journal::open().await;
    journal.try_column("=1\"><img>", "2026-09-10", "1").await;
    journal.put(WorkId::new(1), "5").await;
    let mut pages = vec![journal.get("?uchenik=1").await];
    pages.push(journal.get("/listki").await);
    pages.push(journal.get("/itogi").await);
    for path in ["/kabinet/rabota/1/stolbec", "/kabinet/rabota/1/otmetka/1"] {
        pages.push(journal.room.teacher.get(path).await.text);
    }
    for page in pages {
        assert!(page.contains("&lt;img") && !page.contains("<img"));
    }
    assert!(journal.get("/period.csv").await.contains("\"\t=1"));
}

#[tokio::test]
async fn the_released_export_still_has_every_year() {
    let journal = Journal::open().await;
    for date in ["2024-09-10", "2026-09-10"] {
        journal.put(journal.column(date, "1").await, "4").await;
    }
    assert!(journal.get(".csv").await.contains("\"Ли Анна\";;;4;;;4"));
}

#[tokio::test]
async fn a_changed_mark_keeps_its_history_and_a_repeat_adds_none() {
    let journal = Journal::open().await;
    let work = journal.column("2026-09-10", "1").await;
    for action in ["3", "4", "4"] {
        journal.put(work, action).await;
    }
    let store = &journal.room.school.store;
    let changes = store.read(move |db| db.mark_changes(work)).await.unwrap();
    assert_eq!(changes.len(), 1);
    assert_eq!(changes[0].was, Some(Entry::Mark(3)));
    let page = journal.get("").await;
    assert!(between(&page, "id=\"cell-1-1\"", "</a>").contains("исправлена"));
}

#[tokio::test]
async fn rubbing_out_the_teachers_mark_brings_back_the_one_for_the_points() {
    let journal = Journal::open().await;
    let room = &journal.room;
    let work = room.homework().await;
    let desk = room.join(&work, 0).await;
    room.solve(&work, &desk, 0).await;
    desk.answer(1, 0, "901").await;
    journal.put(work.id, "5").await;
    assert_eq!(room.marks(&work).await[0], "1;2;5");
    journal.put(work.id, "clear").await;
    assert_eq!(room.marks(&work).await[0], "1;2;3");
    let refused = journal.put(work.id, "clear").await;
    assert_eq!(refused.status, 400);
    assert!(refused.text.contains("посчитана по баллам"));
}

#[tokio::test]
async fn a_homework_has_no_mark_until_every_task_is_tried() {
    let journal = Journal::open().await;
    let room = &journal.room;
    let work = room.homework().await;
    let desk = room.join(&work, 0).await;
    room.solve(&work, &desk, 0).await;
    assert_eq!(journal.row("ch1").await, ";;;");
    desk.answer(1, 0, "901").await;
    assert_eq!(journal.row("ch1").await, "3;3,00;3;");
}

#[tokio::test]
async fn a_half_done_homework_has_its_mark_once_it_is_due() {
    let journal = Journal::open().await;
    let room = &journal.room;
    let work = room.homework().await;
    room.solve(&work, &room.join(&work, 0).await, 0).await;
    let mut stored = room.stored(work.id).await;
    stored.state.deadline = Some(OCTOBER - 1);
    let saved = room.school.store.run(move |db| db.save_work(&stored));
    saved.await.unwrap();
    assert_eq!(journal.row("ch1").await, "3;3,00;3;");
}

#[tokio::test]
async fn a_half_entered_sheet_has_no_mark_until_the_marks_are_approved() {
    let journal = Journal::open().await;
    let room = &journal.room;
    let work = room.marked_on_paper(&room.class).await;
    room.type_row(&work, 0, &[("0", "1")]).await;
    assert_eq!(journal.row("ch1").await, ";;;");
    let points = format!("{}/bally", work.address);
    room.press(&points, "approve").await;
    assert_eq!(journal.row("ch1").await, "2;2,00;2;");
}

#[tokio::test]
async fn a_cell_takes_neither_a_six_nor_a_pupil_of_another_class() {
    let journal = Journal::open().await;
    let work = journal.column("2026-09-10", "1").await;
    assert_eq!(journal.put(work, "6").await.status, 400);
    new_class(&journal.room.teacher, "Цой Лев").await;
    let cell = format!("/kabinet/rabota/{work}/otmetka/3");
    assert_eq!(journal.room.press(&cell, "5").await.status, 404);
    let sheet = format!("{}/uchenik/3", journal.room.class);
    assert_eq!(journal.room.teacher.get(&sheet).await.status, 404);
}

#[tokio::test]
async fn a_bad_column_comes_back_filled_with_its_cause() {
    let journal = Journal::open().await;
    for (title, date, weight, cause) in [
        (" ", "2026-09-10", "1", "от 1 до 100"),
        ("Опрос", "0026-09-10", "1", "Проверьте дату"),
        ("Опрос", "2026-09-31", "1", "Проверьте дату"),
        ("Опрос", "2026-09-10", "6", "от 0 до 5"),
    ] {
        let reply = journal.try_column(title, date, weight).await;
        assert_eq!(reply.status, 400);
        assert!(reply.text.contains(cause) && reply.text.contains(date));
    }
}

#[tokio::test]
async fn a_column_takes_its_make_ups_to_its_new_date() {
    let journal = Journal::open().await;
    let room = &journal.room;
    let original = room.homework().await.id;
    let mut make_up = room.stored(room.homework().await.id).await;
    make_up.state.assignment.makes_up_for = Some(original);
    let make_up_id = make_up.id;
    let saved = room.school.store.run(move |db| db.save_work(&make_up));
    saved.await.unwrap();
    let moved = settings("Опрос", "2026-11-20", "2");
    let reply = room.teacher.post(&column_address(original), &moved).await;
    assert!(reply.location.ends_with("period=ch2"));
    for work in [original, make_up_id] {
        assert_eq!(room.stored(work).await.created, OCTOBER + 31 * DAY);
    }
}

#[tokio::test]
async fn only_an_oral_column_is_erased_from_the_journal() {
    let journal = Journal::open().await;
    let room = &journal.room;
    let homework = column_address(room.homework().await.id);
    assert_eq!(room.press(&homework, "erase").await.status, 400);
    let oral = column_address(journal.column("2026-09-10", "1").await);
    assert_eq!(room.press(&oral, "erase").await.status, 303);
    assert_eq!(room.teacher.get(&oral).await.status, 404);
}

#[tokio::test]
async fn an_empty_term_gives_way_to_the_last_one_with_works_unless_it_was_asked_for() {
    let journal = Journal::open().await;
    journal.column("2026-05-10", "1").await;
    let page = journal.get("").await;
    assert!(page.contains("прошлый период: IV четверть 2025/26") && page.contains("cell-1-1"));
    let page = journal.get(&format!("?{FIRST_QUARTER}")).await;
    assert!(page.contains("Прошлые работы: IV четверть 2025/26") && !page.contains("cell-1-1"));
}

#[tokio::test]
async fn a_senseless_query_opens_the_present_term() {
    let journal = Journal::open().await;
    let page = journal.get("?god=-32768&period=ch0&uchenik=x").await;
    assert!(between(&page, "data-address=\"", "\"").ends_with("god=2026&amp;period=ch1"));
}

#[tokio::test]
async fn a_term_mark_is_flagged_when_its_mean_moves_until_it_is_confirmed_again() {
    let journal = Journal::open().await;
    let work = journal.column("2026-09-10", "1").await;
    let is_flagged =
        async || between(&journal.get("").await, "<tbody", "</tbody").contains("outdated");
    journal.put(work, "4").await;
    journal.give("ch1", "4", "400").await;
    assert!(!is_flagged().await);
    journal.put(work, "5").await;
    assert!(is_flagged().await);
    journal.give("ch1", "4", "500").await;
    assert!(!is_flagged().await);
}

#[tokio::test]
async fn term_marks_keep_their_history_and_a_repeat_adds_none() {
    let journal = Journal::open().await;
    for grade in ["", "unrated", "3", "3", "", ""] {
        assert_eq!(journal.give("ch1", grade, "").await.status, 303);
    }
    assert_eq!(journal.give("ch1", "1", "").await.status, 400);
    let class = journal.class();
    let store = &journal.room.school.store;
    let marks = store.read(move |db| db.term_marks(class, SchoolYear(2026)));
    let marks = marks.await.unwrap();
    let pupil = journal.room.pupils[0].id;
    assert_eq!(marks.history(pupil, Term::Quarter(1)).count(), 3);
    assert!(journal.get("/itogi").await.contains("выставлено «н/а»"));
}

#[tokio::test]
async fn the_years_mark_is_proposed_from_the_terms_marks() {
    let journal = Journal::open().await;
    journal.give("ch1", "4", "").await;
    journal.give("ch2", "5", "").await;
    assert_eq!(journal.row("god").await, ";4;;5;;;;;4,50;4 или 5;");
}

#[tokio::test]
async fn a_quarters_mark_outlasts_a_switch_to_half_years() {
    let journal = Journal::open().await;
    journal.give("ch1", "4", "").await;
    let reply = journal.divide("halves", "2026-11-01").await;
    assert!(reply.location.ends_with("period=pg1"));
    assert_eq!(journal.row("god").await, ";4;;;;;4,00;4;");
}

#[tokio::test]
async fn a_work_follows_the_first_day_of_a_quarter() {
    let journal = Journal::open().await;
    let work = journal.column("2026-11-03", "1").await;
    journal.put(work, "5").await;
    assert_eq!(journal.divide("quarters", "2027-02-01").await.status, 400);
    assert_eq!(journal.row("ch1").await, ";;");
    journal.divide("quarters", "2026-11-04").await;
    assert_eq!(journal.row("ch1").await, "5;5,00;5;");
}

#[tokio::test]
async fn a_sheet_for_parents_names_no_other_child() {
    let journal = Journal::open().await;
    let work = journal.column("2026-09-10", "1").await;
    journal.put(work, "5").await;
    let sheet = format!("{}/uchenik/1", journal.room.class);
    let sheet = journal.room.teacher.get(&sheet).await.text;
    assert!(sheet.contains("5,00") && !sheet.contains("Олег"));
    assert_eq!(journal.get("/listki").await.matches("<article").count(), 2);
}

#[tokio::test]
async fn the_bar_leads_to_the_journal_of_the_class_that_had_work_last() {
    let journal = Journal::open().await;
    let room = &journal.room;
    journal.column("2026-09-10", "1").await;
    let other = new_class(&room.teacher, "Цой Лев").await;
    room.set(&room.teacher, &other, "set_homework").await;
    let reply = room.teacher.get("/kabinet/zhurnal").await;
    assert_eq!(reply.location, format!("{other}/zhurnal"));
}

#[tokio::test]
async fn the_journal_opens_only_to_its_teacher() {
    let journal = Journal::open().await;
    let room = &journal.room;
    let school = &room.school;
    let homework = room.homework().await;
    let pupil = room.join(&homework, 0).await.person;
    let classmate = room.join(&homework, 1).await.person;
    let colleague = room.colleague().await;
    let player = room.player().await;

    let cell = format!("/kabinet/rabota/{}/otmetka/1", homework.id);
    let within = |rest: &str| format!("{}{rest}", journal.address);
    let mut forms = Vec::from(["/stolbec", "/periody", "/itogi"].map(within));
    forms.push(column_address(homework.id));
    let mut pages = Vec::from(["", "/listki", "/period.csv", "/period.xlsx"].map(within));
    pages.extend([cell.clone(), format!("{}/uchenik/1", room.class)]);
    pages.extend(forms.clone());
    let mut fields = settings("Опрос", "2026-09-10", "1").to_vec();
    fields.extend(["second", "third", "fourth"].map(|name| (name, "")));
    fields.push(("division", "halves"));

    for path in &pages {
        assert_eq!(room.teacher.get(path).await.status, 200, "{path}");
    }
    for (person, refusal) in [
        (&school.stranger, 401),
        (&pupil, 401),
        (&classmate, 401),
        (&player, 401),
        (&colleague, 404),
    ] {
        for path in &pages {
            assert_eq!(person.get(path).await.status, refusal, "{path}");
        }
        for path in &forms {
            assert_eq!(person.post(path, &fields).await.status, refusal, "{path}");
        }
        assert_eq!(person.post(&cell, &[("action", "5")]).await.status, refusal);
    }
    for person in [&school.stranger, &pupil, &classmate, &player] {
        assert_eq!(person.get("/kabinet/zhurnal").await.status, 401);
    }
    let onward = colleague.get("/kabinet/zhurnal").await.location;
    assert_eq!(onward, "/kabinet/klassy");
}
