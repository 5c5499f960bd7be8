//! The addresses that only the builder's scripts and forms use. A teacher's cookie is sent only
//! under `/kabinet`, so some come in pairs.

use axum_extra::routing::TypedPath;
use live::{DraftId, from_text};
use serde::{Deserialize, Serialize};

use crate::forms::Command;

/// Takes a draft with its edits, stores the result and shows its sheet.
#[derive(Clone, Copy, TypedPath)]
#[typed_path("/kabinet/zadachi/pravka")]
pub struct EditPath;

/// The same, but nothing is stored.
#[derive(Clone, Copy, TypedPath)]
#[typed_path("/zadachi/pravka")]
pub struct GuestEditPath;

#[derive(Clone, Copy, TypedPath)]
#[typed_path("/kabinet/zadachi/polka")]
pub struct ShelfPath;

/// A post brings the guest's own tasks, which only the browser has.
#[derive(Clone, Copy, TypedPath)]
#[typed_path("/zadachi/polka")]
pub struct GuestShelfPath;

/// The one card that a link «Другие числа» changes.
#[derive(Clone, Copy, TypedPath)]
#[typed_path("/zadachi/kartochka")]
pub struct CardPath;

/// Tells the public page, which is the same for everyone, whether a teacher is signed in.
#[derive(Clone, Copy, TypedPath)]
#[typed_path("/kabinet/zadachi/kto")]
pub struct SignedInPath;

/// What the list of drafts posts.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(tag = "action", rename_all = "snake_case")]
pub enum DraftCommand {
    Copy {
        #[serde(deserialize_with = "from_text")]
        draft: DraftId,
    },
    Delete {
        #[serde(deserialize_with = "from_text")]
        draft: DraftId,
    },
    Restore {
        #[serde(deserialize_with = "from_text")]
        draft: DraftId,
    },
}

impl Command for DraftCommand {}
