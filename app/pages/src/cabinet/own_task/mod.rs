//! A teacher's own task in the builder, and the dialogs that share and open a work.

mod answer_fields;
mod board_pad;
mod controls;
mod editor;
mod preview;
mod sharing;
mod summary;

use axum_extra::routing::TypedPath;
use leptos::prelude::*;

pub use self::{
    editor::editor,
    preview::{Typed, preview_parts},
    sharing::{opening_dialog, sharing_dialog},
    summary::summary,
};
use crate::markup::{IntoMarkup, Markup};

/// Takes a task as it is being typed, and gives its preview and its faults.
#[derive(Clone, Copy, TypedPath)]
#[typed_path("/zadachi/svoya")]
pub struct OwnPreviewPath;

/// Takes a draft, and gives its file and its link.
#[derive(Clone, Copy, TypedPath)]
#[typed_path("/zadachi/podelitsya")]
pub struct SharingPath;

/// Takes a file or a link, and gives its draft.
#[derive(Clone, Copy, TypedPath)]
#[typed_path("/zadachi/otkryt")]
pub struct OpeningPath;

/// For the page as it is first served, since an editor may come to it later.
pub fn scripts() -> Markup {
    view! { <span data-script="own-task" hidden></span> }.into_markup()
}
