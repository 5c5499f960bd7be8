//! The pages under `DiaryPath`. No address names the pupil, since a browser keeps addresses.

use axum_extra::routing::TypedPath;
use live::WorkId;
use serde::Deserialize;

#[derive(Clone, Copy, TypedPath)]
#[typed_path("/k/dnevnik/otmetki")]
pub struct DiaryMarksPath;

/// A work with his answers.
#[derive(Clone, Copy, TypedPath, Deserialize)]
#[typed_path("/k/dnevnik/rabota/{work}")]
pub struct DiaryWorkPath {
    pub work: WorkId,
}

/// What to practise.
#[derive(Clone, Copy, TypedPath)]
#[typed_path("/k/dnevnik/temy")]
pub struct DiaryTopicsPath;

/// The task of practice that he has open.
#[derive(Clone, Copy, TypedPath)]
#[typed_path("/k/dnevnik/zadacha")]
pub struct DiaryTaskPath;
