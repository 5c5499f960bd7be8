//! Practice on a pupil's own page.

use gradebook::{Period, Practice, Round};
use live::{ClassId, Origin, PupilId};

use super::{HOUR, SOLUTION, TASK, TOPICS, fixed_homework};
use crate::{
    classroom::Classroom,
    school::{Person, Reply, id_of},
};

const ALL_TIME: Period = Period {
    start: 0,
    end: i64::MAX,
};

async fn practising(room: &Classroom, skill: &str) -> Person {
    let anna = room.at_diary(0, "").await;
    anna.post(TASK, &[("action", "start"), ("skill", skill)])
        .await;
    anna
}

async fn stored_round(room: &Classroom, pupil: PupilId) -> Option<Round> {
    let store = &room.school.store;
    store.read(move |db| db.round(pupil)).await.unwrap()
}

async fn round(room: &Classroom) -> Round {
    stored_round(room, room.pupils[0].id).await.unwrap()
}

/// As from a page that shows this round.
async fn send(person: &Person, action: &str, round: &Round, typed: &str) -> Reply {
    let key = round.key.to_string();
    let earlier = round.answers.len().to_string();
    let fields = [
        ("action", action),
        ("key", &key),
        ("earlier", &earlier),
        ("typed", typed),
    ];
    person.post(TASK, &fields).await
}

async fn counts(room: &Classroom) -> Vec<Practice> {
    let class = ClassId::new(id_of(&room.class));
    let store = &room.school.store;
    store
        .read(move |db| db.practice_in(class, ALL_TIME))
        .await
        .unwrap()
}

#[tokio::test]
async fn a_right_answer_sent_twice_reaches_the_teacher_once() {
    let room = Classroom::with("Ли Анна").await;
    let anna = practising(&room, "running-count").await;
    let round = round(&room).await;
    for _ in 0..2 {
        send(&anna, "answer", &round, &round.task.solution.answer).await;
    }
    let counts = counts(&room).await;
    assert_eq!([counts[0].tried, counts[0].solved], [1, 1]);
}

#[tokio::test]
async fn an_unreadable_answer_comes_back_as_text_and_costs_nothing() {
    let room = Classroom::with("Ли Анна").await;
    let anna = practising(&room, "running-count").await;
    let page = send(&anna, "answer", &round(&room).await, "\"><b>не знаю").await;
    assert!(page.text.contains("не знаю") && !page.text.contains("\"><b>не"));
    assert!(counts(&room).await.is_empty());
}

#[tokio::test]
async fn the_solution_comes_only_after_the_third_miss() {
    let room = Classroom::with("Ли Анна").await;
    let anna = practising(&room, "running-count").await;
    for typed in ["901", "902", "903"] {
        assert!(!anna.get(TASK).await.text.contains(SOLUTION));
        send(&anna, "answer", &round(&room).await, typed).await;
    }
    assert!(anna.get(TASK).await.text.contains(SOLUTION));
}

#[tokio::test]
async fn a_stale_tab_or_a_classmate_changes_nothing() {
    let room = Classroom::with("Ли Анна\nКим Олег").await;
    let anna = practising(&room, "running-count").await;
    let first = round(&room).await;
    send(&anna, "give_up", &first, "").await;
    send(&anna, "next", &first, "").await;
    let second = round(&room).await;
    for action in ["next", "give_up", "answer"] {
        send(&anna, action, &first, "901").await;
        send(&room.at_diary(1, "").await, action, &second, "901").await;
    }
    assert_eq!(round(&room).await, second);
}

#[tokio::test]
async fn a_missed_skill_is_offered_first() {
    let room = Classroom::with("Ли Анна").await;
    let anna = practising(&room, "running-count").await;
    assert!(!anna.get(TOPICS).await.text.contains("Стоит подтянуть"));
    send(&anna, "give_up", &round(&room).await, "").await;
    assert!(anna.get(TOPICS).await.text.contains("Стоит подтянуть"));
}

#[tokio::test]
async fn practice_gives_no_key_to_a_task_that_is_set() {
    let room = Classroom::with("Ли Анна").await;
    // This level has so few tasks that the open one can be found among the bank's.
    let anna = practising(&room, "probability").await;
    let open = round(&room).await;
    let skill = open.plan.skill();
    let is_open = |&seed: &u32| skill.task(1, seed.into()).is_same_as(&open.task);
    let seed = (0..).find(is_open).unwrap();
    let mut state = fixed_homework(room.now() + HOUR);
    state.tasks[0].origin = Origin::AsItStands {
        skill,
        level: 1,
        seed,
    };
    room.add_to_journal("Дома", state).await;

    send(&anna, "give_up", &open, "").await;
    assert!(
        anna.get(TASK)
            .await
            .text
            .contains("Такая задача вам задана")
    );
    for _ in 0..40 {
        send(&anna, "next", &round(&room).await, "").await;
        let next = round(&room).await;
        assert!(!next.task.is_same_as(&open.task));
        send(&anna, "give_up", &next, "").await;
    }
}

#[tokio::test]
async fn erasing_a_class_erases_its_practice() {
    let room = Classroom::with("Ли Анна").await;
    let anna = practising(&room, "running-count").await;
    send(&anna, "give_up", &round(&room).await, "").await;
    room.press(&room.class, "erase").await;
    let pupil = room.pupils[0].id;
    let left = room
        .school
        .store
        .read(move |db| db.practice_of(pupil, ALL_TIME));
    assert!(left.await.unwrap().is_empty());
    assert_eq!(stored_round(&room, pupil).await, None);
}
