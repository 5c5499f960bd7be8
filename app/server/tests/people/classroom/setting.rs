//! Setting a draft to classes and pupils.

use live::{AccountId, ClassId, Mode, Stage, Work, WorkKind};
use serde_json::{Value, json};

use super::{Classroom, SetWork, new_class};
use crate::school::{Reply, between, id_of};

const THE_OWNER: AccountId = AccountId::new(1);
pub(super) const HOMEWORK: [(&str, &str); 3] = [
    ("way", "homework"),
    ("deadline", "2099-01-05T08:00"),
    ("attempts", "3"),
];
pub(super) const PAPER: [(&str, &str); 2] = [("way", "paper"), ("variants", "2")];

pub(super) fn bank(skill: &str, has_own_numbers: bool) -> Value {
    let task = json!({ "skill": skill, "level": 1, "seed": 7, "has_own_numbers": has_own_numbers });
    json!({ "points": 1, "bank": task })
}

pub(super) fn own(text: &str, answer: &str) -> Value {
    json!({ "points": 3, "own": { "text": text, "answer": answer } })
}

pub(super) fn draft_of(tasks: Vec<Value>) -> Value {
    json!({
        "title": "Случайный выбор", "genre": "exam", "minutes": 20, "variants": 2,
        "thresholds": [40, 60, 80], "tasks": tasks,
    })
}

/// With each pupil's own numbers, as it stands, and the teacher's own.
pub(super) fn three_tasks() -> Value {
    let own = own("Сколько будет дважды два?", "4");
    draft_of(vec![bank("pick-one", true), bank("mean", false), own])
}

impl Classroom {
    /// Returns its address.
    pub(super) async fn stored_draft(&self, draft: &Value) -> String {
        let json = draft.to_string();
        let add = self
            .school
            .store
            .run(move |db| db.add_draft(THE_OWNER, &json, 0));
        format!("/kabinet/chernovik/{}", add.await.unwrap())
    }

    pub(super) fn class_box(&self) -> String {
        format!("c{}", id_of(&self.class))
    }

    pub(super) fn pupil_box(&self, place: usize) -> String {
        format!("p{}", self.pupils[place].id)
    }

    /// Opens the form, fills it in and sends it.
    pub(super) async fn send_setting(
        &self,
        form: &str,
        terms: &[(&str, &str)],
        ticks: &[String],
    ) -> Reply {
        let page = self.teacher.get(form).await.text;
        let edition = between(&page, "name=\"edition\" value=\"", "\"");
        let mut fields = vec![("edition", edition), ("weight", "2")];
        fields.extend(terms);
        fields.extend(ticks.iter().map(|name| (name.as_str(), "1")));
        self.teacher.post(form, &fields).await
    }

    async fn set_draft_to(&self, draft: &Value, terms: &[(&str, &str)], ticks: &[String]) -> Reply {
        let form = format!("{}/zadat", self.stored_draft(draft).await);
        self.send_setting(&form, terms, ticks).await
    }

    pub(super) async fn set_to_the_class(&self, draft: &Value, terms: &[(&str, &str)]) -> Work {
        let reply = self.set_draft_to(draft, terms, &[self.class_box()]).await;
        assert_eq!(reply.status, 303);
        self.newest_work().await
    }

    async fn all_works_of(&self, class: &str) -> Vec<Work> {
        let class = ClassId::new(id_of(class));
        self.school
            .store
            .read(move |db| db.works(class))
            .await
            .unwrap()
    }

    pub(super) async fn newest_work(&self) -> Work {
        self.all_works_of(&self.class).await.pop().unwrap()
    }

    async fn has_no_work(&self) -> bool {
        self.all_works_of(&self.class).await.is_empty()
    }

    /// Ten hours behind UTC, where the first is ten ahead.
    async fn distant_class(&self) -> String {
        let create = [("action", "create"), ("name", "8А"), ("zone", "-10")];
        self.teacher.post("/kabinet", &create).await.location
    }
}

pub(super) fn at_desks(work: &Work) -> SetWork {
    SetWork {
        id: work.id,
        address: format!("/kabinet/rabota/{}", work.id),
        code: work.code.clone().unwrap(),
    }
}

#[tokio::test]
async fn a_homework_gives_a_pupil_the_fixed_task_and_the_teachers_own() {
    let room = Classroom::with("Аня").await;
    let work = at_desks(&room.set_to_the_class(&three_tasks(), &HOMEWORK).await);
    let desk = room.join(&work, 0).await;
    let tasks = room.stored_tasks(&work, desk.pupil).await;
    let mean: exercises::Skill = "mean".parse().unwrap();
    assert!(tasks[1].is_same_as(&mean.task(1, 7)));
    assert_eq!(tasks[2].solution.answer, "4");
}

#[tokio::test]
async fn a_work_has_the_drafts_title_scale_and_points_and_the_forms_terms() {
    let room = Classroom::with("Аня").await;
    let terms = [&HOMEWORK[..], &[("holds_keys", "1"), ("weight", "3")]].concat();
    let Work { title, state, .. } = room.set_to_the_class(&three_tasks(), &terms).await;
    assert_eq!(title, "Случайный выбор");
    assert_eq!(state.thresholds.five, 80);
    assert_eq!(state.most_points(room.pupils[0].id), 5);
    assert_eq!(state.attempts, 3);
    assert_eq!(state.assignment.weight, 3);
    assert!(state.assignment.withholds_keys);
}

#[tokio::test]
async fn a_test_opens_at_once_and_holds_its_keys() {
    let room = Classroom::with("Аня").await;
    let terms = [
        ("way", "test"),
        ("closes", "2099-01-05T08:00"),
        ("minutes", "25"),
    ];
    let work = room.set_to_the_class(&three_tasks(), &terms).await;
    let opens = work.created;
    assert_eq!(
        work.state.assignment.mode,
        Mode::Test { opens, minutes: 25 }
    );
    assert!(work.state.assignment.withholds_keys);
}

#[tokio::test]
async fn paper_work_leads_to_printing_and_to_its_points() {
    let room = Classroom::with("Аня").await;
    let reply = room
        .set_draft_to(&three_tasks(), &PAPER, &[room.class_box()])
        .await;
    let page = room.teacher.get(&reply.location).await.text;
    let work = room.newest_work().await;
    assert_eq!(work.state.kind(), WorkKind::Paper);
    assert!(page.contains(&format!("/rabota/{}/pechat", work.id)));
    assert!(page.contains(&format!("/rabota/{}/bally", work.id)));
}

#[tokio::test]
async fn a_copied_lesson_run_live_keeps_its_stages() {
    let room = Classroom::with("Аня").await;
    let ready = room
        .stored(room.lesson_on("/uchitelyu/kosti").await.id)
        .await;
    let mut draft = three_tasks();
    draft["lesson"] = json!("/uchitelyu/kosti");
    let copy = room.set_to_the_class(&draft, &[("way", "lesson")]).await;
    assert!(
        copy.state
            .stages
            .iter()
            .any(|stage| matches!(stage, Stage::Poll(_)))
    );
    assert_eq!(copy.state.stages, ready.state.stages);
}

#[tokio::test]
async fn each_class_gets_a_work_with_the_deadline_on_its_own_clocks() {
    let room = Classroom::with("Аня").await;
    let other = room.distant_class().await;
    let ticks = [room.class_box(), format!("c{}", id_of(&other))];
    let reply = room.set_draft_to(&three_tasks(), &HOMEWORK, &ticks).await;
    let east = room.newest_work().await;
    let west = room.all_works_of(&other).await.remove(0);
    let gap = west.state.deadline.unwrap() - east.state.deadline.unwrap();
    assert_eq!(gap, 20 * 3_600_000);
    let page = room
        .teacher
        .get(&reply.location)
        .await
        .text
        .replace(' ', "");
    assert!(page.contains(&east.code.unwrap()) && page.contains(&west.code.unwrap()));
}

#[tokio::test]
async fn a_deadline_that_has_passed_for_one_class_sets_nothing_to_any() {
    let room = Classroom::with("Аня").await;
    let create = [("action", "create"), ("name", "5А"), ("zone", "-10")];
    let earlier_in_list = room.teacher.post("/kabinet", &create).await.location;
    let now = jiff::Timestamp::from_millisecond(room.school.clock.now()).unwrap();
    let in_london = now.strftime("%Y-%m-%dT%H:%M").to_string();
    let terms = [&HOMEWORK[..], &[("deadline", in_london.as_str())]].concat();
    let ticks = [room.class_box(), format!("c{}", id_of(&earlier_in_list))];
    let reply = room.set_draft_to(&three_tasks(), &terms, &ticks).await;
    assert_eq!(reply.status, 400);
    assert!(room.all_works_of(&earlier_in_list).await.is_empty());
}

#[tokio::test]
async fn only_the_ticked_pupils_of_a_class_get_the_work() {
    let room = Classroom::with("Аня\nБоря").await;
    let ticks = [room.class_box(), room.pupil_box(1)];
    room.set_draft_to(&three_tasks(), &HOMEWORK, &ticks).await;
    let audience = room.newest_work().await.state.assignment.audience;
    assert_eq!(audience, Some(vec![room.pupils[1].id]));
}

#[tokio::test]
async fn a_work_for_a_pupil_who_has_left_does_not_go_to_his_class() {
    let room = Classroom::with("Аня\nБоря").await;
    let pupil = room.pupils[1].id.to_string();
    let remove = [("action", "remove_pupil"), ("pupil", pupil.as_str())];
    assert_eq!(room.teacher.post(&room.class, &remove).await.status, 303);
    let ticks = [room.class_box(), room.pupil_box(1)];
    let reply = room.set_draft_to(&three_tasks(), &HOMEWORK, &ticks).await;
    assert_eq!(reply.status, 400);
    assert!(room.has_no_work().await);
}

#[tokio::test]
async fn with_nobody_ticked_the_form_comes_back_as_it_was_filled_in() {
    let room = Classroom::with("Аня").await;
    let reply = room.set_draft_to(&three_tasks(), &HOMEWORK, &[]).await;
    assert_eq!(reply.status, 400);
    assert!(reply.text.contains("Отметьте, кому задать"));
    assert!(reply.text.contains("value=\"2099-01-05T08:00\""));
}

#[tokio::test]
async fn a_test_that_closes_before_it_can_be_written_is_refused() {
    let room = Classroom::with("Аня").await;
    let soon = room.school.clock.now() + (10 * 60 + 10) * 60_000;
    let closes = jiff::Timestamp::from_millisecond(soon).unwrap();
    let closes = closes.strftime("%Y-%m-%dT%H:%M").to_string();
    let terms = [("way", "test"), ("closes", &closes), ("minutes", "20")];
    let reply = room
        .set_draft_to(&three_tasks(), &terms, &[room.class_box()])
        .await;
    assert!(reply.text.contains("закроется раньше"));
}

#[tokio::test]
async fn a_form_that_showed_other_tasks_sets_nothing() {
    let room = Classroom::with("Аня").await;
    let older = room.stored_draft(&draft_of(vec![bank("mean", true)])).await;
    let page = room.teacher.get(&format!("{older}/zadat")).await.text;
    let edition = between(&page, "name=\"edition\" value=\"", "\"");
    let terms = [&HOMEWORK[..], &[("edition", edition)]].concat();
    let reply = room
        .set_draft_to(&three_tasks(), &terms, &[room.class_box()])
        .await;
    assert_eq!(reply.status, 409);
    assert!(room.has_no_work().await);
}

#[tokio::test]
async fn a_double_press_sets_one_work() {
    let room = Classroom::with("Аня").await;
    let form = format!("{}/zadat", room.stored_draft(&three_tasks()).await);
    let page = room.teacher.get(&form).await.text;
    let key = between(&page, "name=\"once\" value=\"", "\"");
    let terms = [&HOMEWORK[..], &[("once", key)]].concat();
    for _ in 0..2 {
        room.send_setting(&form, &terms, &[room.class_box()]).await;
    }
    assert_eq!(room.all_works_of(&room.class).await.len(), 1);
}

#[tokio::test]
async fn an_unfinished_or_empty_draft_has_its_cause_in_place_of_a_form_or_sheets() {
    let room = Classroom::with("Аня").await;
    let unfinished = draft_of(vec![bank("mean", true), own("Без ответа", "")]);
    for (draft, cause) in [
        (unfinished, "Задача 2"),
        (draft_of(Vec::new()), "ни одной задачи"),
    ] {
        let draft = room.stored_draft(&draft).await;
        for page in ["zadat", "pechat", "proektor"] {
            let page = room.teacher.get(&format!("{draft}/{page}")).await.text;
            assert!(between(&page, "class=\"obstacle", "</div>").contains(cause));
        }
    }
}

#[tokio::test]
async fn the_form_names_the_tasks_whose_keys_are_public() {
    let room = Classroom::with("Аня").await;
    let draft = room.stored_draft(&three_tasks()).await;
    let page = room.teacher.get(&format!("{draft}/zadat")).await.text;
    assert!(page.contains("Задача 2 взята из банка как есть"));
    assert!(page.contains("Задачи 2, 3 у всех одинаковые"));
}

#[tokio::test]
async fn an_archived_class_gets_no_work() {
    let room = Classroom::with("Аня").await;
    let id = ClassId::new(id_of(&room.class));
    let archive = room.school.store.run(move |db| {
        let mut class = db.class(id)?.unwrap();
        class.is_archived = true;
        db.save_class(&class)
    });
    archive.await.unwrap();
    room.set_draft_to(&three_tasks(), &HOMEWORK, &[room.class_box()])
        .await;
    assert!(room.has_no_work().await);
}

#[tokio::test]
async fn a_work_is_set_again_with_its_tasks_whether_or_not_the_builder_made_it() {
    let room = Classroom::with("Аня").await;
    let built = room.set_to_the_class(&three_tasks(), &HOMEWORK).await;
    let older = room.stored(room.homework().await.id).await;
    for work in [built, older] {
        let form = format!("/kabinet/rabota/{}/zadat", work.id);
        room.send_setting(&form, &PAPER, &[room.class_box()]).await;
        let again = room.newest_work().await;
        assert_eq!(again.state.kind(), WorkKind::Paper);
        assert_eq!(again.state.tasks.len(), work.state.tasks.len());
        for (new, old) in again.state.tasks.iter().zip(&work.state.tasks) {
            assert_eq!(new.skill(), old.skill());
            assert_eq!(new.level(), old.level());
            assert_eq!(new.points, old.points);
        }
    }
}

#[tokio::test]
async fn a_colleagues_class_cannot_be_ticked() {
    let room = Classroom::with("Аня").await;
    let colleague = room.colleague().await;
    let hers = new_class(&colleague, "Вера").await;
    let pupil = room.pupils_of(&hers).await[0].id;
    for tick in [format!("c{}", id_of(&hers)), format!("p{pupil}")] {
        let reply = room.set_draft_to(&three_tasks(), &HOMEWORK, &[tick]).await;
        assert_eq!(reply.status, 400);
    }
    assert!(room.all_works_of(&hers).await.is_empty());
}

#[tokio::test]
async fn only_its_teacher_sets_prints_or_shows_a_draft() {
    let room = Classroom::with("Аня\nБоря").await;
    let draft = room.stored_draft(&three_tasks()).await;
    let work = at_desks(&room.set_to_the_class(&three_tasks(), &HOMEWORK).await);
    let nobody = &room.school.stranger;
    let colleague = room.colleague().await;
    let player = room.player().await;
    let pupil = room.join(&work, 0).await.person;
    let other_pupil = room.join(&room.homework().await, 1).await.person;
    let forms = [
        format!("{draft}/zadat"),
        format!("{}/zadat", work.address),
        format!("{}/otrabotka", work.address),
    ];
    let pages = [
        format!("{draft}/pechat"),
        format!("{draft}/proektor"),
        format!("{}/pechat", work.address),
        format!("{}/pechat?imena=1", work.address),
        format!("/kabinet/zadano?raboty={}", work.id),
    ];
    let others = [
        (nobody, 401),
        (&player, 401),
        (&pupil, 401),
        (&other_pupil, 401),
        (&colleague, 404),
    ];
    for (person, refusal) in others {
        for path in forms.iter().chain(&pages) {
            assert_eq!(person.get(path).await.status, refusal, "{path}");
        }
        for path in &forms {
            assert_eq!(person.post(path, &HOMEWORK).await.status, refusal, "{path}");
        }
    }
}
