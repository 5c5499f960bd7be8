//! The bank of tasks and the builder.

mod bank;
mod editing;
mod keeping;
mod opening;
mod works;

use std::sync::Arc;

use axum::{
    Router,
    extract::DefaultBodyLimit,
    http::{HeaderMap, StatusCode},
    response::Response,
    routing::{get, post},
};
use axum_extra::routing::TypedPath;
use pages::{
    Markup, Site,
    cabinet::{
        builder::{CardPath, EditPath, GuestEditPath, GuestShelfPath, ShelfPath, SignedInPath},
        paths::{DraftPath, NewDraftPath, WorksPath},
    },
};

use crate::app::App;

/// A draft, and edits that may bring as much again.
pub(crate) const LARGEST_EDIT: usize = 2 * drafts::LARGEST_DRAFT;

pub(super) fn routes() -> Router<Arc<App>> {
    let with_drafts = Router::new()
        .route(EditPath::PATH, post(editing::for_teacher))
        .route(GuestEditPath::PATH, post(editing::for_guest))
        .route(
            GuestShelfPath::PATH,
            get(bank::guests_shelf).post(bank::guests_shelf),
        )
        .layer(DefaultBodyLimit::max(LARGEST_EDIT));
    Router::new()
        .merge(with_drafts)
        .route(ShelfPath::PATH, get(bank::teachers_shelf))
        .route(CardPath::PATH, get(bank::card))
        .route(SignedInPath::PATH, get(opening::is_signed_in))
        .route(NewDraftPath::PATH, get(opening::new_draft))
        .route(DraftPath::PATH, get(opening::stored_draft))
        .route(WorksPath::PATH, get(works::page).post(works::command))
}

/// A part of the builder's page. Anybody may ask for one and it makes tasks, so it waits with the
/// public pages, where it holds up no lesson.
async fn fragment(
    app: &App,
    headers: &HeaderMap,
    view: impl FnOnce(&Site) -> Markup + Send + 'static,
) -> Response {
    let queue = &app.queues.public_pages;
    app.fresh_page(queue, StatusCode::OK, headers, view).await
}
