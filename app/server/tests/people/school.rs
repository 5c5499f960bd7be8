//! A school in memory: a server with a stopped clock, and people with cookies.

use std::{path::Path, sync::LazyLock, time::Duration};

use axum::{
    Router,
    body::Body,
    http::{HeaderMap, Request},
};
use http_body_util::BodyExt;
use serde_json::Value;
use server::{Chance, Clock, Options, Server};
use store::Store;
use tower::ServiceExt;

pub(crate) struct Reply {
    pub(crate) status: u16,
    pub(crate) location: String,
    /// The name and the value of the cookie that it sets.
    pub(crate) cookie: String,
    pub(crate) bytes: Vec<u8>,
    /// With ordinary spaces.
    pub(crate) text: String,
}

fn header_text(headers: &HeaderMap, name: &str) -> String {
    match headers.get(name) {
        Some(value) => value.to_str().unwrap().into(),
        None => String::new(),
    }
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
        (header, value): (&str, &str),
        body: impl Into<Body>,
    ) -> Reply {
        let request = Request::builder()
            .method(method)
            .uri(path)
            .header("host", "school.test")
            .header("cookie", self.cookie.as_bytes())
            .header(header, value)
            .body(body.into())
            .unwrap();
        let response = self.site.clone().oneshot(request).await.unwrap();
        let (head, body) = response.into_parts();
        let is_endless = header_text(&head.headers, "content-type").contains("event-stream");
        let bytes: Vec<u8> = if is_endless {
            Vec::new()
        } else {
            body.collect().await.unwrap().to_bytes().into()
        };
        let set_cookie = header_text(&head.headers, "set-cookie");
        Reply {
            status: head.status.as_u16(),
            location: header_text(&head.headers, "location"),
            cookie: set_cookie.split(';').next().unwrap().into(),
            text: String::from_utf8_lossy(&bytes).replace('\u{a0}', " "),
            bytes,
        }
    }

    pub(crate) async fn get(&self, path: &str) -> Reply {
        self.send("GET", path, ("accept", "*/*"), Vec::new()).await
    }

    pub(crate) async fn post(&self, path: &str, fields: &[(&str, &str)]) -> Reply {
        let body = form_urlencoded::Serializer::new(String::new())
            .extend_pairs(fields)
            .finish();
        let content_type = ("content-type", "application/x-www-form-urlencoded");
        self.send("POST", path, content_type, body).await
    }

    /// As over a link so slow that the form never arrives whole.
    pub(crate) async fn post_endlessly(&self, path: &str) -> Reply {
        let content_type = ("content-type", "application/x-www-form-urlencoded");
        let body = Body::from_stream(futures::stream::pending::<std::io::Result<String>>());
        self.send("POST", path, content_type, body).await
    }

    /// Acts at a desk or in a game.
    pub(crate) async fn act(&self, address: &str, action: Value) -> Reply {
        let path = format!("{address}/hod");
        let content_type = ("content-type", "application/json");
        self.send("POST", &path, content_type, action.to_string())
            .await
    }

    /// The state in a live page's snapshot.
    pub(crate) async fn state(&self, address: &str) -> Value {
        let reply = self.get(&format!("{address}/snimok")).await;
        let mut snapshot: Value = serde_json::from_str(&reply.text).unwrap();
        snapshot["state"].take()
    }

    pub(crate) async fn upload(&self, class: &str, file: &[u8]) -> Reply {
        let head = "--B\r\nContent-Disposition: form-data; name=\"file\"; filename=\"a\"\r\n\r\n";
        let body = [head.as_bytes(), file, "\r\n--B--\r\n".as_bytes()].concat();
        let content_type = ("content-type", "multipart/form-data; boundary=B");
        self.send("POST", &format!("{class}/spisok"), content_type, body)
            .await
    }

    /// Somebody with the cookie that this reply has set.
    pub(crate) fn after(&self, reply: &Reply) -> Self {
        Self {
            site: self.site.clone(),
            cookie: reply.cookie.clone(),
        }
    }

    /// The same browser, which now has this reply's cookie too.
    pub(crate) fn also_after(&self, reply: &Reply) -> Self {
        Self {
            site: self.site.clone(),
            cookie: format!("{}; {}", reply.cookie, self.cookie),
        }
    }

    /// The same person at another server.
    pub(crate) fn at(&self, school: &School) -> Self {
        Self {
            site: school.server.router.clone(),
            cookie: self.cookie.clone(),
        }
    }
}

pub(crate) fn between<'a>(text: &'a str, opening: &str, closing: &str) -> &'a str {
    let Some((_, rest)) = text.split_once(opening) else {
        panic!("no {opening} in {text}");
    };
    rest.split(closing).next().unwrap()
}

/// The number that an address ends with.
pub(crate) fn id_of(path: &str) -> i64 {
    path.rsplit('/').next().unwrap().parse().unwrap()
}

/// Reading it takes longer than most tests do.
static BOOK: LazyLock<book::Book> = LazyLock::new(|| book::load(&book::Files::built_in()).unwrap());

pub(crate) struct School {
    pub(crate) store: Store,
    /// It moves only when it is advanced.
    pub(crate) clock: Clock,
    pub(crate) stranger: Person,
    pub(crate) first_code: String,
    server: Server,
    options: Options,
}

impl School {
    pub(crate) fn open(folder: &Path) -> Self {
        Self::with(folder, Options::default())
    }

    pub(crate) fn with(folder: &Path, mut options: Options) -> Self {
        options.clock = Clock::stopped();
        options.chance = Chance::seeded(1);
        Self::start(folder, options)
    }

    fn start(folder: &Path, options: Options) -> Self {
        let book = BOOK.clone();
        book.messages.make_current();
        let store = Store::open(folder).unwrap();
        let server = server::router(book, store.clone(), options.clone());
        Self {
            store,
            clock: options.clock.clone(),
            stranger: Person {
                site: server.router.clone(),
                cookie: String::new(),
            },
            first_code: server.first_code.clone(),
            server,
            options,
        }
    }

    /// A new server on the same folder, a moment later by the same clock.
    pub(crate) async fn restart(&self, folder: &Path) -> Self {
        self.clock.advance(Duration::from_millis(1));
        let school = Self::start(folder, self.options.clone());
        school.server.resume().await.unwrap();
        school
    }

    pub(crate) async fn tidy_up(&self) {
        self.server.tidy_up().await;
    }

    pub(crate) async fn referee_round(&self) {
        self.server.referee_round().await;
    }

    /// Registers a teacher.
    pub(crate) async fn register(&self, name: &str, code: &str) -> Reply {
        let fields = [
            ("action", "register"),
            ("name", name),
            ("password", "длинный пароль"),
            ("code", code),
        ];
        self.stranger.post("/kabinet/vhod", &fields).await
    }

    pub(crate) async fn owner(&self) -> Person {
        let reply = self.register("Анна Петровна", &self.first_code).await;
        self.stranger.after(&reply)
    }
}
