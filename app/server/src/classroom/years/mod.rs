//! The turn of the school year.

mod new_year;
mod transfer;

use std::sync::Arc;

use axum::{Router, routing::get};
use axum_extra::routing::TypedPath;
use pages::cabinet::paths::{NewYearPath, TransferPath};

use crate::app::App;

pub(super) fn routes() -> Router<Arc<App>> {
    Router::new()
        .route(
            NewYearPath::PATH,
            get(new_year::page).post(new_year::command),
        )
        .route(
            TransferPath::PATH,
            get(transfer::page).post(transfer::command),
        )
}
