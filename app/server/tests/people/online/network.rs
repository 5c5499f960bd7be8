//! What schools' networks bring: other sites' cookies, Cyrillic names and readers who fall silent.

use std::time::Duration;

use axum::{body::Body, http::Request};
use http_body_util::BodyExt;
use server::Options;
use tempfile::tempdir;
use tower::ServiceExt;

use super::{invite, sign_up};
use crate::school::{Person, Reply, School};

const CYRILLIC_HOST: &str = "xn--80atdl2c.xn--p1ai";

fn with_a_cyrillic_cookie(school: &School, mut reply: Reply) -> Person {
    reply.cookie = format!("город=Тверь; {}", reply.cookie);
    school.stranger.after(&reply)
}

fn with_a_cyrillic_name() -> Options {
    Options {
        public_url: Some(format!("https://{CYRILLIC_HOST}")),
        ..Options::default()
    }
}

/// Another server on the school's database and clock, for requests that a `Person` cannot make.
fn second_door(school: &School, mut options: Options) -> axum::Router {
    let book = book::load(&book::Files::built_in()).unwrap();
    options.clock = school.clock.clone();
    server::router(book, school.store.clone(), options).router
}

#[tokio::test]
async fn a_cyrillic_cookie_of_another_site_signs_nobody_out() {
    let folder = tempdir().unwrap();
    let school = School::open(folder.path());
    let welcome = school.register("Анна Петровна", &school.first_code).await;
    let owner = with_a_cyrillic_cookie(&school, welcome);
    assert_eq!(owner.get("/kabinet/onlayn").await.status, 200);

    let player = with_a_cyrillic_cookie(&school, sign_up(&school, "Аня").await);
    assert_eq!(player.get("/onlayn/ya/dannye.json").await.status, 200);

    let invitation = invite(&school, "3x3").await;
    let game = invitation.location.clone();
    let host = with_a_cyrillic_cookie(&school, invitation);
    assert!(host.state(&game).await["seat"].is_number());
}

#[tokio::test]
async fn people_see_a_cyrillic_name_and_programs_its_punycode() {
    let folder = tempdir().unwrap();
    let school = School::with(folder.path(), with_a_cyrillic_name());
    let teacher = school.owner().await;
    let create = [("action", "create"), ("name", "8А"), ("zone", "3")];
    let class = teacher.post("/kabinet", &create).await.location;
    let start = [
        ("action", "start_lesson"),
        ("skill0", "running-count"),
        ("count0", "2"),
        ("attempts", "2"),
    ];
    let lesson = teacher.post(&class, &start).await.location;
    let console = teacher.get(&lesson).await;
    assert!(console.text.contains("https://школа.рф/k"));
    let sitemap = school.stranger.get("/sitemap.xml").await;
    assert!(sitemap.text.contains(CYRILLIC_HOST));
}

#[tokio::test]
async fn a_form_from_a_cyrillic_name_passes_the_origin_check() {
    let folder = tempdir().unwrap();
    let school = School::open(folder.path());
    let site = second_door(&school, with_a_cyrillic_name());
    for (origin, status) in [(CYRILLIC_HOST, 303), ("other.test", 403)] {
        let request = Request::post("/onlayn")
            .header("host", CYRILLIC_HOST)
            .header("origin", format!("https://{origin}"))
            .header("content-type", "application/x-www-form-urlencoded")
            .body(Body::from("board=3x3"))
            .unwrap();
        let response = site.clone().oneshot(request).await.unwrap();
        assert_eq!(response.status().as_u16(), status);
    }
}

#[tokio::test]
async fn a_stream_ends_after_ten_minutes() {
    let folder = tempdir().unwrap();
    let school = School::open(folder.path());
    let game = invite(&school, "3x3").await.location;
    let request = Request::get(format!("{game}/potok")).body(Body::empty());
    let site = second_door(&school, Options::default());
    let mut stream = site.oneshot(request.unwrap()).await.unwrap().into_body();

    school.clock.advance(Duration::from_secs(599));
    assert!(stream.frame().await.is_some());
    school.clock.advance(Duration::from_secs(1));
    assert!(stream.frame().await.is_none());
}
