//! Who gets into a pupil's page, and for how long.

use std::time::Duration;

use live::ClassId;

use super::{HOME, HOUR, MARKS, TASK, TOPICS, fixed_homework, is_signed_in, review_of};
use crate::{
    classroom::{Classroom, new_class},
    school::{between, id_of},
};

const NAMES: &str = "Ли Анна\nКим Олег";

#[tokio::test]
async fn the_class_s_code_in_the_usual_box_asks_for_a_card() {
    let room = Classroom::with(NAMES).await;
    let code = room.class_code().await;
    let stranger = &room.school.stranger;
    let onward = stranger.get(&format!("/k?kod={code}")).await.location;
    let page = stranger.get(&onward).await;
    assert!(page.text.contains("Чьё это устройство?"));
    assert!(!page.text.contains("Ли Анна"));
}

#[tokio::test]
async fn cards_carry_the_class_s_code() {
    let room = Classroom::with(NAMES).await;
    let cards = room.teacher.get(&format!("{}/kartochki", room.class)).await;
    let printed = between(&cards.text, "pupil-cards-code\">", "<").replace(' ', "");
    assert_eq!(printed, room.class_code().await);
}

#[tokio::test]
async fn a_replaced_code_opens_nothing() {
    let room = Classroom::with(NAMES).await;
    let old = room.class_code().await;
    room.press(&format!("{}/dnevnik", room.class), "replace")
        .await;
    assert_eq!(room.try_diary(&old, 0, "").await.status, 404);
    assert!(is_signed_in(&room.at_diary(0, "").await).await);
}

#[tokio::test]
async fn a_card_opens_nothing_with_another_class_s_code() {
    let mut room = Classroom::with(NAMES).await;
    room.class = new_class(&room.teacher, "Цой Лев").await;
    let code = room.class_code().await;
    assert_eq!(room.try_diary(&code, 0, "").await.status, 401);
}

#[tokio::test]
async fn no_other_role_reaches_a_pupil_s_pages_or_the_class_s_code() {
    let room = Classroom::with(NAMES).await;
    let work = room.homework().await;
    let anna = room.at_diary(0, "").await;
    let at_desk = room.join(&work, 0).await.person;
    let colleague = room.colleague().await;
    let stranger = &room.school.stranger;
    let player = room.player().await;

    for person in [stranger, &at_desk, &colleague, &room.teacher, &player] {
        assert!(!person.get(HOME).await.text.contains("Ли Анна"));
        for path in [MARKS, TOPICS, TASK, &review_of(work.id)] {
            assert_eq!(person.get(path).await.location, HOME, "{path}");
        }
        let start = [("action", "start"), ("topic", "sets")];
        assert_eq!(person.post(TASK, &start).await.location, HOME);
        assert_eq!(room.open_from_diary(person, 0, work.id).await.cookie, "");
    }
    let code_page = format!("{}/dnevnik", room.class);
    let others = [
        (stranger, 401),
        (&anna, 401),
        (&at_desk, 401),
        (&player, 401),
        (&colleague, 404),
    ];
    for (person, refusal) in others {
        assert_eq!(person.get(&code_page).await.status, refusal);
        assert_eq!(
            person
                .post(&code_page, &[("action", "replace")])
                .await
                .status,
            refusal
        );
    }
}

#[tokio::test]
async fn a_work_set_to_others_is_neither_listed_nor_opened() {
    let mut room = Classroom::with(NAMES).await;
    let mut state = fixed_homework(room.now() + HOUR);
    state.assignment.audience = Some(vec![room.pupils[1].id]);
    let olegs = room.add_to_journal("Только Олегу", state).await;
    let anna = room.at_diary(0, "").await;
    room.class = new_class(&room.teacher, "Цой Лев").await;
    let of_another_class = room.homework().await;

    assert!(!anna.get(HOME).await.text.contains("Только Олегу"));
    for work in [olegs.id, of_another_class.id] {
        assert_eq!(anna.get(&review_of(work)).await.status, 404);
        assert_eq!(room.open_from_diary(&anna, 0, work).await.status, 404);
    }
}

#[tokio::test]
async fn a_stale_tab_opens_no_work_for_the_next_pupil() {
    let room = Classroom::with(NAMES).await;
    let work = room.homework().await;
    let oleg = room.at_diary(1, "").await;
    assert_eq!(room.open_from_diary(&oleg, 0, work.id).await.cookie, "");
}

#[tokio::test]
async fn a_work_s_code_names_the_pupil_who_is_signed_in() {
    let room = Classroom::with(NAMES).await;
    let work = room.homework().await;
    let anna = room.at_diary(0, "").await;
    let page = anna.get(&format!("/k/{}", work.code)).await;
    assert!(page.text.contains("Ли Анна. Это вы?"));
}

#[tokio::test]
async fn a_classmate_s_desk_has_no_way_back_to_the_page() {
    let room = Classroom::with(NAMES).await;
    let work = room.homework().await;
    let anna = room.at_diary(0, "").await;
    let olegs_desk = anna.also_after(&room.try_cards(&work, &room.pupils[1].card, "").await);
    let page = olegs_desk.get(&format!("/k/{}", work.code)).await;
    assert!(page.text.contains("Ким Олег"));
    assert!(!page.text.contains(HOME));
}

#[tokio::test]
async fn leaving_the_page_or_its_desk_closes_both() {
    let room = Classroom::with(NAMES).await;
    let work = room.homework().await;
    let desk = format!("/k/{}", work.code);
    for left in [HOME, &desk] {
        let anna = room.at_diary(0, "").await;
        let anna = anna.also_after(&room.open_from_diary(&anna, 0, work.id).await);
        assert!(anna.get(&desk).await.text.contains("data-live"));
        anna.post(left, &[("action", "leave")]).await;
        assert!(!is_signed_in(&anna).await);
        assert!(!anna.get(&desk).await.text.contains("Ли Анна"));
    }
}

#[tokio::test]
async fn leaving_one_device_keeps_the_other_signed_in() {
    let room = Classroom::with(NAMES).await;
    let phone = room.at_diary(0, "own").await;
    let computer = room.at_diary(0, "").await;
    computer.post(HOME, &[("action", "leave")]).await;
    assert!(is_signed_in(&phone).await);
}

#[tokio::test]
async fn an_hour_closes_a_shared_page_but_not_its_desk_or_an_own_page() {
    let room = Classroom::with(NAMES).await;
    let work = room.homework().await;
    let phone = room.at_diary(0, "own").await;
    let computer = room.at_diary(0, "").await;
    let computer = computer.also_after(&room.open_from_diary(&computer, 0, work.id).await);
    room.school.clock.advance(Duration::from_secs(3600));
    room.school.tidy_up().await;
    assert!(is_signed_in(&phone).await);
    assert!(!is_signed_in(&computer).await);
    let desk = computer.get(&format!("/k/{}", work.code)).await;
    assert!(desk.text.contains("data-live"));
}

#[tokio::test]
async fn the_end_of_a_lesson_closes_the_shared_pages_behind_it() {
    let room = Classroom::with(NAMES).await;
    let lesson = room.lesson().await;
    let computer = room.at_diary(0, "").await;
    let phone = room.at_diary(1, "own").await;
    room.open_from_diary(&computer, 0, lesson.id).await;
    room.open_from_diary(&phone, 1, lesson.id).await;
    room.press(&lesson.address, "end").await;
    assert!(!is_signed_in(&computer).await);
    assert!(is_signed_in(&phone).await);
}

#[tokio::test]
async fn a_new_card_a_removal_and_a_deletion_each_sign_out() {
    for action in ["new_card", "remove_pupil", "delete"] {
        let room = Classroom::with(NAMES).await;
        let anna = room.at_diary(0, "own").await;
        let id = room.pupils[0].id.to_string();
        let fields = [("action", action), ("pupil", &id), ("name", "Ли Анна")];
        room.teacher.post(&room.class, &fields).await;
        assert!(!is_signed_in(&anna).await, "{action}");
    }
}

#[tokio::test]
async fn an_archived_class_signs_out_and_lets_nobody_in() {
    let room = Classroom::with(NAMES).await;
    let code = room.class_code().await;
    let anna = room.at_diary(0, "own").await;
    let id = ClassId::new(id_of(&room.class));
    let archive = move |db: &store::Db| {
        let mut class = db.class(id)?.unwrap();
        class.is_archived = true;
        db.save_class(&class)
    };
    room.school.store.run(archive).await.unwrap();
    assert!(!is_signed_in(&anna).await);
    assert_eq!(room.try_diary(&code, 0, "").await.status, 410);
}
