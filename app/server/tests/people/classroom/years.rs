//! Archiving a year, and moving a pupil between classes.

use gradebook::{SchoolYear, Term, TermGrade, TermMark};
use live::{Class, ClassId, PupilId};

use super::{Classroom, SetWork, new_class};
use crate::school::{Person, Reply, between, id_of};

const NEW_YEAR: &str = "/kabinet/novyy-god";

fn last_year(room: &Classroom) -> SchoolYear {
    SchoolYear(SchoolYear::at(room.school.clock.now(), 10).0 - 1)
}

/// A homework that the first pupil did in full last year.
async fn work_of_last_year(room: &Classroom) -> SetWork {
    let work = room.homework().await;
    let desk = room.join(&work, 0).await;
    room.solve(&work, &desk, 0).await;
    room.solve(&work, &desk, 1).await;
    let mut stored = room.stored(work.id).await;
    stored.created = last_year(room).period(10).start;
    stored.state.deadline = Some(stored.created);
    let save = room.school.store.run(move |db| db.save_work(&stored));
    save.await.unwrap();
    work
}

async fn archive(room: &Classroom, person: &Person, fate: &str, name: &str) -> Reply {
    let id = id_of(&room.class);
    let year = last_year(room).0.to_string();
    let fields = [
        ("action", "archive"),
        (&format!("year{id}"), &year),
        (&format!("fate{id}"), fate),
        (&format!("name{id}"), name),
    ];
    person.post(NEW_YEAR, &fields).await
}

async fn reopen(room: &Classroom, person: &Person) -> Reply {
    let class = id_of(&room.class).to_string();
    let year = last_year(room).0.to_string();
    let fields = [("action", "reopen"), ("class", &class), ("year", &year)];
    person.post(NEW_YEAR, &fields).await
}

async fn class(room: &Classroom) -> Class {
    let id = ClassId::new(id_of(&room.class));
    let class = room.school.store.read(move |db| db.class(id)).await;
    class.unwrap().unwrap()
}

async fn transfer(person: &Person, from: &str, pupil: PupilId, to: &str) -> Reply {
    let class = id_of(to).to_string();
    let path = format!("{from}/uchenik/{pupil}/perevod");
    person
        .post(&path, &[("action", "transfer"), ("class", &class)])
        .await
}

/// The rows of the class's spreadsheet.
async fn rows(room: &Classroom, class: &str) -> Vec<String> {
    let table = room.teacher.get(&format!("{class}/zhurnal.csv")).await.text;
    table.lines().skip(1).map(String::from).collect()
}

#[tokio::test]
async fn a_class_that_moves_up_keeps_its_marks_and_loses_its_old_codes() {
    let room = Classroom::with("Аня").await;
    let work = work_of_last_year(&room).await;
    let offered = room.teacher.get(NEW_YEAR).await.text;
    assert!(offered.contains("value=\"8 «Б»\""));
    assert_eq!(
        archive(&room, &room.teacher, "up", "8 «Б»").await.status,
        303
    );
    assert_eq!(class(&room).await.name, "8 «Б»");
    assert_eq!(room.marks(&work).await, ["2;2;5"]);
    assert_eq!(
        room.try_cards(&work, &room.pupils[0].card, "").await.status,
        404
    );
}

#[tokio::test]
async fn an_archived_years_journal_names_the_class_as_it_was_called() {
    let room = Classroom::with("Аня").await;
    work_of_last_year(&room).await;
    archive(&room, &room.teacher, "up", "8Ю").await;
    let year = last_year(&room).0;
    for (year, has_new_name) in [(year, false), (year + 1, true)] {
        let journal = format!("{}/zhurnal?god={year}&period=god", room.class);
        let page = room.teacher.get(&journal).await.text;
        assert_eq!(between(&page, "<h1", "</h1>").contains("8Ю"), has_new_name);
    }
}

#[tokio::test]
async fn the_journal_of_a_class_that_has_left_takes_no_marks() {
    let room = Classroom::with("Аня").await;
    let work = work_of_last_year(&room).await;
    archive(&room, &room.teacher, "leave", "").await;
    let cell = format!("{}/otmetka/{}", work.address, room.pupils[0].id);
    assert_eq!(room.press(&cell, "2").await.status, 409);
    let term_marks = format!("{}/zhurnal/itogi", room.class);
    let fields = [("god", "2026"), ("period", "ch1"), ("grade1", "2")];
    assert_eq!(room.teacher.post(&term_marks, &fields).await.status, 409);
}

#[tokio::test]
async fn a_stale_tab_does_not_move_a_class_up_again() {
    let room = Classroom::with("Аня").await;
    work_of_last_year(&room).await;
    archive(&room, &room.teacher, "up", "8Б").await;
    assert_eq!(archive(&room, &room.teacher, "up", "9Б").await.status, 400);
    assert_eq!(class(&room).await.name, "8Б");
}

#[tokio::test]
async fn work_that_is_not_yet_due_outlives_its_year() {
    let room = Classroom::with("Аня").await;
    let work = work_of_last_year(&room).await;
    let mut stored = room.stored(work.id).await;
    stored.state.deadline = Some(room.school.clock.now() + 1);
    room.school
        .store
        .run(move |db| db.save_work(&stored))
        .await
        .unwrap();
    archive(&room, &room.teacher, "up", "8Б").await;
    assert_eq!(room.stored(work.id).await.code, Some(work.code));
}

#[tokio::test]
async fn a_class_that_has_left_can_be_brought_back() {
    let room = Classroom::with("Аня").await;
    work_of_last_year(&room).await;
    let before = class(&room).await;
    archive(&room, &room.teacher, "leave", "").await;
    assert!(class(&room).await.is_archived);
    reopen(&room, &room.teacher).await;
    assert_eq!(class(&room).await, before);
}

#[tokio::test]
async fn a_blank_new_name_archives_nothing() {
    let room = Classroom::with("Аня").await;
    let work = work_of_last_year(&room).await;
    assert_eq!(archive(&room, &room.teacher, "up", " ").await.status, 400);
    assert!(room.stored(work.id).await.code.is_some());
}

#[tokio::test]
async fn a_moved_pupil_keeps_his_card_and_his_marks_when_the_old_class_is_erased() {
    let room = Classroom::with("Аня\nБоря").await;
    let work = room.homework().await;
    let desk = room.join_together(&work).await;
    room.solve(&work, &desk, 0).await;
    let other = new_class(&room.teacher, "Вера").await;
    let moved = &room.pupils[1];
    assert_eq!(
        transfer(&room.teacher, &room.class, moved.id, &other)
            .await
            .status,
        303
    );
    assert_eq!(rows(&room, &room.class).await, ["\"Аня\";1;2;3"]);

    room.press(&room.class, "erase").await;
    assert_eq!(rows(&room, &other).await, ["\"Вера\";;;", "\"Боря\";1;2;3"]);
    assert_eq!(room.pupils_of(&other).await[1].card, moved.card);
}

#[tokio::test]
async fn a_moved_pupil_keeps_his_term_marks() {
    let room = Classroom::with("Аня").await;
    let year = last_year(&room);
    let mark = TermMark {
        pupil: room.pupils[0].id,
        term: Term::Quarter(1),
        grade: Some(TermGrade::Mark(4)),
        mean: None,
        at: 0,
    };
    let store = &room.school.store;
    store
        .run(move |db| db.add_term_mark(year, &mark))
        .await
        .unwrap();
    let other = new_class(&room.teacher, "Вера").await;
    let there = transfer(&room.teacher, &room.class, mark.pupil, &other).await;
    let class = ClassId::new(id_of(&other));
    let marks = store
        .read(move |db| db.term_marks(class, year))
        .await
        .unwrap();
    assert_eq!(
        marks.current(PupilId::new(id_of(&there.location)), mark.term),
        mark.grade
    );
}

#[tokio::test]
async fn a_pupil_who_is_moved_back_has_each_mark_once() {
    let room = Classroom::with("Аня").await;
    work_of_last_year(&room).await;
    let before = rows(&room, &room.class).await;
    let other = new_class(&room.teacher, "Вера").await;
    let there = transfer(&room.teacher, &room.class, room.pupils[0].id, &other).await;
    let id_there = PupilId::new(id_of(&there.location));
    transfer(&room.teacher, &other, id_there, &room.class).await;
    assert_eq!(room.pupils_of(&room.class).await, room.pupils);
    assert_eq!(rows(&room, &room.class).await, before);
    assert_eq!(rows(&room, &other).await, ["\"Вера\""]);
}

#[tokio::test]
async fn a_pupil_is_moved_once_however_often_it_is_asked() {
    let room = Classroom::with("Аня").await;
    let other = new_class(&room.teacher, "Вера").await;
    transfer(&room.teacher, &room.class, room.pupils[0].id, &other).await;
    let again = transfer(&room.teacher, &room.class, room.pupils[0].id, &other).await;
    assert_eq!(again.status, 400);
    assert_eq!(room.pupils_of(&other).await.len(), 2);
}

#[tokio::test]
async fn only_its_teacher_archives_a_class_or_moves_its_pupils() {
    let room = Classroom::with("Аня").await;
    let pupil = room.join(&room.homework().await, 0).await.person;
    work_of_last_year(&room).await;
    let colleague = room.colleague().await;
    let player = room.player().await;
    let theirs = new_class(&colleague, "Вера").await;
    let id = room.pupils[0].id;
    let page = format!("{}/uchenik/{id}/perevod", room.class);

    for (person, status) in [
        (&room.school.stranger, 401),
        (&pupil, 401),
        (&player, 401),
        (&colleague, 404),
    ] {
        assert_eq!(person.get(&page).await.status, status);
        assert_eq!(
            transfer(person, &room.class, id, &theirs).await.status,
            status
        );
        assert_eq!(reopen(&room, person).await.status, status);
        assert_ne!(archive(&room, person, "leave", "").await.status, 303);
    }
    assert_eq!(
        transfer(&room.teacher, &room.class, id, &theirs)
            .await
            .status,
        400
    );
    for person in [&room.school.stranger, &pupil, &player] {
        assert_eq!(person.get(NEW_YEAR).await.status, 401);
    }
    let our_field = format!("fate{}", id_of(&room.class));
    assert!(!colleague.get(NEW_YEAR).await.text.contains(&our_field));
    assert!(!class(&room).await.is_archived);
    assert_eq!(room.pupils_of(&room.class).await, room.pupils);
}
