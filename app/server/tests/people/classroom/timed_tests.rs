//! A test on the server's clock.

use std::time::Duration;

use exercises::Skill;
use live::{ClassId, Millis, Mode, NumberedTask, TaskSpec, WorkState};
use serde_json::{Value, json};

use super::{Classroom, Desk, SetWork, new_class};
use crate::school::id_of;

const MINUTE: Millis = 60_000;

impl Classroom {
    /// Twenty minutes for two running counts, within the next hour.
    pub(super) fn test_state(&self) -> WorkState {
        let skill: Skill = "running-count".parse().unwrap();
        let now = self.school.clock.now();
        let tasks = vec![TaskSpec::with_own_numbers(skill, 1); 2];
        let mut state = WorkState::homework(tasks, 1, now + 60 * MINUTE);
        state.assignment.mode = Mode::Test {
            opens: now,
            minutes: 20,
        };
        state.assignment.withholds_keys = true;
        state
    }

    pub(super) async fn add_work(&self, state: WorkState, own: Vec<NumberedTask>) -> SetWork {
        let class = ClassId::new(id_of(&self.class));
        let now = self.school.clock.now();
        let add = self.school.store.run(move |db| {
            let work = db.add_work(class, "Проверочная", &state, now, || {
                "123456".into()
            })?;
            for task in &own {
                db.add_teachers_task(work, task)?;
            }
            Ok::<_, store::Error>(work)
        });
        let id = add.await.unwrap();
        SetWork {
            id,
            address: format!("/kabinet/rabota/{id}"),
            code: "123456".into(),
        }
    }

    async fn timed_test(&self) -> SetWork {
        self.add_work(self.test_state(), Vec::new()).await
    }

    pub(super) async fn change(&self, work: &SetWork, change: fn(&mut WorkState)) {
        let mut work = self.stored(work.id).await;
        change(&mut work.state);
        let save = self.school.store.run(move |db| db.save_work(&work));
        save.await.unwrap();
    }

    pub(super) async fn start(&self, work: &SetWork, pupil: usize) -> Desk {
        let desk = self.join(work, pupil).await;
        desk.act(json!({ "test": "start" })).await;
        desk
    }

    pub(super) fn wait(&self, minutes: u64, seconds: u64) {
        self.school
            .clock
            .advance(Duration::from_secs(60 * minutes + seconds));
    }
}

impl Desk {
    async fn snapshot(&self) -> Value {
        let reply = self.person.get(&format!("{}/snimok", self.address)).await;
        serde_json::from_str(&reply.text).unwrap()
    }

    async fn panel(&self) -> String {
        let snapshot = self.snapshot().await;
        snapshot["state"]["test"]["panel"].as_str().unwrap().into()
    }

    /// As the countdown works it out.
    async fn minutes_left(&self) -> Option<Millis> {
        let snapshot = self.snapshot().await;
        let ends = snapshot["state"]["test"]["ends"].as_i64()?;
        Some((ends - snapshot["clock"].as_i64()?) / MINUTE)
    }
}

#[tokio::test]
async fn no_task_is_made_or_sent_before_the_start() {
    let room = Classroom::with("Аня").await;
    let test = room.timed_test().await;
    let desk = room.join(&test, 0).await;
    assert_eq!(desk.scene().await, "covered");
    assert_eq!(desk.answer(0, 0, "5").await.status, 400);
    assert_eq!(room.stored_tasks(&test, desk.pupil).await, []);
}

#[tokio::test]
async fn a_test_cannot_be_started_before_it_opens_or_after_it_closes() {
    let room = Classroom::with("Аня").await;
    let mut state = room.test_state();
    let mut window = state.test_window().unwrap();
    window.opens += MINUTE;
    state.set_test_window(window);
    let test = room.add_work(state, Vec::new()).await;
    assert!(
        room.start(&test, 0)
            .await
            .panel()
            .await
            .contains("ещё не открыта")
    );
    room.wait(60, 0);
    let desk = room.start(&test, 0).await;
    assert!(desk.panel().await.contains("Работа закрыта"));
    assert_eq!(room.marks(&test).await, [";2;"]);
}

#[tokio::test]
async fn the_clock_goes_on_through_a_second_start_and_a_restart() {
    let room = Classroom::with("Аня").await;
    let test = room.timed_test().await;
    room.start(&test, 0).await;
    room.wait(4, 30);
    let mut desk = room.start(&test, 0).await;
    desk.person = desk
        .person
        .at(&room.school.restart(room.folder.path()).await);
    assert_eq!(desk.minutes_left().await, Some(15));
}

#[tokio::test]
async fn a_latecomer_has_only_until_the_test_closes() {
    let room = Classroom::with("Аня").await;
    let test = room.timed_test().await;
    room.wait(53, 0);
    assert_eq!(room.start(&test, 0).await.minutes_left().await, Some(7));
}

#[tokio::test]
async fn a_right_answer_and_a_wrong_one_look_alike() {
    let room = Classroom::with("Аня").await;
    let test = room.timed_test().await;
    let desk = room.start(&test, 0).await;
    room.solve(&test, &desk, 0).await;
    let slip = &room.stored_tasks(&test, desk.pupil).await[1].solution.slips[0];
    desk.answer(1, 0, &slip.answer).await;
    desk.act(json!({ "dispute": { "task": 1 } })).await;
    let mut tasks = desk.tasks().await;
    for task in 0..2 {
        for own in ["number", "prompt", "saved"] {
            assert!(!tasks[task][own].take().is_null());
        }
    }
    assert_eq!(tasks[0], tasks[1]);
    assert!(tasks[0]["last"].is_null() && tasks[0]["solution"].is_null());
    assert!(!room.console(&test).await.contains(">спор<"));
}

#[tokio::test]
async fn the_last_answer_counts_and_a_resent_one_does_not_come_back() {
    let room = Classroom::with("Аня").await;
    let test = room.timed_test().await;
    let desk = room.start(&test, 0).await;
    room.solve(&test, &desk, 0).await;
    desk.answer(0, 1, "999").await;
    room.solve(&test, &desk, 0).await;
    assert_eq!(desk.tasks().await[0]["saved"], "999");
    desk.act(json!({ "test": "hand_in" })).await;
    assert_eq!(room.marks(&test).await, ["0;2;2"]);
}

#[tokio::test]
async fn an_answer_has_a_few_seconds_after_the_bell_and_is_then_refused() {
    let room = Classroom::with("Аня").await;
    let test = room.timed_test().await;
    let desk = room.start(&test, 0).await;
    room.wait(20, 5);
    room.solve(&test, &desk, 0).await;
    room.wait(0, 10);
    assert!(
        room.solve(&test, &desk, 1)
            .await
            .text
            .contains("desk-too-late")
    );
    assert_eq!(room.marks(&test).await, ["1;2;3"]);
}

#[tokio::test]
async fn a_started_test_has_no_mark_until_it_is_over() {
    let room = Classroom::with("Аня").await;
    let test = room.timed_test().await;
    room.start(&test, 0).await;
    assert_eq!(room.marks(&test).await, [";2;"]);
    room.wait(21, 0);
    assert_eq!(room.marks(&test).await, ["0;2;2"]);
}

#[tokio::test]
async fn the_mark_waits_for_approval() {
    let room = Classroom::with("Аня").await;
    let test = room.timed_test().await;
    let desk = room.start(&test, 0).await;
    room.solve(&test, &desk, 0).await;
    desk.act(json!({ "test": "hand_in" })).await;
    assert!(!desk.panel().await.contains("<b>3</b>"));
    room.change(&test, |state| state.assignment.awaits_approval = false)
        .await;
    assert!(desk.panel().await.contains("<b>3</b>"));
    assert_eq!(desk.scene().await, "covered");
}

#[tokio::test]
async fn keys_wait_for_the_closing_even_when_the_teacher_has_opened_them() {
    let room = Classroom::with("Аня").await;
    let test = room.timed_test().await;
    room.change(&test, |state| state.assignment.withholds_keys = false)
        .await;
    let desk = room.start(&test, 0).await;
    room.solve(&test, &desk, 0).await;
    assert_eq!(desk.tasks().await[0]["is_solved"], false);
    desk.act(json!({ "test": "hand_in" })).await;
    assert_eq!(desk.scene().await, "covered");
    room.wait(61, 0);
    let tasks = desk.tasks().await;
    assert_eq!(tasks[0]["is_solved"], true);
    assert!(tasks[1]["solution"].is_object());
}

#[tokio::test]
async fn five_more_minutes_are_added_once_and_outlast_the_closing() {
    let room = Classroom::with("Аня\nБоря").await;
    let test = room.timed_test().await;
    room.wait(50, 0);
    let (anya, borya) = (room.start(&test, 0).await, room.start(&test, 1).await);
    let add = [("action", "add_minutes"), ("pupil", "1"), ("had", "0")];
    room.teacher.post(&test.address, &add).await;
    room.teacher.post(&test.address, &add).await;
    assert_eq!(anya.minutes_left().await, Some(15));
    assert_eq!(borya.minutes_left().await, Some(10));
}

#[tokio::test]
async fn minutes_for_all_do_not_give_back_a_work_that_is_handed_in() {
    let room = Classroom::with("Аня\nБоря\nВера").await;
    let test = room.timed_test().await;
    let (anya, borya) = (room.start(&test, 0).await, room.start(&test, 1).await);
    anya.act(json!({ "test": "hand_in" })).await;
    room.press(&test.address, "add_minutes_for_all").await;
    assert_eq!(anya.minutes_left().await, None);
    assert_eq!(borya.minutes_left().await, Some(25));
    assert_eq!(room.start(&test, 2).await.minutes_left().await, Some(25));
}

#[tokio::test]
async fn closing_stops_everyone_and_one_who_missed_it_can_be_let_in() {
    let room = Classroom::with("Аня\nБоря").await;
    let test = room.timed_test().await;
    let anya = room.start(&test, 0).await;
    room.press(&test.address, "close_test").await;
    assert_eq!(anya.minutes_left().await, Some(0));
    assert_eq!(room.start(&test, 1).await.minutes_left().await, None);
    room.teacher
        .post(&test.address, &[("action", "admit"), ("pupil", "2")])
        .await;
    assert_eq!(room.start(&test, 1).await.minutes_left().await, Some(20));
}

#[tokio::test]
async fn a_window_must_close_after_it_opens() {
    let room = Classroom::with("Аня").await;
    let test = room.timed_test().await;
    for (closes, status) in [("2099-01-05T08:00", 400), ("2099-01-05T10:00", 303)] {
        let window = [
            ("action", "save_window"),
            ("opens", "2099-01-05T09:00"),
            ("closes", closes),
            ("minutes", "30"),
        ];
        assert_eq!(
            room.teacher.post(&test.address, &window).await.status,
            status
        );
    }
    let window = room.stored(test.id).await.state.test_window().unwrap();
    assert_eq!(
        (window.minutes, window.closes - window.opens),
        (30, 60 * MINUTE)
    );
}

#[tokio::test]
async fn nobody_but_its_teacher_changes_a_test() {
    let room = Classroom::with("Аня").await;
    let test = room.timed_test().await;
    let desk = room.start(&test, 0).await;
    let colleague = room.colleague().await;
    for (person, status) in [
        (&room.school.stranger, 401),
        (&desk.person, 401),
        (&colleague, 404),
    ] {
        for action in [
            "add_minutes",
            "add_minutes_for_all",
            "admit",
            "close_test",
            "save_window",
            "rename",
        ] {
            let fields = [("action", action), ("pupil", "1"), ("had", "0")];
            assert_eq!(
                person.post(&test.address, &fields).await.status,
                status,
                "{action}"
            );
        }
    }
    assert_eq!(desk.minutes_left().await, Some(20));
}

#[tokio::test]
async fn a_pupil_of_another_class_gets_no_time_in_a_test() {
    let room = Classroom::with("Аня").await;
    let test = room.timed_test().await;
    let other = new_class(&room.teacher, "Вера").await;
    let pupil = room.pupils_of(&other).await[0].id.to_string();
    for action in ["add_minutes", "admit"] {
        let fields = [("action", action), ("pupil", pupil.as_str()), ("had", "0")];
        let reply = room.teacher.post(&test.address, &fields).await;
        assert_eq!(reply.status, 404, "{action}");
    }
}

#[tokio::test]
async fn a_pupil_cannot_start_or_hand_in_for_another() {
    let room = Classroom::with("Аня\nБоря").await;
    let test = room.timed_test().await;
    let (anya, borya) = (room.start(&test, 0).await, room.start(&test, 1).await);
    for action in ["start", "hand_in"] {
        let reply = borya
            .person
            .act(&anya.address, json!({ "test": action }))
            .await;
        assert_eq!(reply.status, 401);
    }
    assert_eq!(anya.minutes_left().await, Some(20));
}

#[tokio::test]
async fn two_cannot_share_a_computer_in_a_test() {
    let room = Classroom::with("Аня\nБоря").await;
    let test = room.timed_test().await;
    let reply = room
        .try_cards(&test, &room.pupils[0].card, &room.pupils[1].card)
        .await;
    assert!(reply.text.contains("каждый пишет сам"));
}

#[tokio::test]
async fn a_closed_test_for_others_refuses_a_pupil_and_lets_the_teacher_try() {
    let room = Classroom::with("Аня\nБоря").await;
    let mut state = room.test_state();
    state.assignment.audience = Some(vec![room.pupils[1].id]);
    let test = room.add_work(state, Vec::new()).await;
    let refused = room.try_cards(&test, &room.pupils[0].card, "").await;
    assert!(refused.text.contains("задана другим"));
    room.wait(90, 0);
    let trial = room
        .school
        .stranger
        .after(&room.press(&test.address, "try").await);
    assert!(
        trial
            .get("/k/123456")
            .await
            .text
            .contains("data-test=\"start\"")
    );
}

#[tokio::test]
async fn the_projector_counts_pupils_and_shows_no_results() {
    let room = Classroom::with("Аня\nБоря").await;
    let test = room.timed_test().await;
    room.solve(&test, &room.start(&test, 0).await, 0).await;
    let page = room
        .teacher
        .get(&format!("{}/proektor", test.address))
        .await;
    assert!(page.text.contains("Пишут: 1"));
    assert!(!page.text.contains("<meter") && !page.text.contains("Аня"));
}

#[tokio::test]
async fn a_catch_up_links_its_chapter_except_while_it_is_written() {
    let room = Classroom::with("Аня").await;
    let mut state = room.test_state();
    state.assignment.makes_up_for = Some(room.homework().await.id);
    let test = room.add_work(state, Vec::new()).await;
    let desk = room.join(&test, 0).await;
    assert!(
        desk.person
            .get("/k/123456")
            .await
            .text
            .contains("href=\"/nardy/")
    );
    desk.act(json!({ "test": "start" })).await;
    assert!(
        !desk
            .person
            .get("/k/123456")
            .await
            .text
            .contains("href=\"/nardy/")
    );
}
