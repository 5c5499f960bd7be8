//! A class's commonest mistakes, and revision for those who made them.

use live::{Mode, Origin, TaskSpec, Work, WorkId, WorkState};

use super::{
    Classroom, Desk, SetWork, new_class,
    points::{HOUR, bank_task, written_task},
};
use crate::school::{Reply, between, id_of};

const DEADLINE: (&str, &str) = ("deadline", "2099-01-05T08:00");

impl Classroom {
    /// Answers the first task with the first of its foreseen mistakes.
    async fn slip_up(&self, work: &SetWork, desk: &Desk) {
        let tasks = self.stored_tasks(work, desk.pupil).await;
        desk.answer(0, 0, &tasks[0].solution.slips[0].answer).await;
    }

    /// One task, the same for all.
    async fn common_task(&self) -> SetWork {
        let now = self.school.clock.now();
        let state = |mut specs: Vec<TaskSpec>| {
            specs[0].origin = Origin::AsItStands {
                skill: specs[0].skill().unwrap(),
                level: 1,
                seed: 1,
            };
            WorkState::homework(specs, 2, now + HOUR)
        };
        self.put(&self.class, vec![bank_task(1)], state).await
    }

    async fn mistakes_page(&self) -> String {
        let page = format!("{}/oshibki", self.class);
        self.teacher.get(&page).await.text
    }

    /// The query of the first «Задать повторение».
    async fn first_revision(&self) -> String {
        between(&self.mistakes_page().await, "/povtorenie?", "\"").replace("&amp;", "&")
    }

    /// Opens the confirmation and sends it with those ticks that it has.
    async fn confirm_revision(&self, query: &str) -> Reply {
        let address = format!("{}/povtorenie", self.class);
        let page = self.teacher.get(&format!("{address}?{query}")).await.text;
        let mut fields: Vec<(String, String)> = form_urlencoded::parse(query.as_bytes())
            .into_owned()
            .collect();
        for tag in page.split('<').filter(|tag| tag.contains(" checked")) {
            fields.push((between(tag, "name=\"", "\"").into(), "1".into()));
        }
        let mut fields: Vec<(&str, &str)> = fields
            .iter()
            .map(|(name, value)| (&**name, &**value))
            .collect();
        fields.extend([("action", "set"), ("weight", "0"), DEADLINE]);
        self.teacher.post(&address, &fields).await
    }

    async fn revision_set_by(&self, query: &str) -> Work {
        let reply = self.confirm_revision(query).await;
        assert_eq!(reply.status, 303, "{}", reply.text);
        self.stored(WorkId::new(id_of(&reply.location))).await
    }
}

#[tokio::test]
async fn revision_of_a_mistake_goes_with_no_weight_to_just_those_who_made_it() {
    let room = Classroom::with("Аня\nБоря\nВера\nГлеб").await;
    let work = room.common_task().await;
    room.slip_up(&work, &room.join_together(&work).await).await;
    room.solve(&work, &room.join(&work, 2).await, 0).await;
    assert!(room.mistakes_page().await.contains("2 ученика · 2 раза"));

    let state = room
        .revision_set_by(&room.first_revision().await)
        .await
        .state;
    let both = vec![room.pupils[0].id, room.pupils[1].id];
    assert_eq!(state.assignment.audience, Some(both));
    assert_eq!(state.assignment.weight, 0);
    assert!(matches!(state.tasks[0].origin, Origin::OwnNumbers { .. }));
}

#[tokio::test]
async fn a_sheet_for_parents_gives_no_answer_of_a_homework_that_is_not_yet_due() {
    let room = Classroom::with("Аня").await;
    let work = room.common_task().await;
    room.slip_up(&work, &room.join(&work, 0).await).await;
    let year = gradebook::SchoolYear::at(room.school.clock.now(), 10).0;
    let sheet = format!("{}/uchenik/1?god={year}&period=god", room.class);
    assert!(!room.teacher.get(&sheet).await.text.contains("Была ошибка"));
    room.school
        .clock
        .advance(std::time::Duration::from_secs(7200));
    assert!(room.teacher.get(&sheet).await.text.contains("Была ошибка"));
}

#[tokio::test]
async fn the_mistakes_of_a_removed_pupil_are_left_out() {
    let room = Classroom::with("Аня").await;
    let work = room.common_task().await;
    room.slip_up(&work, &room.join(&work, 0).await).await;
    let pupil = room.pupils[0].id.to_string();
    let remove = [("action", "remove_pupil"), ("pupil", &pupil)];
    room.teacher.post(&room.class, &remove).await;
    assert!(
        room.mistakes_page()
            .await
            .contains("Ошибок пока не набралось")
    );
}

#[tokio::test]
async fn a_mistake_that_was_corrected_in_a_test_is_left_out() {
    let room = Classroom::with("Аня").await;
    let work = room.common_task().await;
    let desk = room.join(&work, 0).await;
    room.slip_up(&work, &desk).await;
    let key = &room.stored_tasks(&work, desk.pupil).await[0]
        .solution
        .answer;
    desk.answer(0, 1, key).await;
    assert!(room.mistakes_page().await.contains("1 ученик · 1 раз"));

    let mut as_test = room.stored(work.id).await;
    as_test.state.assignment.mode = Mode::Test {
        opens: 0,
        minutes: 20,
    };
    let save = room.school.store.run(move |db| db.save_work(&as_test));
    save.await.unwrap();
    assert!(
        room.mistakes_page()
            .await
            .contains("Ошибок пока не набралось")
    );
}

#[tokio::test]
async fn on_paper_a_teachers_task_is_set_again_to_those_who_lost_points_on_it() {
    let room = Classroom::with("Аня\nБоря\nВера").await;
    let on_paper = |specs| WorkState::off_the_computer(specs, Mode::Paper { variants: 1 });
    let tasks = vec![bank_task(1), written_task()];
    let work = room.put(&room.class, tasks, on_paper).await;
    room.type_row(&work, 0, &[("0", "1"), ("1", "3")]).await;
    room.type_row(&work, 1, &[("0", "1"), ("1", "1")]).await;
    assert!(
        room.mistakes_page()
            .await
            .contains("Неполный балл у 1 из 2")
    );

    let revision = room.revision_set_by(&room.first_revision().await).await;
    let assignment = &revision.state.assignment;
    assert_eq!(assignment.audience, Some(vec![room.pupils[1].id]));
    assert!(assignment.withholds_keys);
    let set = SetWork {
        id: revision.id,
        address: String::new(),
        code: revision.code.unwrap(),
    };
    let tasks = room.join(&set, 1).await.tasks().await;
    assert!(tasks.to_string().contains("Объясните"));
}

#[tokio::test]
async fn revision_of_a_topic_goes_to_the_weak_or_to_the_pupil_who_is_named() {
    let room = Classroom::with("Аня\nБоря").await;
    let work = room.marked_on_paper(&room.class).await;
    room.type_row(&work, 0, &[("2", "12")]).await;
    room.type_row(&work, 1, &[("2", "5")]).await;
    let strong = room.pupils[0].id;
    let weak = room.pupils[1].id;
    for (query, pupil) in [
        ("tema=pips".into(), weak),
        (format!("uchenik={strong}"), strong),
    ] {
        let revision = room.revision_set_by(&query).await;
        assert_eq!(revision.state.assignment.audience, Some(vec![pupil]));
    }
}

#[tokio::test]
async fn revision_for_nobody_is_refused() {
    let room = Classroom::with("Аня").await;
    let reply = room.confirm_revision("tema=pips").await;
    assert_eq!(reply.status, 400);
    assert!(reply.text.contains("Отметьте хотя бы одного ученика"));
}

#[tokio::test]
async fn revision_cannot_take_a_task_or_a_pupil_from_another_class() {
    let room = Classroom::with("Аня").await;
    let other_class = new_class(&room.teacher, "Боря").await;
    let work = room.marked_on_paper(&room.class).await;
    for query in [
        format!("rabota={}&zadacha=0", work.id),
        format!("tema=pips&uchenik={}", room.pupils[0].id),
    ] {
        let page = format!("{other_class}/povtorenie?{query}");
        assert_eq!(room.teacher.get(&page).await.status, 404);
    }
}
