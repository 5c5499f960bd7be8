//! The server's side of a form.
//!
//! 1. [`layer`] reads every posted form, and answers a repeated post as it did the first.
//! 2. The handler takes the command from [`Form`], and checks what was typed.
//! 3. If it refuses, it shows the form's page again to `visitor.refused(..)`.
//! 4. If that page cannot be shown, `refusal::explain` offers to send the post again.

mod extract;
mod repeats;
mod typed;

use std::sync::Arc;

use axum::{
    body::{Body, to_bytes},
    extract::{Request, State},
    http::{Method, StatusCode, header::CONTENT_TYPE},
    middleware::Next,
    response::{IntoResponse, Response},
};
use pages::forms::{ONE_TIME_KEY, PostedFields};

pub(crate) use extract::{Form, Query};
pub(crate) use repeats::RecentPosts;
pub(crate) use typed::{name, optional_number, parsed};

use crate::{
    app::App,
    refusal::Refusal,
    routes::{largest_body, takes_a_draft},
};

/// A form as it was posted.
#[derive(Clone, Default)]
pub(crate) struct Post {
    pub(crate) address: String,
    pub(crate) fields: PostedFields,
}

impl Post {
    /// A password is never sent back.
    pub(crate) fn is_secret(&self) -> bool {
        self.fields.contains_key("password")
    }
}

pub(crate) async fn layer(State(app): State<Arc<App>>, request: Request, next: Next) -> Response {
    if !is_form(&request) || takes_a_draft(&request) {
        return next.run(request).await;
    }
    let largest = largest_body(&request);
    let (mut head, body) = request.into_parts();
    let Ok(body) = to_bytes(body, largest).await else {
        return StatusCode::PAYLOAD_TOO_LARGE.into_response();
    };
    let post = Post {
        address: head.uri.path().into(),
        fields: form_urlencoded::parse(&body).into_owned().collect(),
    };
    let answer = if post.fields.contains_key(ONE_TIME_KEY) {
        app.recent_posts.answer_to(&post.address, &body)
    } else {
        None
    };
    head.extensions.insert(post.clone());
    let request = Request::from_parts(head, Body::from(body));
    let mut response = match answer {
        Some(answer) => answer.get_or_make(request, next).await,
        None => next.run(request).await,
    };
    if response.extensions().get::<Refusal>().is_some() {
        response.extensions_mut().insert(post);
    }
    response
}

fn is_form(request: &Request) -> bool {
    let Some(content_type) = request.headers().get(CONTENT_TYPE) else {
        return false;
    };
    request.method() == Method::POST
        && content_type
            .as_bytes()
            .starts_with(b"application/x-www-form-urlencoded")
}
