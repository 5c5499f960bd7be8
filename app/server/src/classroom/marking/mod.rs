//! Points that the teacher gives, and the mistakes that a class makes.

mod mistakes;

use std::sync::Arc;

use axum::Router;

pub(super) use mistakes::commonest_mistake;

use crate::app::App;

pub(super) fn routes() -> Router<Arc<App>> {
    Router::new()
}
