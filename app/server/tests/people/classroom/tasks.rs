//! How a pupil's tasks are made.

use futures::future::join_all;

use super::Classroom;

#[tokio::test]
async fn no_task_repeats_within_a_work() {
    let room = Classroom::with(&"Ли Анна\n".repeat(28)).await;
    let work = room.homework_of(&[("probability", 10)]).await;
    for pupil in 0..28 {
        let desk = room.join(&work, pupil).await;
        let tasks = room.stored_tasks(&work, desk.pupil).await;
        assert_eq!(tasks.len(), 10);
        for (number, task) in tasks.iter().enumerate() {
            assert!(!tasks[..number].iter().any(|other| other.is_same_as(task)));
        }
    }
    let console = room.teacher.get(&work.address).await;
    assert!(!console.text.contains("повторятся"));
}

#[tokio::test]
async fn the_teacher_is_told_when_a_level_has_too_few_tasks() {
    let room = Classroom::with("Аня").await;
    let work = room.homework_of(&[("probability", 10); 4]).await;
    let console = room.teacher.get(&work.address).await;
    assert_eq!(console.text.matches("для работы нужно 40").count(), 1);
    let tasks = room.join(&work, 0).await.tasks().await;
    assert_eq!(tasks.as_array().unwrap().len(), 40);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_desk_opens_while_its_slow_tasks_are_being_made_and_gets_them_all() {
    let room = Classroom::with("Аня").await;
    let work = room.homework_of(&[("running-count", 1), ("take", 6)]).await;
    let cards = room.try_cards(&work, &room.pupils[0].card, "").await;
    let pupil = room.school.stranger.after(&cards);
    let desk = format!("/k/{}/{}", work.code, room.pupils[0].id);
    // Only one of these waits for the slow tasks.
    let mut counts = Vec::new();
    for state in join_all([pupil.state(&desk), pupil.state(&desk)]).await {
        let scene = &state["scene"]["tasks"];
        let ready = scene["tasks"].as_array().unwrap().len();
        assert_eq!(scene["coming"], 7 - ready);
        counts.push(ready);
    }
    assert!(counts.iter().all(|&ready| ready > 0));
    assert!(counts.iter().any(|&ready| ready < 7));
    while pupil.state(&desk).await["scene"]["tasks"]["coming"] != 0 {
        tokio::time::sleep(std::time::Duration::from_millis(20)).await;
    }
    assert_eq!(room.stored_tasks(&work, room.pupils[0].id).await.len(), 7);
}

#[tokio::test]
async fn own_numbers_keep_the_plot_that_the_teacher_chose() {
    let room = Classroom::with("Аня\nБоря\nВера\nГлеб\nДаша\nЕгор").await;
    let bank = drafts::BankTask::new("pick-one".parse().unwrap(), 1, 7);
    let chosen = bank.task();
    let work = room.homework().await;
    let mut stored = room.stored(work.id).await;
    stored.state.tasks = vec![drafts::DraftTask::from(bank).spec()];
    let save = room.school.store.run(move |db| db.save_work(&stored));
    save.await.unwrap();
    for place in 0..room.pupils.len() {
        let desk = room.join(&work, place).await;
        let task = room.stored_tasks(&work, desk.pupil).await.remove(0);
        assert!(task.has_same_plot(&chosen) && !task.is_same_as(&chosen));
    }
}
