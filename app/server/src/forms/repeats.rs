//! A double click, a reload or the browser's own retry posts a form twice. If the form carries
//! a one-time key, the second post does nothing and gets the first one's answer.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use axum::{
    body::{Body, Bytes, to_bytes},
    extract::Request,
    http::response::Parts,
    middleware::Next,
    response::{IntoResponse, Response},
};

use crate::{Clock, lock, refusal::Refusal, secrets};

/// After this long, the same form sent from the same page is taken as meant.
const REMEMBERED_FOR: Duration = Duration::from_secs(120);
/// Bounds the memory. Past it, posts are carried out as if they had no key.
const MOST_REMEMBERED: usize = 20_000;

pub(crate) struct RecentPosts {
    clock: Clock,
    /// By a digest of the address and the body. Cookies are no part of it, because the first
    /// answer may have set one; the key in the body cannot be guessed.
    posts: Mutex<HashMap<Vec<u8>, RecentPost>>,
}

struct RecentPost {
    forget_at: Instant,
    answer: SharedAnswer,
}

impl RecentPosts {
    pub(crate) fn new(clock: Clock) -> Self {
        Self {
            clock,
            posts: Mutex::default(),
        }
    }

    /// Equal posts get the same one. Another button or a corrected field makes another post.
    pub(super) fn answer_to(&self, address: &str, body: &[u8]) -> Option<SharedAnswer> {
        let mut whole = format!("{address}\n").into_bytes();
        whole.extend_from_slice(body);
        let digest = secrets::digest(whole);
        let now = self.clock.instant();
        let mut posts = lock(&self.posts);
        if let Some(post) = posts.get(&digest)
            && post.forget_at > now
        {
            return Some(post.answer.clone());
        }
        if posts.len() >= MOST_REMEMBERED {
            return None;
        }
        let answer = SharedAnswer::default();
        let post = RecentPost {
            forget_at: now + REMEMBERED_FOR,
            answer: answer.clone(),
        };
        posts.insert(digest, post);
        Some(answer)
    }

    pub(crate) fn forget_old(&self) {
        let now = self.clock.instant();
        lock(&self.posts).retain(|_, post| post.forget_at > now);
    }
}

/// Locked while a post is being carried out, so that a repeat waits for it.
#[derive(Clone, Default)]
pub(super) struct SharedAnswer {
    kept: Arc<tokio::sync::Mutex<Option<KeptAnswer>>>,
}

#[derive(Clone)]
struct KeptAnswer {
    head: Parts,
    body: Bytes,
}

impl KeptAnswer {
    fn response(self) -> Response {
        Response::from_parts(self.head, Body::from(self.body))
    }
}

impl SharedAnswer {
    pub(super) async fn get_or_make(self, request: Request, next: Next) -> Response {
        // A second click makes the browser drop the first request. In a task of its own,
        // the first is still finished, and its answer kept for the second.
        match tokio::spawn(self.carry_out_once(request, next)).await {
            Ok(response) => response,
            Err(error) => Refusal::internal(error).into_response(),
        }
    }

    async fn carry_out_once(self, request: Request, next: Next) -> Response {
        let mut kept = self.kept.lock().await;
        if let Some(answer) = (*kept).clone() {
            return answer.response();
        }
        let response = next.run(request).await;
        // A refused post changed nothing, so it may be tried again.
        if response.status().is_client_error() || response.status().is_server_error() {
            return response;
        }
        let (head, body) = response.into_parts();
        let answer = match to_bytes(body, usize::MAX).await {
            Ok(body) => KeptAnswer { head, body },
            Err(error) => return Refusal::internal(error).into_response(),
        };
        *kept = Some(answer.clone());
        answer.response()
    }
}
