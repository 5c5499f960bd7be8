//! Points that the teacher gives, and the mistakes that a class makes.

mod answers;
mod entry;
mod keys;
mod mistakes;
mod needs;
mod points;
mod revision;
mod risks;

use std::sync::Arc;

use axum::{
    Router,
    routing::{get, post},
};
use axum_extra::routing::TypedPath;
use pages::cabinet::{
    paths::{MistakesPath, PointsPath, RevisionPath},
    points::{EntryPath, KeyPath},
};

pub(super) use answers::answers;
pub(super) use mistakes::commonest_mistake;

use crate::app::App;

pub(super) fn routes() -> Router<Arc<App>> {
    Router::new()
        .route(PointsPath::PATH, get(points::page).post(points::command))
        .route(EntryPath::PATH, post(points::enter))
        .route(KeyPath::PATH, get(keys::fragment))
        .route(MistakesPath::PATH, get(mistakes::page))
        .route(RevisionPath::PATH, get(revision::page).post(revision::set))
}
