//! The numbers in the names are those of the failures listed in `docs/classroom.md`.

use futures::future::join_all;
use serde_json::json;
use tempfile::tempdir;

use crate::school::{School, between, id_of};

#[tokio::test]
async fn a_stranger_cannot_claim_the_server_or_register() {
    let folder = tempdir().unwrap();
    let school = School::open(folder.path());
    assert_eq!(
        [
            school.register("Чужой", "").await.status,
            school.register("Чужой", "1111-1111").await.status
        ],
        [403, 403]
    );
    let owner = school.owner().await;
    assert_eq!(
        school.register("Чужой", &school.first_code).await.status,
        403
    );
    owner
        .post("/kabinet", &[("action", "open_registration")])
        .await;
    assert_eq!(school.register("AHHA  петровна", "").await.status, 409);
    let colleague = owner.after(&school.register("Коллега", "").await);
    assert_eq!(
        colleague
            .post("/kabinet", &[("action", "close_registration")])
            .await
            .status,
        400
    );
}

#[tokio::test]
async fn private_routes_open_only_to_their_own_people() {
    let folder = tempdir().unwrap();
    let school = School::open(folder.path());
    let teacher = school.owner().await;
    teacher
        .post("/kabinet", &[("action", "open_registration")])
        .await;
    let colleague = teacher.after(&school.register("Коллега", "").await);
    let ((class, pupils), (other_class, others)) = (
        school.class(&teacher, "Ли Анна\nКим Олег").await,
        school.class(&colleague, "Цой Лев").await,
    );
    let ((work, code), (other_work, other_code)) = (
        school.set(&teacher, &class, "set_homework").await,
        school.set(&colleague, &other_class, "set_homework").await,
    );
    let (pupil, neighbour, outsider) = (
        school.join(&code, &pupils[0].card, "").await,
        school.join(&code, &pupils[1].card, "").await,
        school.join(&other_code, &others[0].card, "").await,
    );

    let of_class = [
        "",
        "/kartochki",
        "/udalit",
        "/zhurnal",
        "/zhurnal.csv",
        "/zhurnal.xlsx",
    ]
    .map(|page| format!("{class}{page}"));
    let of_work = [
        "",
        "/potok",
        "/snimok",
        "/proektor",
        "/proektor/potok",
        "/proektor/snimok",
        "/pechat",
        "/ocenki.csv",
        "/uchenik/1",
    ]
    .map(|page| format!("{work}{page}"));
    for (person, refusal) in [
        (&school.stranger, 401),
        (&pupil.person, 401),
        (&outsider.person, 401),
        (&colleague, 404),
    ] {
        for path in of_class.iter().chain(&of_work) {
            assert_eq!(
                (
                    teacher.get(path).await.status,
                    person.get(path).await.status
                ),
                (200, refusal),
                "{path}"
            );
        }
        let erase = [("action", "erase")];
        assert_eq!(
            [
                person.post(&class, &erase).await.status,
                person.post(&work, &erase).await.status,
                person.upload(&class, b"a").await.status
            ],
            [refusal; 3]
        );
    }
    for person in [
        &school.stranger,
        &neighbour.person,
        &outsider.person,
        &colleague,
    ] {
        let intruder = crate::school::Pupil {
            person: person.clone(),
            desk: pupil.desk.clone(),
            id: pupil.id,
        };
        let reads = [
            person.get(&format!("{}/snimok", pupil.desk)).await.status,
            person.get(&format!("{}/potok", pupil.desk)).await.status,
        ];
        assert_eq!(
            (reads, intruder.answer(0, 0, "1").await.status),
            ([401; 2], 401)
        );
    }
    let foreign_pupil = [("action", "rename_pupil"), ("pupil", "1"), ("name", "Я")];
    assert_eq!(
        [
            colleague.post(&other_class, &foreign_pupil).await.status,
            colleague
                .get(&format!("{other_work}/uchenik/1"))
                .await
                .status
        ],
        [404, 404]
    );
    assert_eq!(
        school.try_card(&code, &others[0].card, "").await.status,
        401
    );
    assert_eq!(
        teacher
            .send(
                "POST",
                &class,
                ("origin", "http://elsewhere.test"),
                b"action=erase".into()
            )
            .await
            .status,
        403
    );
}

#[tokio::test]
async fn names_and_answers_stay_text() {
    const NAME: &str = "</textarea><img src=x onerror=a>";
    let folder = tempdir().unwrap();
    let school = School::open(folder.path());
    let teacher = school.owner().await;
    let (class, pupils) = school.class(&teacher, NAME).await;
    teacher
        .post(&class, &[("action", "save_class"), ("name", NAME)])
        .await;
    let (work, code) = school.set(&teacher, &class, "set_homework").await;
    let pupil = school.join(&code, &pupils[0].card, "").await;
    pupil.answer(0, 0, &format!("{NAME} = 999")).await;
    let paths = [
        "/kabinet".into(),
        class.clone(),
        format!("{class}/kartochki"),
        format!("{class}/zhurnal"),
        work.clone(),
        format!("{work}/snimok"),
        format!("{work}/uchenik/1"),
    ];
    let mut pages: Vec<_> = join_all(paths.iter().map(|path| teacher.get(path))).await;
    pages.extend([
        teacher.upload(&class, NAME.as_bytes()).await,
        pupil.person.get(&format!("/k/{code}")).await,
    ]);
    assert!(
        pages
            .iter()
            .all(|page| page.text.contains("&lt;img") && !page.text.contains("<img"))
    );
}

#[tokio::test]
async fn f2_an_answer_sent_twice_is_one_attempt_and_an_unclear_one_is_none() {
    let folder = tempdir().unwrap();
    let school = School::open(folder.path());
    let teacher = school.owner().await;
    let (class, pupils) = school.class(&teacher, "Ли Анна").await;
    let pupil = school
        .join(
            &school.set(&teacher, &class, "set_homework").await.1,
            &pupils[0].card,
            "",
        )
        .await;
    assert!(
        pupil
            .answer(0, 0, "не знаю")
            .await
            .text
            .contains("unclear-number")
    );
    join_all(["999", "999", "998"].map(|typed| pupil.answer(0, 0, typed))).await;
    pupil.answer(1, 0, "999 шагов").await;
    assert!(
        pupil
            .answer(1, 1, "999 шагов")
            .await
            .text
            .contains("desk-same-answer")
    );
    let tasks = pupil.scene().await["tasks"]["tasks"].take();
    assert_eq!([&tasks[0]["used"], &tasks[1]["used"]], [1, 1]);
}

#[tokio::test]
async fn f3_a_latecomer_joins_at_the_current_step_and_the_odd_one_plays_the_bot() {
    let folder = tempdir().unwrap();
    let school = School::open(folder.path());
    let teacher = school.owner().await;
    let (class, pupils) = school.class(&teacher, "Аня\nБоря\nВера").await;
    let work = teacher
        .post(
            &class,
            &[
                ("action", "start_lesson"),
                ("source", "/uchitelyu/tsepochki"),
            ],
        )
        .await
        .location;
    let code = school.work(&work).await.code.unwrap();
    let (first, second) = (
        school.join(&code, &pupils[0].card, "").await,
        school.join(&code, &pupils[1].card, "").await,
    );
    teacher
        .post(&work, &[("action", "go_to"), ("stage", "1")])
        .await;
    let (late, game) = (
        school.join(&code, &pupils[2].card, "").await.scene().await,
        first.scene().await["game"]["id"].take(),
    );
    assert_eq!(
        (
            &late["game"]["names"],
            &second.scene().await["game"]["names"]
        ),
        (&json!(["Вера", ""]), &json!(["Аня", "Боря"]))
    );
    let line = |line| json!({ "game": { "game": game, "request": { "line": { "number": 0, "line": line } } } });
    second.act(line(5)).await;
    join_all([first.act(line(3)), first.act(line(3))]).await;
    assert!(
        second.scene().await["game"]["record"]
            .as_str()
            .unwrap()
            .ends_with("moves=3")
    );
    assert!(
        !teacher
            .get(&format!("{work}/proektor/snimok"))
            .await
            .text
            .contains("Аня")
    );
}

#[tokio::test]
async fn f4_two_cards_share_one_piece_of_work_and_the_end_signs_everyone_out() {
    let folder = tempdir().unwrap();
    let school = School::open(folder.path());
    let teacher = school.owner().await;
    let (class, pupils) = school.class(&teacher, "Аня\nБоря\nВера").await;
    let (work, code) = school.set(&teacher, &class, "start_lesson").await;
    teacher
        .post(&work, &[("action", "go_to"), ("stage", "1")])
        .await;
    let alone = school.join(&code, &pupils[1].card, "").await;
    let pair = school.join(&code, &pupils[0].card, &pupils[1].card).await;
    assert_eq!(alone.answer(0, 0, "1").await.status, 401);
    assert!(
        pair.answer(0, 0, &school.key(&work, &pair, 0).await)
            .await
            .text
            .contains("Аня, Боря")
    );
    teacher.post(&work, &[("action", "end")]).await;
    assert_eq!(pair.answer(1, 0, "1").await.status, 401);
    assert_eq!(
        school.marks(&teacher, &work).await,
        ["1;2;3", "1;2;3", ";2;"]
    );
}

#[tokio::test]
async fn f5_a_new_card_or_a_removal_keeps_the_results() {
    let folder = tempdir().unwrap();
    let school = School::open(folder.path());
    let teacher = school.owner().await;
    let (class, _) = school.class(&teacher, "").await;
    teacher
        .post(&class, &[("action", "deal_aliases"), ("count", "60")])
        .await;
    let (pupils, (work, code)) = (
        school.pupils(&class).await,
        school.set(&teacher, &class, "set_homework").await,
    );
    assert_eq!(
        pupils
            .iter()
            .map(|pupil| &pupil.name)
            .collect::<std::collections::BTreeSet<_>>()
            .len(),
        60
    );
    let pupil = school.join(&code, &pupils[0].card, "").await;
    pupil
        .answer(0, 0, &school.key(&work, &pupil, 0).await)
        .await;
    let change = async |action| {
        teacher
            .post(&class, &[("action", action), ("pupil", "1")])
            .await
            .status
    };
    assert_eq!(
        [
            change("new_card").await,
            pupil.answer(1, 0, "1").await.status,
            school.try_card(&code, &pupils[0].card, "").await.status
        ],
        [303, 401, 401]
    );
    let card = school.pupils(&class).await.remove(0).card;
    assert_eq!(
        [
            change("remove_pupil").await,
            school.try_card(&code, &card, "").await.status,
            change("restore_pupil").await
        ],
        [303, 403, 303]
    );
    assert_eq!(
        school.join(&code, &card, "").await.scene().await["tasks"]["tasks"][0]["is_solved"],
        true
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn f6_f7_a_whole_school_joins_from_one_address_and_answers_at_once() {
    let folder = tempdir().unwrap();
    let school = School::open(folder.path());
    let teacher = school.owner().await;
    let (class, pupils) = school.class(&teacher, &"Ли Анна\n".repeat(120)).await;
    let (work, code) = school.set(&teacher, &class, "set_homework").await;
    assert!(
        join_all((0..60).map(|_| school.try_card(&code, "00000000", "")))
            .await
            .iter()
            .all(|reply| reply.status == 401)
    );
    let seated = join_all(
        pupils
            .iter()
            .map(|pupil| school.join(&code, &pupil.card, "")),
    )
    .await;
    join_all(
        seated
            .iter()
            .map(async |pupil| pupil.answer(0, 0, &school.key(&work, pupil, 0).await).await),
    )
    .await;
    assert_eq!(school.marks(&teacher, &work).await, ["1;2;3"; 120]);
}

#[tokio::test]
async fn f8_a_full_disk_confirms_nothing_and_a_restart_keeps_the_rest() {
    let folder = tempdir().unwrap();
    let school = School::open(folder.path());
    let teacher = school.owner().await;
    let (class, pupils) = school.class(&teacher, &"Ли Анна\n".repeat(20)).await;
    let (work, code) = school.set(&teacher, &class, "set_homework").await;
    let seated = join_all(
        pupils
            .iter()
            .map(|pupil| school.join(&code, &pupil.card, "")),
    )
    .await;
    school.store.run(|db| db.limit_pages(1)).await.unwrap();
    let mut confirmed = Vec::new();
    for pupil in &seated {
        confirmed.extend(
            (pupil
                .answer(0, 0, &format!("{}=999", "я".repeat(190)))
                .await
                .status
                == 200)
                .then_some(pupil.id),
        );
    }
    assert!((1..20).contains(&confirmed.len()));
    let (restarted, work) = (School::open(folder.path()), id_of(&work));
    assert_eq!(
        restarted
            .store
            .run(move |db| db.attempts(work))
            .await
            .unwrap()
            .iter()
            .map(|attempt| attempt.pupil)
            .collect::<Vec<_>>(),
        confirmed
    );
    assert_eq!(
        restarted
            .join(&code, &pupils[19].card, "")
            .await
            .answer(0, 0, "999")
            .await
            .status,
        200
    );
}

#[tokio::test]
async fn f10_a_recovery_code_works_once_and_guessing_is_slowed() {
    let folder = tempdir().unwrap();
    let school = School::open(folder.path());
    let printed = between(
        &school.register("Анна", &school.first_code).await.text,
        "big-code\">",
        "<",
    )
    .replace('-', " ");
    let enter = async |action, code| {
        school
            .stranger
            .post(
                "/kabinet/vhod",
                &[
                    ("action", action),
                    ("name", "анна"),
                    ("password", "другой пароль"),
                    ("code", code),
                ],
            )
            .await
            .status
    };
    assert_eq!(
        [
            enter("sign_in", "").await,
            enter("recover", &printed).await,
            enter("recover", &printed).await,
            enter("sign_in", "").await
        ],
        [401, 200, 401, 303]
    );
    let from_the_server = server::new_recovery_code(&school.store, "Анна")
        .await
        .unwrap()
        .unwrap();
    assert_eq!(enter("recover", &from_the_server).await, 200);
    assert!(
        join_all((0..8).map(|_| enter("recover", "1")))
            .await
            .contains(&429)
    );
}

#[tokio::test]
async fn f11_f12_deadlines_are_in_the_class_zone_and_keys_stay_hidden_until_them() {
    let folder = tempdir().unwrap();
    let school = School::open(folder.path());
    let teacher = school.owner().await;
    let (class, pupils) = school.class(&teacher, "Аня\nБоря").await;
    let (work, code) = school.set(&teacher, &class, "set_homework").await;
    assert_eq!(
        school.work(&work).await.setup.deadline,
        Some(
            "2099-01-04T22:00Z"
                .parse::<jiff::Timestamp>()
                .unwrap()
                .as_millisecond()
        )
    );
    let (pupil, neighbour) = (
        school.join(&code, &pupils[0].card, "").await,
        school.join(&code, &pupils[1].card, "").await,
    );
    assert_ne!(pupil.scene().await, neighbour.scene().await);
    pupil.answer(0, 0, "999").await;
    for page in [
        pupil.answer(0, 1, "998").await,
        pupil.person.get(&format!("/k/{code}")).await,
    ] {
        assert!(
            page.text.contains("05.01.2099, 08:00")
                && !page.text.contains("worked-")
                && !page.text.contains("seed")
        );
    }
    teacher
        .post(
            &work,
            &[
                ("action", "save_work"),
                ("three", "45"),
                ("four", "65"),
                ("five", "85"),
                ("deadline", "2020-01-01T08:00"),
            ],
        )
        .await;
    let tasks = pupil.scene().await["tasks"]["tasks"].take();
    assert!(tasks[0]["solution"].is_object() && tasks[1]["solution"].is_null());
    pupil
        .answer(1, 0, &school.key(&work, &pupil, 1).await)
        .await;
    assert!(teacher.get(&work).await.text.contains("после срока"));
    assert_eq!(school.marks(&teacher, &work).await[0], "1;2;3");
}

#[tokio::test]
async fn f13_our_own_export_doubles_nobody() {
    let folder = tempdir().unwrap();
    let school = School::open(folder.path());
    let teacher = school.owner().await;
    let (class, pupils) = school.class(&teacher, "Ли А.\nЛи А.\n=Комета=").await;
    school.set(&teacher, &class, "set_homework").await;
    for kind in ["csv", "xlsx"] {
        assert!(
            teacher
                .upload(
                    &class,
                    &teacher.get(&format!("{class}/zhurnal.{kind}")).await.bytes
                )
                .await
                .text
                .contains("имён: 3, из них новых: 0")
        );
    }
    teacher
        .post(
            &class,
            &[
                ("action", "add_names"),
                ("names", "Ли А.\r\nНовик Ян\r\nЛи А.\r\n=Комета="),
            ],
        )
        .await;
    let mut now = school.pupils(&class).await;
    assert_eq!((now.remove(1).name, now), ("Новик Ян".into(), pupils));
}

#[tokio::test]
async fn f14_a_deleted_class_can_come_back_and_an_erased_one_leaves_no_name() {
    let folder = tempdir().unwrap();
    let school = School::open(folder.path());
    let teacher = school.owner().await;
    let (class, pupils) = school.class(&teacher, "Незабудкин").await;
    let code = school.set(&teacher, &class, "set_homework").await.1;
    let pupil = school.join(&code, &pupils[0].card, "").await;
    assert!(
        teacher
            .get(&format!("{class}/udalit"))
            .await
            .text
            .contains("нём: 1, уроков и заданий: 1")
    );
    teacher.post(&class, &[("action", "delete")]).await;
    assert!(
        pupil
            .person
            .get(&format!("/k/{code}"))
            .await
            .text
            .contains("удалил этот класс")
    );
    teacher.post(&class, &[("action", "undelete")]).await;
    assert_eq!(pupil.answer(0, 0, "999").await.status, 200);
    let is_on_disk = || {
        std::fs::read_dir(folder.path()).unwrap().any(|file| {
            String::from_utf8_lossy(&std::fs::read(file.unwrap().path()).unwrap())
                .contains("Незабудкин")
        })
    };
    assert!(is_on_disk());
    teacher.post(&class, &[("action", "erase")]).await;
    assert!(!is_on_disk());
}

#[tokio::test]
async fn f15_search_needs_no_exact_spelling() {
    let folder = tempdir().unwrap();
    let school = School::open(folder.path());
    for (typed, found) in [
        ("четные", "чётн"),
        ("цепочками", "цепочка"),
        ("зары", "кости"),
    ] {
        let page = school
            .stranger
            .get(&format!(
                "/poisk?q={}",
                form_urlencoded::byte_serialize(typed.as_bytes()).collect::<String>()
            ))
            .await;
        assert!(
            page.text.to_lowercase().contains(&format!("<mark>{found}")),
            "{typed}"
        );
    }
}
