//! The page of a work of each kind, and written answers on their way to it.

use exercises::{Kind, Prompt, Solution, Task, Text};
use live::{LONGEST_WRITTEN_ANSWER, Mode, NumberedTask, Origin, TaskSpec, WorkState};

use super::{Classroom, Desk, SetWork};

/// A homework of one written task for three points, due in an hour.
async fn essay(room: &Classroom) -> SetWork {
    let origin = Origin::Teachers {
        section: None,
        is_written: true,
    };
    let mut state = room.test_state();
    state.assignment.mode = Mode::Desks;
    state.assignment.withholds_keys = false;
    state.tasks = vec![TaskSpec { origin, points: 3 }];
    let prompt = Prompt {
        text: Text::Author("<p>Почему?</p>".into()),
        kind: Kind::Written,
        options: Vec::new(),
        pictures: Vec::new(),
    };
    let solution = Solution {
        answer: "потому".into(),
        ..Solution::default()
    };
    let task = Task { prompt, solution };
    room.add_work(state, vec![NumberedTask { number: 0, task }]).await
}

async fn give_points(room: &Classroom, work: &SetWork, desk: &Desk, points: u8) {
    let work = work.id;
    let pupil = desk.pupil;
    let give = room.school.store.run(move |db| {
        let mut participation = db.participation(work, pupil)?;
        participation.task_points = vec![Some(points)];
        db.save_participation(work, &participation)
    });
    give.await.unwrap();
}

#[tokio::test]
async fn a_written_answer_is_kept_as_typed_up_to_its_limit() {
    let room = Classroom::with("Аня").await;
    let desk = room.join(&essay(&room).await, 0).await;
    let longest = format!(" <b>\n{}", "я".repeat(LONGEST_WRITTEN_ANSWER - 5));
    desk.answer(0, 0, &longest).await;
    let refused = desk.answer(0, 1, &format!("{longest}!")).await;
    assert!(refused.text.contains("unclear-too-long"));
    assert_eq!(desk.tasks().await[0]["saved"], longest);
}

#[tokio::test]
async fn a_written_answer_waits_for_the_teacher_even_if_it_is_her_own() {
    let room = Classroom::with("Аня").await;
    let work = essay(&room).await;
    room.join(&work, 0).await.answer(0, 0, "потому").await;
    assert_eq!(room.marks(&work).await, ["0;3;"]);
    assert!(room.console(&work).await.contains("Проверить ответы"));
}

#[tokio::test]
async fn points_close_a_written_answer_and_are_shown_at_the_desk() {
    let room = Classroom::with("Аня").await;
    let work = essay(&room).await;
    let desk = room.join(&work, 0).await;
    desk.answer(0, 0, "раз").await;
    desk.answer(0, 1, "два").await;
    give_points(&room, &work, &desk, 2).await;
    desk.answer(0, 2, "три").await;
    let task = desk.tasks().await[0].take();
    assert_eq!(task["saved"], "два");
    assert_eq!(task["points"], 2);
    assert!(task["solution"].is_null());
}

#[tokio::test]
async fn a_late_written_answer_is_taken_once() {
    let room = Classroom::with("Аня").await;
    let desk = room.join(&essay(&room).await, 0).await;
    room.wait(61, 0);
    assert!(desk.tasks().await[0]["solution"].is_null());
    desk.answer(0, 0, "раз").await;
    assert!(desk.answer(0, 1, "потому").await.text.contains("desk-too-late"));
}

#[tokio::test]
async fn a_homework_withholds_its_keys_past_the_deadline_if_told_to() {
    let room = Classroom::with("Аня").await;
    let work = essay(&room).await;
    room.change(&work, |state| state.assignment.withholds_keys = true).await;
    let desk = room.join(&work, 0).await;
    desk.answer(0, 0, "раз").await;
    room.wait(61, 0);
    assert!(desk.tasks().await[0]["solution"].is_null());
    room.change(&work, |state| state.assignment.withholds_keys = false).await;
    assert_eq!(desk.tasks().await[0]["solution"]["answer"], "потому");
}

#[tokio::test]
async fn work_off_the_computer_leads_to_where_it_is_marked() {
    let room = Classroom::with("Аня").await;
    let tasks = room.test_state().tasks;
    let paper = WorkState::off_the_computer(tasks, Mode::Paper { variants: 2 });
    let oral = WorkState::off_the_computer(Vec::new(), Mode::Oral);
    for (state, words) in [(paper, "Внести баллы"), (oral, "Открыть журнал")] {
        let work = room.add_work(state, Vec::new()).await;
        let page = room.teacher.get(&work.address).await;
        assert!(page.text.contains(words) && !page.text.contains("big-code"));
    }
}

#[tokio::test]
async fn a_test_that_has_lost_its_code_still_opens() {
    let room = Classroom::with("Аня").await;
    let test = room.add_work(room.test_state(), Vec::new()).await;
    let mut work = room.stored(test.id).await;
    work.code = None;
    room.school.store.run(move |db| db.save_work(&work)).await.unwrap();
    let page = room.teacher.get(&test.address).await;
    assert!(page.text.contains("Аня") && !page.text.contains("Попробовать"));
}

#[tokio::test]
async fn the_teacher_is_warned_of_a_public_key() {
    let room = Classroom::with("Аня").await;
    let mut state = room.test_state();
    state.tasks[1].origin = Origin::AsItStands {
        skill: "running-count".parse().unwrap(),
        level: 1,
        seed: 7,
    };
    let test = room.add_work(state, Vec::new()).await;
    let page = room.teacher.get(&test.address).await;
    assert!(page.text.contains("Задача 2 взята из банка"));
}

#[tokio::test]
async fn a_mistake_is_reported_with_its_task_and_its_pupils() {
    let room = Classroom::with("Аня\nБоря").await;
    let work = room.homework().await;
    let desk = room.join(&work, 1).await;
    let task = &room.stored_tasks(&work, desk.pupil).await[1];
    desk.answer(1, 0, &task.solution.slips[0].answer).await;
    let console = room.console(&work).await;
    assert!(console.contains("Задача 2: ошибка у 1 ученика"));
    assert!(console.contains("\"notes\">Боря<"));
}

#[tokio::test]
async fn a_work_takes_a_new_title_but_not_an_empty_one() {
    let room = Classroom::with("Аня").await;
    let work = room.homework().await;
    for (title, status) in [("Повторение", 303), (" ", 400)] {
        let rename = [("action", "rename"), ("title", title)];
        assert_eq!(room.teacher.post(&work.address, &rename).await.status, status);
    }
    assert_eq!(room.stored(work.id).await.title, "Повторение");
}

#[tokio::test]
async fn dropping_a_task_leaves_the_former_mark_in_the_history() {
    let room = Classroom::with("Аня").await;
    let work = room.homework().await;
    room.solve(&work, &room.join(&work, 0).await, 0).await;
    room.drop_task(&work, "1").await;
    let changes = room.school.store.read(move |db| db.mark_changes(work.id));
    let changes = changes.await.unwrap();
    let marks: Vec<_> = changes.iter().map(|change| change.was.and_then(|was| was.mark())).collect();
    assert_eq!(marks, [Some(3)]);
}
