//! Paper results, written answers, approval and the history of a mark.

use drafts::{BankTask, Draft, DraftTask, Source};
use gradebook::Entry;
use live::{ClassId, Mode, NumberedTask, Participation, TaskSpec, WorkState};
use serde_json::{Value, json};

use super::{Classroom, SetWork, new_class};
use crate::school::{Reply, between, id_of};

pub(super) const HOUR: i64 = 3_600_000;

pub(super) fn bank_task(points: u8) -> DraftTask {
    let source = Source::Bank(BankTask {
        skill: "running-count".parse().unwrap(),
        level: 1,
        seed: points.into(),
        has_own_numbers: true,
    });
    DraftTask { points, source }
}

pub(super) fn written_task() -> DraftTask {
    let own = json!({ "points": 3, "own": { "text": "Объясните, почему.", "kind": "written" } });
    serde_json::from_value(own).unwrap()
}

impl Classroom {
    /// Puts a work straight into the store.
    pub(super) async fn put(
        &self,
        class: &str,
        tasks: Vec<DraftTask>,
        state: impl FnOnce(Vec<TaskSpec>) -> WorkState,
    ) -> SetWork {
        let class = ClassId::new(id_of(class));
        let state = state(tasks.iter().map(DraftTask::spec).collect());
        let draft = Draft {
            tasks,
            ..Draft::default()
        };
        let now = self.school.clock.now();
        let add = move |db: &store::Db| -> store::Result<_> {
            let work = db.add_work(class, "Проверочная", &state, now, || {
                "123456".into()
            })?;
            db.add_work_draft(work, &draft.to_json())?;
            for (number, task) in draft.tasks.iter().enumerate() {
                if let Source::Own(own) = &task.source {
                    let task = own.task().unwrap();
                    db.add_teachers_task(work, &NumberedTask { number, task })?;
                }
            }
            Ok(work)
        };
        let id = self.school.store.run(add).await.unwrap();
        SetWork {
            id,
            address: format!("/kabinet/rabota/{id}"),
            code: "123456".into(),
        }
    }

    /// Two variants of three tasks, for 1, 2 and 12 points.
    pub(super) async fn marked_on_paper(&self, class: &str) -> SetWork {
        let tasks = vec![bank_task(1), bank_task(2), bank_task(12)];
        let on_paper = |specs| WorkState::off_the_computer(specs, Mode::Paper { variants: 2 });
        self.put(class, tasks, on_paper).await
    }

    /// `cells` name the columns of one pupil's row.
    async fn post_row(&self, address: &str, pupil: usize, cells: &[(&str, &str)]) -> Reply {
        let id = self.pupils[pupil].id;
        let names: Vec<String> = cells
            .iter()
            .map(|(slot, _)| format!("{id}.{slot}"))
            .collect();
        let values = cells.iter().map(|&(_, value)| value);
        let fields: Vec<(&str, &str)> = names.iter().map(String::as_str).zip(values).collect();
        self.teacher.post(address, &fields).await
    }

    /// As the page's script does.
    pub(super) async fn type_row(
        &self,
        work: &SetWork,
        pupil: usize,
        cells: &[(&str, &str)],
    ) -> Value {
        let entry = format!("{}/bally/vvod", work.address);
        serde_json::from_str(&self.post_row(&entry, pupil, cells).await.text).unwrap()
    }

    async fn points_page(&self, work: &SetWork) -> String {
        let page = format!("{}/bally", work.address);
        self.teacher.get(&page).await.text
    }

    async fn answers_page(&self, work: &SetWork, pupil: usize) -> String {
        let page = format!("{}/uchenik/{}", work.address, self.pupils[pupil].id);
        self.teacher.get(&page).await.text
    }

    async fn entered(&self, work: &SetWork, pupil: usize) -> Participation {
        let work = work.id;
        let pupil = self.pupils[pupil].id;
        let read = self
            .school
            .store
            .read(move |db| db.participation(work, pupil));
        read.await.unwrap()
    }

    /// Each change as what the mark was and what it became, with 0 for none.
    async fn changes_of_marks(&self, work: &SetWork) -> Vec<[u8; 2]> {
        let work = work.id;
        let changes = self.school.store.read(move |db| db.mark_changes(work));
        let mark = |entry: Option<Entry>| entry.and_then(Entry::mark).unwrap_or(0);
        let changes = changes.await.unwrap().into_iter();
        changes
            .map(|change| [mark(change.was), mark(change.became)])
            .collect()
    }

    async fn written_homework(&self) -> SetWork {
        let homework = |specs| WorkState::homework(specs, 1, self.school.clock.now() + HOUR);
        self.put(&self.class, vec![written_task()], homework).await
    }
}

const FULL_ROW: [(&str, &str); 3] = [("0", "1"), ("1", "2"), ("2", "12")];

#[tokio::test]
async fn entered_points_give_a_total_and_a_mark() {
    let room = Classroom::with("Аня\nБоря").await;
    let work = room.marked_on_paper(&room.class).await;
    let row = [("variant", "2"), ("0", "+"), ("1", "-"), ("2", "10")];
    let update = room.type_row(&work, 0, &row).await;
    assert_eq!(room.marks(&work).await, ["11;15;4", ";15;"]);
    let progress = update["pieces"]["progress"].as_str().unwrap();
    assert!(progress.replace('\u{a0}', " ").contains("1 из 2"));
}

#[tokio::test]
async fn too_many_points_are_refused_by_name_and_the_other_cells_are_saved() {
    let room = Classroom::with("Аня").await;
    let work = room.marked_on_paper(&room.class).await;
    let page = format!("{}/bally", work.address);
    let reply = room.post_row(&page, 0, &[("0", "1"), ("1", "3")]).await;
    assert_eq!(reply.status, 400);
    assert!(
        reply
            .text
            .contains("Аня, задача 2: нужно целое число от 0 до 2.")
    );
    assert_eq!(room.entered(&work, 0).await.task_points, [Some(1)]);
}

#[tokio::test]
async fn a_cell_that_the_work_lacks_is_refused() {
    let room = Classroom::with("Аня").await;
    let work = room.marked_on_paper(&room.class).await;
    let cells = [
        ("3", "1"),
        ("99999999999", "1"),
        ("variant", "3"),
        ("mark", "1"),
    ];
    let update = room.type_row(&work, 0, &cells).await;
    assert_eq!(update["complaints"].as_array().unwrap().len(), 4);
    let blank = Participation::new(room.pupils[0].id);
    assert_eq!(room.entered(&work, 0).await, blank);
}

#[tokio::test]
async fn a_stale_form_leaves_alone_what_another_tab_has_entered() {
    let room = Classroom::with("Аня").await;
    let work = room.marked_on_paper(&room.class).await;
    let stale = room.points_page(&work).await;
    let shown = between(&stale, ".shown\" value=\"", "\"");
    room.type_row(&work, 0, &[("0", "1")]).await;
    let row = [("shown", shown), ("0", ""), ("1", "2"), ("2", "")];
    room.post_row(&format!("{}/bally", work.address), 0, &row)
        .await;
    assert_eq!(room.entered(&work, 0).await.task_points, [Some(1), Some(2)]);
}

#[tokio::test]
async fn a_half_filled_row_is_unfinished() {
    let room = Classroom::with("Аня").await;
    let work = room.marked_on_paper(&room.class).await;
    room.type_row(&work, 0, &[("0", "1")]).await;
    let page = room.points_page(&work).await;
    assert!(page.contains("Внесено 0 из 1"));
    assert!(page.contains("У 1 ученика внесены не все баллы"));
}

#[tokio::test]
async fn an_absent_pupil_leads_to_a_make_up_until_he_gets_points() {
    let room = Classroom::with("Аня").await;
    let work = room.marked_on_paper(&room.class).await;
    let make_up = format!("otrabotka?uchenik={}", room.pupils[0].id);
    room.type_row(&work, 0, &[("0", "Н")]).await;
    assert!(room.points_page(&work).await.contains(&make_up));
    room.type_row(&work, 0, &[("0", "1")]).await;
    assert!(!room.entered(&work, 0).await.is_absent);
}

#[tokio::test]
async fn one_who_has_answered_on_the_site_cannot_be_marked_absent() {
    let room = Classroom::with("Аня").await;
    let work = room.homework().await;
    room.solve(&work, &room.join(&work, 0).await, 0).await;
    room.type_row(&work, 0, &[("mark", "н")]).await;
    assert!(!room.entered(&work, 0).await.is_absent);
}

#[tokio::test]
async fn filling_a_row_for_the_first_time_leaves_no_history() {
    let room = Classroom::with("Аня").await;
    let work = room.marked_on_paper(&room.class).await;
    for cell in [("2", "7"), ("1", "2"), ("0", "1")] {
        room.type_row(&work, 0, &[cell]).await;
    }
    assert!(room.changes_of_marks(&work).await.is_empty());
}

#[tokio::test]
async fn rubbing_out_and_retyping_is_one_change_in_the_history() {
    let room = Classroom::with("Аня").await;
    let work = room.marked_on_paper(&room.class).await;
    room.type_row(&work, 0, &FULL_ROW).await;
    for cell in [("2", ""), ("2", "12"), ("2", ""), ("2", "7"), ("mark", "3")] {
        room.type_row(&work, 0, &[cell]).await;
    }
    assert_eq!(room.changes_of_marks(&work).await, [[5, 4], [4, 3]]);
    assert!(
        room.answers_page(&work, 0)
            .await
            .contains("История отметки")
    );
}

#[tokio::test]
async fn points_for_a_task_replace_the_desks_and_a_bare_total() {
    let room = Classroom::with("Аня").await;
    let work = room.homework().await;
    room.solve(&work, &room.join(&work, 0).await, 0).await;
    let pupil = room.pupils[0].id.to_string();
    let total = [
        ("action", "save_take"),
        ("pupil", &pupil),
        ("points", "0"),
        ("deadline", "2099-01-05T08:00"),
    ];
    room.teacher.post(&work.address, &total).await;
    assert!(room.points_page(&work).await.contains("одним числом"));
    room.type_row(&work, 0, &[("1", "1")]).await;
    assert_eq!(room.marks(&work).await, ["2;2;5"]);
    room.type_row(&work, 0, &[("0", "0")]).await;
    assert_eq!(room.marks(&work).await, ["1;2;3"]);
}

#[tokio::test]
async fn a_shared_desks_written_answer_is_shown_once_as_text_and_earns_points_for_both() {
    let room = Classroom::with("Аня\nБоря").await;
    let work = room.written_homework().await;
    let desk = room.join_together(&work).await;
    desk.answer(0, 0, "Потому что <b>так</b>").await;
    let as_text = "Потому что &lt;b&gt;так";
    assert_eq!(room.points_page(&work).await.matches(as_text).count(), 1);
    assert!(room.answers_page(&work, 1).await.contains(as_text));
    room.type_row(&work, 1, &[("0", "2")]).await;
    assert_eq!(room.marks(&work).await, ["2;3;4", "2;3;4"]);
}

#[tokio::test]
async fn approval_warns_of_an_unread_answer() {
    let room = Classroom::with("Аня").await;
    let work = room.written_homework().await;
    room.join(&work, 0).await.answer(0, 0, "Потому что").await;
    let warning = "Не проверены развёрнутые ответы у 1 ученика";
    assert!(room.points_page(&work).await.contains(warning));
}

#[tokio::test]
async fn approval_and_open_solutions_can_each_be_undone() {
    let room = Classroom::with("Аня").await;
    let work = room.marked_on_paper(&room.class).await;
    for (action, awaits_approval, withholds_keys) in [
        ("approve", false, true),
        ("open_keys", false, false),
        ("withdraw_approval", true, false),
        ("withhold_keys", true, true),
    ] {
        room.press(&format!("{}/bally", work.address), action).await;
        let assignment = room.stored(work.id).await.state.assignment;
        assert_eq!(assignment.awaits_approval, awaits_approval, "{action}");
        assert_eq!(assignment.withholds_keys, withholds_keys, "{action}");
    }
}

#[tokio::test]
async fn solutions_carry_a_warning_until_the_other_class_has_written() {
    let mut room = Classroom::with("Аня").await;
    let work = room.marked_on_paper(&room.class).await;
    let other_class = new_class(&room.teacher, "Боря").await;
    let theirs = room.marked_on_paper(&other_class).await;
    let warning = "Те же задачи ещё предстоят";
    assert!(room.points_page(&work).await.contains(warning));
    room.pupils = room.pupils_of(&other_class).await;
    room.type_row(&theirs, 0, &FULL_ROW).await;
    assert!(!room.points_page(&work).await.contains(warning));
}

#[tokio::test]
async fn solutions_carry_a_warning_while_a_test_is_open_or_a_make_up_is_unwritten() {
    let room = Classroom::with("Аня\nБоря").await;
    let now = room.school.clock.now();
    let timed = |specs| {
        let mut state = WorkState::homework(specs, 1, now + HOUR);
        state.assignment.mode = Mode::Test {
            opens: now,
            minutes: 20,
        };
        state
    };
    let test = room.put(&room.class, vec![bank_task(1)], timed).await;
    let make_up = |specs| {
        let mut state = WorkState::off_the_computer(specs, Mode::Paper { variants: 1 });
        state.assignment.makes_up_for = Some(test.id);
        state
    };
    room.put(&room.class, vec![bank_task(2)], make_up).await;
    let page = room.points_page(&test).await;
    assert!(page.contains("ещё открыта для 2 учеников"));
    assert!(page.contains("Ещё не написана отработка"));
}

#[tokio::test]
async fn the_key_and_a_pupils_page_have_the_tasks_of_his_variant() {
    let room = Classroom::with("Аня").await;
    let work = room.marked_on_paper(&room.class).await;
    room.type_row(&work, 0, &[("variant", "2")]).await;
    let draft = Draft {
        tasks: vec![bank_task(1), bank_task(2), bank_task(12)],
        ..Draft::default()
    };
    let address = format!("{}/bally/otvety?variant=2", work.address);
    let key = room.teacher.get(&address).await.text;
    let page = room.answers_page(&work, 0).await;
    for task in draft.variant(2).unwrap() {
        let answer = format!("<b>{}</b>", task.solution.answer.replace('-', "−"));
        assert!(key.contains(&answer), "{answer} in {key}");
        assert!(page.contains(&answer));
    }
}

#[tokio::test]
async fn a_whole_part_of_the_longest_work_fits_in_one_plain_form() {
    let names: Vec<String> = (1..=51).map(|number| format!("Ученица {number}")).collect();
    let room = Classroom::with(&names.join("\n")).await;
    let on_paper = |specs| WorkState::off_the_computer(specs, Mode::Paper { variants: 1 });
    let work = room
        .put(&room.class, vec![bank_task(20); 60], on_paper)
        .await;
    let mut fields = Vec::new();
    for pupil in &room.pupils[..50] {
        fields.push((format!("{}.shown", pupil.id), "19_".repeat(61)));
        fields.extend((0..60).map(|task| (format!("{}.{task}", pupil.id), "20".to_string())));
    }
    let fields: Vec<(&str, &str)> = fields
        .iter()
        .map(|(name, value)| (&**name, &**value))
        .collect();
    let page = format!("{}/bally", work.address);
    assert_eq!(room.teacher.post(&page, &fields).await.status, 303);
    let second_part = room.teacher.get(&format!("{page}?chast=1")).await.text;
    assert!(second_part.contains("Внесено 50 из 51"));
    assert_eq!(second_part.matches("data-row=").count(), 1);
}

#[tokio::test]
async fn nobody_but_its_teacher_reaches_points_mistakes_or_revision() {
    let room = Classroom::with("Аня").await;
    let work = room.marked_on_paper(&room.class).await;
    let stranger = &room.school.stranger;
    let colleague = room.colleague().await;
    let player = room.player().await;
    let pupil = room.join(&room.homework().await, 0).await.person;
    let points = format!("{}/bally", work.address);
    let revision = format!("{}/povtorenie", room.class);
    let pages = [
        points.clone(),
        format!("{points}/otvety?variant=1"),
        format!("{}/oshibki", room.class),
        format!("{revision}?tema=pips"),
    ];
    let cell = format!("{}.0", room.pupils[0].id);
    let tick = format!("u{}", room.pupils[0].id);
    let fields = [
        (&*cell, "1"),
        (&*tick, "1"),
        ("tema", "pips"),
        ("deadline", "2099-01-05T08:00"),
    ];
    for (person, status) in [
        (stranger, 401),
        (&pupil, 401),
        (&player, 401),
        (&colleague, 404),
    ] {
        for page in &pages {
            assert_eq!(person.get(page).await.status, status, "{page}");
        }
        for address in [&points, &format!("{points}/vvod"), &revision] {
            assert_eq!(
                person.post(address, &fields).await.status,
                status,
                "{address}"
            );
        }
        assert_eq!(
            person
                .post(&points, &[("action", "open_keys")])
                .await
                .status,
            status
        );
    }
    assert!(room.entered(&work, 0).await.task_points.is_empty());
}

#[tokio::test]
async fn a_pupil_of_another_class_gets_no_points_and_has_no_key() {
    let mut room = Classroom::with("Аня").await;
    let work = room.homework().await;
    room.pupils = room
        .pupils_of(&new_class(&room.teacher, "Боря").await)
        .await;
    room.type_row(&work, 0, &[("0", "1")]).await;
    assert!(room.entered(&work, 0).await.task_points.is_empty());
    let key = format!(
        "{}/bally/otvety?uchenik={}",
        work.address, room.pupils[0].id
    );
    assert_eq!(room.teacher.get(&key).await.status, 404);
}
