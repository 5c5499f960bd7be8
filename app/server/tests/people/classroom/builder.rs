//! The bank, the builder and a teacher's drafts.

use pages::cabinet::builder::MOST_DRAFTS;
use serde_json::{Value, json};

use super::Classroom;
use crate::school::{Person, Reply, between};

const EDITS: &str = "/kabinet/zadachi/pravka";
const GUESTS_EDITS: &str = "/zadachi/pravka";
const WORKS: &str = "/kabinet/zadachi";

fn add_median(seed: u32) -> Value {
    let bank = json!({ "skill": "median", "level": 1, "seed": seed, "has_own_numbers": true });
    json!({ "kind": "insert", "place": 60, "task": { "points": 1, "bank": bank } })
}

fn add_own(text: &str) -> Value {
    let own = json!({ "text": text, "answer": "1" });
    json!({ "kind": "insert", "place": 60, "task": { "points": 1, "own": own } })
}

fn title(value: &str) -> Value {
    json!({ "kind": "title", "value": value })
}

/// What a page or a sheet tells its script.
fn state_in(reply: &Reply) -> Value {
    let attribute = between(&reply.text, "data-state=\"", "\"");
    serde_json::from_str(&attribute.replace("&quot;", "\"")).unwrap()
}

fn address_in(state: &Value) -> &str {
    state["addresses"]["open"].as_str().unwrap()
}

impl Person {
    /// `known` is the state that the tab last had, or `null`.
    async fn send_edits(&self, path: &str, known: &Value, edits: &[Value]) -> Reply {
        let body = json!({ "draft": known["draft"], "stored": known["stored"], "edits": edits });
        let content_type = ("content-type", "text/plain");
        self.send("POST", path, content_type, body.to_string())
            .await
    }

    async fn edit_draft(&self, known: &Value, edits: &[Value]) -> Value {
        state_in(&self.send_edits(EDITS, known, edits).await)
    }

    async fn new_draft(&self, name: &str) -> Value {
        self.edit_draft(&Value::Null, &[title(name), add_median(1)])
            .await
    }

    async fn press_on_draft(&self, action: &str, state: &Value) -> Reply {
        let id = state["stored"]["id"].to_string();
        self.post(WORKS, &[("action", action), ("draft", &id)])
            .await
    }

    async fn count_drafts(&self) -> usize {
        self.get(WORKS)
            .await
            .text
            .matches("\"works-draft\"")
            .count()
    }
}

#[tokio::test]
async fn the_banks_filters_work_as_plain_links() {
    let room = Classroom::with("").await;
    let query = "/zadachi?tema=describing&vid=median&trudnost=3";
    let page = room.school.stranger.get(query).await.text;
    let cards = page.matches("class=\"bank-card\"").count();
    assert!(cards > 0);
    assert_eq!(page.matches(" id=\"median.3.").count(), cards);
}

#[tokio::test]
async fn a_query_that_makes_no_sense_shows_the_first_topic() {
    let room = Classroom::with("").await;
    let query = "/zadachi?razdel=12&tema=x&trudnost=9&skolko=-1&zadacha=median.1";
    let page = room.school.stranger.get(query).await.text;
    assert!(page.contains("Представление данных"));
}

#[tokio::test]
async fn a_guests_edit_stores_nothing() {
    let room = Classroom::with("").await;
    let reply = room
        .teacher
        .send_edits(GUESTS_EDITS, &Value::Null, &[add_median(1)])
        .await;
    assert!(reply.text.contains("медиану"));
    assert_eq!(room.teacher.count_drafts().await, 0);
}

#[tokio::test]
async fn a_saved_draft_opens_as_it_was_left() {
    let room = Classroom::with("").await;
    let first = room.teacher.new_draft("Медиана").await;
    let second = room.teacher.edit_draft(&first, &[add_median(2)]).await;
    let opened = state_in(&room.teacher.get(address_in(&first)).await);
    assert_eq!(opened, second);
}

#[tokio::test]
async fn an_empty_draft_is_not_stored() {
    let room = Classroom::with("").await;
    let minutes = json!({ "kind": "minutes", "value": 30 });
    let untouched = room.teacher.edit_draft(&Value::Null, &[minutes]).await;
    let begun = room.teacher.edit_draft(&untouched, &[add_median(1)]).await;
    let removal = json!({ "kind": "remove", "place": 0 });
    let emptied = room.teacher.edit_draft(&begun, &[removal]).await;
    assert!(untouched["stored"].is_null() && emptied["stored"].is_null());
    assert_eq!(room.teacher.count_drafts().await, 0);
}

#[tokio::test]
async fn a_save_that_is_sent_twice_acts_once() {
    let room = Classroom::with("").await;
    let first = room.teacher.new_draft("Медиана").await;
    assert_eq!(room.teacher.new_draft("Медиана").await, first);
    let second = room.teacher.edit_draft(&first, &[add_median(2)]).await;
    assert_eq!(
        room.teacher.edit_draft(&first, &[add_median(2)]).await,
        second
    );
}

#[tokio::test]
async fn a_stale_tab_cannot_write_over_newer_work() {
    let room = Classroom::with("").await;
    let shared = room.teacher.new_draft("Медиана").await;
    let newer = room.teacher.edit_draft(&shared, &[title("Новее")]).await;
    let stale = room
        .teacher
        .send_edits(EDITS, &shared, &[title("Старее")])
        .await;
    assert_eq!(stale.status, 409);
    assert_eq!(
        state_in(&room.teacher.get(address_in(&shared)).await),
        newer
    );
}

#[tokio::test]
async fn a_draft_past_the_limit_is_refused_and_the_limit_named() {
    let room = Classroom::with("").await;
    for number in 0..MOST_DRAFTS {
        room.teacher
            .edit_draft(&Value::Null, &[title(&number.to_string())])
            .await;
    }
    let reply = room
        .teacher
        .send_edits(EDITS, &Value::Null, &[title("Лишняя")])
        .await;
    assert_eq!(reply.status, 400);
    assert!(reply.text.contains(&format!("{MOST_DRAFTS} черновиков")));
}

#[tokio::test]
async fn a_damaged_draft_is_refused_with_its_cause() {
    let room = Classroom::with("").await;
    let mut known = room.teacher.new_draft("Медиана").await;
    known["draft"]["variants"] = json!(41);
    let reply = room
        .school
        .stranger
        .send_edits(GUESTS_EDITS, &known, &[])
        .await;
    assert_eq!(reply.status, 400);
    assert!(reply.text.contains("40"), "{}", reply.text);
}

#[tokio::test]
async fn a_title_and_a_search_stay_text() {
    let room = Classroom::with("").await;
    let state = room.teacher.new_draft("<img src=x>").await;
    for path in [WORKS, address_in(&state), "/zadachi?q=%3Cimg+src%3Dx%3E"] {
        assert!(
            !room.teacher.get(path).await.text.contains("<img src=x"),
            "{path}"
        );
    }
}

#[tokio::test]
async fn a_deleted_draft_can_be_brought_back() {
    let room = Classroom::with("").await;
    let state = room.teacher.new_draft("Медиана").await;
    let deleted = room.teacher.press_on_draft("delete", &state).await;
    let list = room.teacher.get(&deleted.location).await.text;
    assert!(list.contains("Черновик «Медиана» удалён"));
    assert_eq!(room.teacher.get(address_in(&state)).await.status, 404);
    room.teacher.press_on_draft("restore", &state).await;
    assert_eq!(state_in(&room.teacher.get(address_in(&state)).await), state);
}

#[tokio::test]
async fn a_copy_is_a_draft_of_its_own() {
    let room = Classroom::with("").await;
    let original = room.teacher.new_draft("Медиана").await;
    let address = room
        .teacher
        .press_on_draft("copy", &original)
        .await
        .location;
    let copy = state_in(&room.teacher.get(&address).await);
    assert_eq!(copy["draft"]["title"], "Медиана (копия)");
    assert_eq!(room.teacher.count_drafts().await, 2);
}

#[tokio::test]
async fn a_work_that_had_no_draft_is_copied_from_its_tasks() {
    let room = Classroom::with("Ли Анна").await;
    let work = room.homework().await;
    let link = format!("/kabinet/chernovik?rabota={}", work.id);
    assert!(room.teacher.get(WORKS).await.text.contains(&link));
    let draft = &state_in(&room.teacher.get(&link).await)["draft"];
    assert_eq!(draft["genre"], "homework");
    assert_eq!(draft["tasks"][1]["bank"]["skill"], "running-count");
}

#[tokio::test]
async fn a_lessons_plan_leads_to_a_copy_for_a_guest_too() {
    let room = Classroom::with("").await;
    let guest = &room.school.stranger;
    let link = "/zadachi?urok=/uchitelyu/kontrolnaya-8";
    assert!(
        guest
            .get("/uchitelyu/kontrolnaya-8")
            .await
            .text
            .contains(link)
    );
    assert_eq!(state_in(&guest.get(link).await)["draft"]["genre"], "exam");
}

#[tokio::test]
async fn a_copy_of_a_lesson_says_that_its_written_out_questions_stay_behind() {
    let room = Classroom::with("").await;
    let copy = "/kabinet/chernovik?urok=/uchitelyu/dispersiya";
    assert!(room.teacher.get(copy).await.text.contains("авторск"));
}

#[tokio::test]
async fn a_search_that_finds_nothing_offers_the_topics() {
    let room = Classroom::with("").await;
    let taxi = "/zadachi?q=%D1%82%D0%B0%D0%BA%D1%81%D0%B8";
    let page = room.school.stranger.get(taxi).await.text;
    assert!(page.contains("tema=outcomes") && !page.contains("bank-add"));
}

#[tokio::test]
async fn an_own_task_is_offered_once_however_many_drafts_have_it() {
    let room = Classroom::with("").await;
    for name in ["Первая", "Вторая"] {
        let edits = [title(name), add_own("Сколько дежурных?")];
        room.teacher.edit_draft(&Value::Null, &edits).await;
    }
    let shelf = room.teacher.get("/kabinet/zadachi/polka?razdel=moi").await;
    assert_eq!(shelf.text.matches("bank-card own").count(), 1);
}

#[tokio::test]
async fn another_teacher_can_neither_see_nor_change_a_draft() {
    let room = Classroom::with("Ли Анна").await;
    let work = room.homework().await;
    let edits = [title("Тайная"), add_own("Тайное условие")];
    let state = room.teacher.edit_draft(&Value::Null, &edits).await;
    let colleague = room.colleague().await;

    let copying = format!("/kabinet/chernovik?rabota={}", work.id);
    for path in [address_in(&state), &copying] {
        assert_eq!(colleague.get(path).await.status, 404, "{path}");
    }
    for path in [WORKS, "/kabinet/zadachi/polka?razdel=moi"] {
        assert!(!colleague.get(path).await.text.contains("Тайн"), "{path}");
    }
    for action in ["copy", "delete", "restore"] {
        assert_eq!(colleague.press_on_draft(action, &state).await.status, 404);
    }
    colleague.edit_draft(&state, &[title("Чужая")]).await;
    assert_eq!(state_in(&room.teacher.get(address_in(&state)).await), state);
}

#[tokio::test]
async fn a_stranger_a_pupil_and_a_player_are_no_teachers() {
    let room = Classroom::with("Ли Анна").await;
    let state = room.teacher.new_draft("Медиана").await;
    let pupil = room.join(&room.homework().await, 0).await.person;
    let stranger = room.school.stranger.clone();
    let player = room.player().await;

    for person in [player, stranger, pupil] {
        for path in [
            WORKS,
            "/kabinet/chernovik",
            "/kabinet/zadachi/polka",
            address_in(&state),
        ] {
            assert_eq!(person.get(path).await.status, 401, "{path}");
        }
        assert_eq!(person.send_edits(EDITS, &state, &[]).await.status, 401);
        assert_eq!(person.press_on_draft("delete", &state).await.status, 401);
        assert_eq!(person.get("/kabinet/zadachi/kto").await.text, "false");
    }
}
