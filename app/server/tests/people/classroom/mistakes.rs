//! Dropped tasks, and work on mistakes.

use super::Classroom;
use crate::school::between;

#[tokio::test]
async fn dropping_the_only_answered_task_leaves_no_mark() {
    let room = Classroom::with("Аня").await;
    let work = room.homework().await;
    room.solve(&work, &room.join(&work, 0).await, 0).await;
    room.drop_task(&work, "0").await;
    assert_eq!(room.marks(&work).await, [";1;"]);
}

#[tokio::test]
async fn a_printed_work_on_mistakes_has_the_tasks_that_it_is_marked_out_of() {
    let room = Classroom::with("Аня\nБоря\nВера").await;
    let work = room.homework_of(&[("running-count", 4)]).await;
    room.solve(&work, &room.join(&work, 0).await, 0).await;
    let perfect = room.join(&work, 2).await;
    for task in 0..3 {
        room.solve(&work, &perfect, task).await;
    }
    room.drop_task(&work, "3").await;
    let again = room.work_on_mistakes(&work).await;

    let paper = format!("{}/pechat", again.address);
    let page = room.teacher.get(&paper).await.text;
    let sheets = page.split("class=\"leaf\"").skip(1);
    let counts: Vec<usize> = sheets
        .map(|sheet| sheet.split("</ol>").next().unwrap().matches("<li>").count())
        .collect();
    assert_eq!(counts, [2, 3]);
    assert!(!page.contains("Вера"));
    assert_eq!(room.marks(&again).await, [";2;", ";3;", ";0;"]);

    let keys = room.teacher.get(&format!("{paper}?otvety=1")).await.text;
    let desk = room.join(&again, 0).await;
    for task in room.stored_tasks(&again, desk.pupil).await {
        assert!(keys.contains(&format!(
            "<b>{}</b>",
            task.solution.answer.replace('-', "−")
        )));
    }
}

#[tokio::test]
async fn a_dropped_task_does_not_come_back_for_a_newcomer() {
    let room = Classroom::with("Аня").await;
    let work = room.homework().await;
    room.drop_task(&work, "0").await;
    let again = room.work_on_mistakes(&work).await;
    let newcomer = [("action", "add_names"), ("names", "Боря")];
    room.teacher.post(&room.class, &newcomer).await;
    assert_eq!(room.marks(&again).await, [";1;", ";1;"]);
}

#[tokio::test]
async fn the_new_numbers_are_never_the_old_ones() {
    let room = Classroom::with(&"Ли Анна\n".repeat(10)).await;
    let work = room.homework_of(&[("probability", 5)]).await;
    for pupil in 0..10 {
        room.join(&work, pupil).await;
    }
    let again = room.work_on_mistakes(&work).await;
    for pupil in 0..10 {
        let desk = room.join(&again, pupil).await;
        let old = room.stored_tasks(&work, desk.pupil).await;
        let new = room.stored_tasks(&again, desk.pupil).await;
        assert_eq!(new.len(), 5);
        assert!(new.iter().all(|task| !old.contains(task)));
    }
}

#[tokio::test]
async fn work_on_the_mistakes_of_such_work_is_not_named_twice() {
    let room = Classroom::with("Аня").await;
    let second = room.work_on_mistakes(&room.homework().await).await;
    let third = room.work_on_mistakes(&second).await;
    let title = room.stored(third.id).await.title;
    assert_eq!(title.matches("ошибками").count(), 1);
}

#[tokio::test]
async fn dropping_a_task_changes_no_other_on_a_printed_variant() {
    let room = Classroom::with("Аня").await;
    let work = room.homework().await;
    let printed_tasks = async || -> Vec<String> {
        let page = room.teacher.get(&format!("{}/pechat", work.address)).await;
        let sheet = between(&page.text, "class=\"leaf\"", "</ol>");
        sheet.split("<li>").skip(1).map(String::from).collect()
    };
    let before = printed_tasks().await;
    room.drop_task(&work, "0").await;
    let after = printed_tasks().await;
    assert!(after[0].contains("Задача снята"));
    assert_eq!(after[1], before[1]);
}
