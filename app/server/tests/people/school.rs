//! A school in memory: a server, and people with cookies.

use std::path::Path;

use axum::{Router, body::Body, http::Request};
use http_body_util::BodyExt;
use serde_json::{Value, json};
use store::Store;
use tower::ServiceExt;

pub(crate) struct Reply {
    pub(crate) status: u16,
    pub(crate) location: String,
    pub(crate) cookie: String,
    pub(crate) bytes: Vec<u8>,
    /// With ordinary spaces.
    pub(crate) text: String,
}

#[derive(Clone)]
pub(crate) struct Person {
    site: Router,
    cookie: String,
}

impl Person {
    pub(crate) async fn send(
        &self,
        method: &str,
        path: &str,
        header: (&str, &str),
        body: Vec<u8>,
    ) -> Reply {
        let request = Request::builder()
            .method(method)
            .uri(path)
            .header("host", "school.test")
            .header("cookie", &self.cookie)
            .header(header.0, header.1);
        let (head, body) = self
            .site
            .clone()
            .oneshot(request.body(Body::from(body)).unwrap())
            .await
            .unwrap()
            .into_parts();
        let header = |name| {
            head.headers
                .get(name)
                .map_or("", |value| value.to_str().unwrap())
                .to_string()
        };
        let bytes: Vec<u8> = if header("content-type").contains("event-stream") {
            Vec::new()
        } else {
            body.collect().await.unwrap().to_bytes().into()
        };
        let (text, cookie) = (
            String::from_utf8_lossy(&bytes).replace('\u{a0}', " "),
            header("set-cookie").split(';').next().unwrap().into(),
        );
        Reply {
            status: head.status.as_u16(),
            location: header("location"),
            cookie,
            bytes,
            text,
        }
    }

    pub(crate) async fn get(&self, path: &str) -> Reply {
        self.send("GET", path, ("accept", "*/*"), Vec::new()).await
    }

    pub(crate) async fn post(&self, path: &str, fields: &[(&str, &str)]) -> Reply {
        let body = form_urlencoded::Serializer::new(String::new())
            .extend_pairs(fields)
            .finish();
        self.send(
            "POST",
            path,
            ("content-type", "application/x-www-form-urlencoded"),
            body.into(),
        )
        .await
    }

    /// Acts at a desk or in a game.
    pub(crate) async fn act(&self, place: &str, action: Value) -> Reply {
        self.send(
            "POST",
            &format!("{place}/hod"),
            ("content-type", "application/json"),
            action.to_string().into(),
        )
        .await
    }

    pub(crate) async fn state(&self, place: &str) -> Value {
        serde_json::from_str::<Value>(&self.get(&format!("{place}/snimok")).await.text).unwrap()["state"].take()
    }

    pub(crate) async fn upload(&self, class: &str, file: &[u8]) -> Reply {
        let body = [
            b"--B\r\nContent-Disposition: form-data; name=\"file\"; filename=\"a\"\r\n\r\n",
            file,
            b"\r\n--B--\r\n",
        ]
        .concat();
        self.send(
            "POST",
            &format!("{class}/spisok"),
            ("content-type", "multipart/form-data; boundary=B"),
            body,
        )
        .await
    }

    pub(crate) fn after(&self, reply: &Reply) -> Self {
        Self {
            site: self.site.clone(),
            cookie: reply.cookie.clone(),
        }
    }
}

pub(crate) struct Pupil {
    pub(crate) person: Person,
    pub(crate) desk: String,
    pub(crate) id: i64,
}

impl Pupil {
    pub(crate) async fn act(&self, action: Value) -> Reply {
        self.person.act(&self.desk, action).await
    }

    pub(crate) async fn answer(&self, task: usize, attempt: usize, typed: &str) -> Reply {
        self.act(json!({ "answer": { "task": task, "attempt": attempt, "typed": typed } }))
            .await
    }

    pub(crate) async fn scene(&self) -> Value {
        self.person.state(&self.desk).await["scene"].take()
    }
}

pub(crate) fn between<'a>(text: &'a str, opening: &str, closing: &str) -> &'a str {
    text.split_once(opening)
        .unwrap_or_else(|| panic!("no {opening} in {text}"))
        .1
        .split(closing)
        .next()
        .unwrap()
}

pub(crate) fn id_of(path: &str) -> i64 {
    path.rsplit('/').next().unwrap().parse().unwrap()
}

pub(crate) struct School {
    pub(crate) store: Store,
    pub(crate) stranger: Person,
    pub(crate) first_code: String,
}

impl School {
    pub(crate) fn open(folder: &Path) -> Self {
        Self::with(folder, Default::default())
    }

    pub(crate) fn with(folder: &Path, options: server::Options) -> Self {
        let store = Store::open(folder).unwrap();
        let (site, first_code) = server::router(
            book::load(&book::Files::built_in()).unwrap(),
            store.clone(),
            options,
        );
        Self {
            store,
            stranger: Person {
                site,
                cookie: String::new(),
            },
            first_code,
        }
    }

    pub(crate) async fn register(&self, name: &str, code: &str) -> Reply {
        self.stranger
            .post(
                "/kabinet/vhod",
                &[
                    ("action", "register"),
                    ("name", name),
                    ("password", "длинный пароль"),
                    ("code", code),
                ],
            )
            .await
    }

    pub(crate) async fn owner(&self) -> Person {
        self.stranger
            .after(&self.register("Анна Петровна", &self.first_code).await)
    }

    /// The class's path, and its pupils.
    pub(crate) async fn class(&self, teacher: &Person, names: &str) -> (String, Vec<live::Pupil>) {
        let path = teacher
            .post(
                "/kabinet",
                &[("action", "create"), ("name", "7 «Б»"), ("zone", "10")],
            )
            .await
            .location;
        teacher
            .post(&path, &[("action", "add_names"), ("names", names)])
            .await;
        let pupils = self.pupils(&path).await;
        (path, pupils)
    }

    pub(crate) async fn pupils(&self, class: &str) -> Vec<live::Pupil> {
        let id = id_of(class);
        self.store.run(move |db| db.pupils(id)).await.unwrap()
    }

    /// Sets two running counts; returns the work's path and its code.
    pub(crate) async fn set(
        &self,
        teacher: &Person,
        class: &str,
        action: &str,
    ) -> (String, String) {
        let fields = [
            ("action", action),
            ("skill0", "running-count"),
            ("count0", "2"),
            ("attempts", "2"),
            ("deadline", "2099-01-05T08:00"),
        ];
        let path = teacher.post(class, &fields).await.location;
        let code = self.work(&path).await.code.unwrap();
        (path, code)
    }

    pub(crate) async fn work(&self, path: &str) -> live::Work {
        let id = id_of(path);
        self.store
            .run(move |db| db.work(id))
            .await
            .unwrap()
            .unwrap()
    }

    pub(crate) async fn try_card(&self, code: &str, card: &str, second: &str) -> Reply {
        self.stranger
            .post(&format!("/k/{code}"), &[("card", card), ("second", second)])
            .await
    }

    pub(crate) async fn join(&self, code: &str, card: &str, second: &str) -> Pupil {
        let person = self
            .stranger
            .after(&self.try_card(code, card, second).await);
        let desk = between(
            &person.get(&format!("/k/{code}")).await.text,
            "data-live=\"",
            "\"",
        )
        .to_string();
        Pupil {
            id: id_of(&desk),
            person,
            desk,
        }
    }

    pub(crate) async fn key(&self, work: &str, pupil: &Pupil, task: usize) -> String {
        let (work, pupil) = (id_of(work), pupil.id);
        self.store
            .run(move |db| db.task(work, pupil, task))
            .await
            .unwrap()
            .unwrap()
            .solution
            .answer
    }

    /// Each pupil's points, maximum and mark, as the spreadsheet has them.
    pub(crate) async fn marks(&self, teacher: &Person, work: &str) -> Vec<String> {
        teacher
            .get(&format!("{work}/ocenki.csv"))
            .await
            .text
            .lines()
            .skip(1)
            .map(|line| line.rsplit("\";").next().unwrap().into())
            .collect()
    }
}
