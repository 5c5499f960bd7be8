//! A pupil's own page.

mod class_code;
mod entrance;
mod overview;
mod practice;
mod reading;
mod review;
mod session;
mod set_again;

use std::sync::Arc;

use axum::{Router, routing::get};
use axum_extra::routing::TypedPath;
use pages::cabinet::{
    diary::paths::{DiaryMarksPath, DiaryTaskPath, DiaryTopicsPath, DiaryWorkPath},
    paths::{DiaryCardsPath, DiaryPath},
};

pub(super) use class_code::invitation;
pub(super) use entrance::ask_for_card;
pub(super) use session::{close, current_visit, visit_for};
pub(super) use set_again::tasks_set_again_since;

use crate::app::App;

pub(super) fn routes() -> Router<Arc<App>> {
    Router::new()
        .route(DiaryPath::PATH, get(overview::home).post(entrance::command))
        .route(DiaryMarksPath::PATH, get(overview::marks))
        .route(DiaryTopicsPath::PATH, get(overview::topics))
        .route(DiaryWorkPath::PATH, get(review::page))
        .route(
            DiaryTaskPath::PATH,
            get(practice::page).post(practice::command),
        )
        .route(
            DiaryCardsPath::PATH,
            get(class_code::page).post(class_code::command),
        )
}
