//! Setting a draft to pupils, printing it and showing it.

mod make_up;
mod material;
mod printing;
mod set;
mod terms;

use std::sync::Arc;

use axum::{Router, extract::DefaultBodyLimit, routing::get};
use axum_extra::routing::TypedPath;
use drafts::LARGEST_DRAFT;
use pages::cabinet::{
    paths::{
        MakeUpPath, PrintDraftPath, PrintGuestDraftPath, SetAgainPath, SetDraftPath, ShowDraftPath,
        ShowGuestDraftPath,
    },
    setting::SetWorksPath,
};

pub(super) use self::{
    material::Material,
    printing::{NamedVariant, Variants},
};
use crate::app::App;

pub(super) fn routes() -> Router<Arc<App>> {
    let whole_draft = DefaultBodyLimit::max(LARGEST_DRAFT);
    Router::new()
        .route(
            SetDraftPath::PATH,
            get(set::draft_page).post(set::set_draft),
        )
        .route(
            SetAgainPath::PATH,
            get(set::again_page).post(set::set_again),
        )
        .route(SetWorksPath::PATH, get(set::set_works))
        .route(MakeUpPath::PATH, get(make_up::page).post(make_up::set))
        .route(PrintDraftPath::PATH, get(printing::print))
        .route(ShowDraftPath::PATH, get(printing::show))
        .route(
            PrintGuestDraftPath::PATH,
            get(printing::empty_printout)
                .post(printing::print_for_guest)
                .layer(whole_draft),
        )
        .route(
            ShowGuestDraftPath::PATH,
            get(printing::empty_slides)
                .post(printing::show_for_guest)
                .layer(whole_draft),
        )
}
