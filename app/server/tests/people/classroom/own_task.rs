//! The preview of a teacher's own task, and a work's file and link. They need no account.

use futures::FutureExt;
use serde_json::{Value, json};
use server::Options;
use tempfile::tempdir;

use crate::school::{Person, Reply, School};

const PREVIEW: &str = "/zadachi/svoya";
const SHARING: &str = "/zadachi/podelitsya";
const OPENING: &str = "/zadachi/otkryt";

async fn post(person: &Person, path: &str, body: impl ToString) -> Reply {
    let content_type = ("content-type", "text/plain");
    person
        .send("POST", path, content_type, body.to_string())
        .await
}

fn draft_of(task_count: usize, text: &str) -> Value {
    let task = json!({"points": 1, "own": {"text": text, "kind": "written"}});
    json!({
        "title": "Жребий",
        "genre": "quiz",
        "minutes": 20,
        "variants": 2,
        "thresholds": [45, 65, 85],
        "tasks": vec![task; task_count],
    })
}

#[tokio::test]
async fn a_preview_shows_typed_markup_as_text_and_names_the_faulty_field() {
    let folder = tempdir().unwrap();
    let school = School::open(folder.path());
    let mistakes = json!([{"answer": "2", "why": "<script>"}, {"answer": "1"}]);
    let task = json!({"text": "<script> $x$", "answer": "1", "mistakes": mistakes});
    let reply = post(
        &school.stranger,
        PREVIEW,
        json!({"task": task, "tried": "2"}),
    )
    .await;
    assert!(!reply.text.contains("<script"), "{}", reply.text);
    assert!(reply.text.contains("&lt;script&gt; <math"));
    assert!(reply.text.contains("неверно. &lt;script&gt;"));
    assert!(reply.text.contains(r#"data-fault="mistakes.1""#));
}

#[tokio::test]
async fn a_work_larger_than_a_form_opens_on_another_server_by_file_and_by_link() {
    let folders = [tempdir().unwrap(), tempdir().unwrap()];
    let [here, there] = folders.each_ref().map(|folder| School::open(folder.path()));
    let draft = draft_of(60, &"я".repeat(2000));
    let shared = post(&here.stranger, SHARING, &draft).await;
    let shared: Value = serde_json::from_slice(&shared.bytes).unwrap();
    for way in ["file", "fragment"] {
        let opened = post(&there.stranger, OPENING, shared[way].as_str().unwrap()).await;
        let opened: Value = serde_json::from_slice(&opened.bytes).unwrap();
        assert_eq!(opened, draft);
    }
}

#[tokio::test]
async fn what_is_past_a_limit_or_is_no_work_is_refused_with_its_cause() {
    let folder = tempdir().unwrap();
    let school = School::open(folder.path());
    let long_task = json!({"task": {"text": "я".repeat(2001)}});
    for (path, body, cause) in [
        (PREVIEW, long_task, "2000 знаков"),
        (SHARING, draft_of(61, ""), "60 задач"),
        (OPENING, json!({"name": "package"}), "не работа"),
    ] {
        let reply = post(&school.stranger, path, body).await;
        assert_eq!(reply.status, 422);
        assert!(reply.text.contains(cause), "{}", reply.text);
    }
}

#[tokio::test]
async fn only_so_many_large_drafts_are_held_at_once_and_small_ones_pass() {
    let folder = tempdir().unwrap();
    let options = Options {
        longest_queue: Some(1),
        ..Options::default()
    };
    let school = School::with(folder.path(), options);
    let guest = &school.stranger;
    let large = draft_of(60, &"я".repeat(1000));
    let mut endless = Box::pin(guest.post_endlessly(SHARING));
    assert!(endless.as_mut().now_or_never().is_none());
    assert_eq!(post(guest, SHARING, &large).await.status, 503);
    assert_eq!(post(guest, SHARING, draft_of(1, "я")).await.status, 200);
    drop(endless);
    assert_eq!(post(guest, SHARING, &large).await.status, 200);
}

#[tokio::test]
async fn a_draft_is_not_kept_as_a_form_to_send_again() {
    let folder = tempdir().unwrap();
    let school = School::open(folder.path());
    let fields = [("draft", "Жеребьёвка")];
    let reply = school
        .stranger
        .post("/kabinet/zadachi/pravka", &fields)
        .await;
    assert_eq!(reply.status, 401);
    assert!(!reply.text.contains("Жеребьёвка"));
}
