//! Who may get in, and to what.

use std::time::Duration;

use futures::future::join_all;
use tempfile::tempdir;

use super::{Classroom, Desk, new_class};
use crate::school::{Person, School, between};

#[tokio::test]
async fn a_stranger_cannot_claim_the_server_or_register() {
    let folder = tempdir().unwrap();
    let school = School::open(folder.path());
    assert_eq!(school.register("Чужой", "").await.status, 403);
    assert_eq!(school.register("Чужой", "1111-1111").await.status, 403);
    school.owner().await;
    assert_eq!(
        school.register("Чужой", &school.first_code).await.status,
        403
    );
}

#[tokio::test]
async fn a_name_that_looks_like_a_taken_one_is_taken() {
    let room = Classroom::with("").await;
    room.press("/kabinet", "open_registration").await;
    assert_eq!(room.school.register("AHHA  петровна", "").await.status, 409);
}

#[tokio::test]
async fn only_the_owner_closes_registration() {
    let room = Classroom::with("").await;
    let colleague = room.colleague().await;
    let reply = colleague
        .post("/kabinet", &[("action", "close_registration")])
        .await;
    assert_eq!(reply.status, 400);
}

#[tokio::test]
async fn a_class_and_its_work_open_only_to_their_teacher() {
    let room = Classroom::with("Ли Анна").await;
    let work = room.homework().await;
    let pupil = room.join(&work, 0).await;
    let colleague = room.colleague().await;
    let outsider = pupil_of(&room, &colleague).await;

    let mut paths = Vec::new();
    for page in [
        "",
        "/kartochki",
        "/udalit",
        "/zhurnal",
        "/zhurnal.csv",
        "/zhurnal.xlsx",
    ] {
        paths.push(format!("{}{page}", room.class));
    }
    for page in ["", "/potok", "/snimok"] {
        paths.push(format!("{}{page}", work.address));
        paths.push(format!("{}/proektor{page}", work.address));
    }
    for page in ["/pechat", "/ocenki.csv", "/ocenki.xlsx", "/uchenik/1"] {
        paths.push(format!("{}{page}", work.address));
    }
    let others = [
        (&room.school.stranger, 401),
        (&pupil.person, 401),
        (&outsider.person, 401),
        (&colleague, 404),
    ];
    for (person, refusal) in others {
        for path in &paths {
            assert_eq!(room.teacher.get(path).await.status, 200, "{path}");
            assert_eq!(person.get(path).await.status, refusal, "{path}");
        }
        let erase = [("action", "erase")];
        assert_eq!(person.post(&room.class, &erase).await.status, refusal);
        assert_eq!(person.post(&work.address, &erase).await.status, refusal);
        assert_eq!(person.upload(&room.class, b"a").await.status, refusal);
    }
}

/// A pupil of another teacher's class, at a homework of that class.
async fn pupil_of(room: &Classroom, teacher: &Person) -> Desk {
    let class = new_class(teacher, "Цой Лев").await;
    let work = room.set(teacher, &class, "set_homework").await;
    let pupils = room.pupils_of(&class).await;
    room.join_with_cards(&work, &pupils[0].card, "").await
}

#[tokio::test]
async fn a_desk_opens_only_to_its_pupil() {
    let room = Classroom::with("Ли Анна\nКим Олег").await;
    let work = room.homework().await;
    let desk = room.join(&work, 0).await;
    let neighbour = room.join(&work, 1).await;
    let colleague = room.colleague().await;
    let outsider = pupil_of(&room, &colleague).await;
    for person in [
        &room.school.stranger,
        &neighbour.person,
        &outsider.person,
        &colleague,
    ] {
        for part in ["snimok", "potok"] {
            let reply = person.get(&format!("{}/{part}", desk.address)).await;
            assert_eq!(reply.status, 401);
        }
        let at_wrong_desk = Desk {
            person: person.clone(),
            address: desk.address.clone(),
            pupil: desk.pupil,
        };
        assert_eq!(at_wrong_desk.answer(0, 0, "1").await.status, 401);
    }
}

#[tokio::test]
async fn a_pupil_cannot_be_reached_through_another_class() {
    let room = Classroom::with("Ли Анна").await;
    let colleague = room.colleague().await;
    let class = new_class(&colleague, "Цой Лев").await;
    let work = room.set(&colleague, &class, "set_homework").await;
    let rename = [("action", "rename_pupil"), ("pupil", "1"), ("name", "Я")];
    assert_eq!(colleague.post(&class, &rename).await.status, 404);
    let answers = format!("{}/uchenik/1", work.address);
    assert_eq!(colleague.get(&answers).await.status, 404);
    assert_eq!(
        room.try_cards(&work, &room.pupils[0].card, "").await.status,
        401
    );
}

#[tokio::test]
async fn a_form_from_another_site_is_refused() {
    let room = Classroom::with("").await;
    let origin = ("origin", "http://elsewhere.test");
    let reply = room
        .teacher
        .send("POST", &room.class, origin, "action=erase")
        .await;
    assert_eq!(reply.status, 403);
}

#[tokio::test]
async fn a_wrong_address_in_the_cabinet_is_refused_by_its_fault() {
    let room = Classroom::with("").await;
    let unknown = format!("{}/zhurnal.pdf", room.class);
    assert_eq!(room.teacher.get(&unknown).await.status, 404);
    assert_eq!(room.school.stranger.get(&unknown).await.status, 401);
    assert_eq!(room.teacher.get("/kabinet/klass/sem").await.status, 400);
    assert_eq!(
        room.school.stranger.get("/kabinet/klass/sem").await.status,
        401
    );
}

#[tokio::test]
async fn names_and_answers_stay_text() {
    const NAME: &str = "</textarea><img src=x onerror=a>";
    let room = Classroom::with(NAME).await;
    let class = &room.class;
    room.teacher
        .post(class, &[("action", "save_class"), ("name", NAME)])
        .await;
    let work = room.homework().await;
    let desk = room.join(&work, 0).await;
    desk.answer(0, 0, &format!("{NAME} = 999")).await;
    let paths = [
        "/kabinet".to_string(),
        class.clone(),
        format!("{class}/kartochki"),
        format!("{class}/zhurnal"),
        work.address.clone(),
        format!("{}/snimok", work.address),
        format!("{}/uchenik/1", work.address),
    ];
    let mut pages = join_all(paths.iter().map(|path| room.teacher.get(path))).await;
    pages.push(room.teacher.upload(class, NAME.as_bytes()).await);
    pages.push(desk.person.get(&format!("/k/{}", work.code)).await);
    for page in pages {
        assert!(page.text.contains("&lt;img"));
        assert!(!page.text.contains("<img"));
    }
}

/// Анна tries a new password; returns the status.
async fn enter(school: &School, action: &str, code: &str) -> u16 {
    let fields = [
        ("action", action),
        ("name", "анна"),
        ("password", "другой пароль"),
        ("code", code),
    ];
    school.stranger.post("/kabinet/vhod", &fields).await.status
}

#[tokio::test]
async fn a_recovery_code_works_once() {
    let folder = tempdir().unwrap();
    let school = School::open(folder.path());
    let page = school.register("Анна", &school.first_code).await;
    let printed = between(&page.text, "big-code\">", "<").replace('-', " ");
    assert_eq!(enter(&school, "sign_in", "").await, 401);
    assert_eq!(enter(&school, "recover", &printed).await, 200);
    assert_eq!(enter(&school, "recover", &printed).await, 401);
    assert_eq!(enter(&school, "sign_in", "").await, 303);
}

#[tokio::test]
async fn a_lost_recovery_code_can_be_replaced_at_the_server() {
    let folder = tempdir().unwrap();
    let school = School::open(folder.path());
    school.register("Анна", &school.first_code).await;
    let code = server::new_recovery_code(&school.store, "Анна").await;
    assert_eq!(
        enter(&school, "recover", &code.unwrap().unwrap()).await,
        200
    );
}

#[tokio::test]
async fn guessing_is_slowed_to_two_tries_a_minute() {
    let folder = tempdir().unwrap();
    let school = School::open(folder.path());
    school.register("Анна", &school.first_code).await;
    let statuses = join_all((0..8).map(|_| enter(&school, "recover", "1"))).await;
    assert!(statuses.contains(&429));
    school.clock.advance(Duration::from_secs(30));
    assert_eq!(enter(&school, "recover", "1").await, 401);
    assert_eq!(enter(&school, "recover", "1").await, 429);
}
