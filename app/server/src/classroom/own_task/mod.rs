//! A teacher's own task as it is typed, and a work as a file or a link.
//! Nothing here needs an account or stores anything.

use std::sync::Arc;

use axum::{
    Json, Router,
    body::Bytes,
    extract::{DefaultBodyLimit, State},
    http::{HeaderMap, StatusCode},
    response::{IntoResponse, Response},
    routing::post,
};
use axum_extra::routing::TypedPath;
use drafts::{BadDraft, Draft, LARGEST_DRAFT};
use pages::cabinet::own_task::{OpeningPath, OwnPreviewPath, SharingPath, Typed, preview_parts};
use serde::Serialize;

use crate::{
    app::App,
    refusal::{Outcome, Refusal},
};

pub(super) fn routes() -> Router<Arc<App>> {
    Router::new()
        .route(SharingPath::PATH, post(share))
        .route(OpeningPath::PATH, post(open))
        .layer(DefaultBodyLimit::max(LARGEST_DRAFT))
        .route(OwnPreviewPath::PATH, post(preview))
}

async fn preview(State(app): State<Arc<App>>, headers: HeaderMap, body: Bytes) -> Outcome {
    let typed: Typed = serde_json::from_slice(&body).map_err(|_| Refusal::BAD_FORM)?;
    if let Err(cause) = typed.task.check_limits() {
        return Ok(refuse(&app, &cause));
    }
    let queue = &app.queues.public_pages;
    let view = move |_: &_| preview_parts(&typed);
    Ok(app.fresh_page(queue, StatusCode::OK, &headers, view).await)
}

#[derive(Serialize)]
struct Shared {
    file: String,
    /// From `#` on. `None` if the work is too large for a link.
    fragment: Option<String>,
}

async fn share(State(app): State<Arc<App>>, json: String) -> Outcome {
    reply_with(&app, move || {
        let draft = Draft::from_json(&json)?;
        Ok(Shared {
            file: draft.to_file(),
            fragment: draft.to_link_fragment(),
        })
    })
    .await
}

async fn open(State(app): State<Arc<App>>, file_or_link: Bytes) -> Outcome {
    reply_with(&app, move || Draft::open(&file_or_link)).await
}

/// Anyone may ask, so the job waits with the public pages and holds up no lesson.
async fn reply_with<Reply: Serialize + Send + 'static>(
    app: &App,
    job: impl FnOnce() -> Result<Reply, BadDraft> + Send + 'static,
) -> Outcome {
    match app.queues.public_pages.run(job).await? {
        Ok(reply) => Ok(Json(reply).into_response()),
        Err(cause) => Ok(refuse(app, &cause)),
    }
}

/// In plain text, which the script shows beside the field.
fn refuse(app: &App, cause: &BadDraft) -> Response {
    app.edition().site.book().messages.make_current();
    (StatusCode::UNPROCESSABLE_ENTITY, cause.words()).into_response()
}
