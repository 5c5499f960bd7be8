//! The addresses that only the journal leads to. Those of a class take its `JournalQuery`.

use axum_extra::routing::TypedPath;
use live::{ClassId, PupilId, WorkId};
use serde::Deserialize;

#[derive(Clone, Copy, TypedPath, Deserialize)]
#[typed_path("/kabinet/rabota/{work}/otmetka/{pupil}")]
pub struct CellPath {
    pub work: WorkId,
    pub pupil: PupilId,
}

#[derive(Clone, Copy, TypedPath, Deserialize)]
#[typed_path("/kabinet/rabota/{work}/stolbec")]
pub struct ColumnPath {
    pub work: WorkId,
}

#[derive(Clone, Copy, TypedPath, Deserialize)]
#[typed_path("/kabinet/klass/{class}/zhurnal/stolbec")]
pub struct NewColumnPath {
    pub class: ClassId,
}

#[derive(Clone, Copy, TypedPath, Deserialize)]
#[typed_path("/kabinet/klass/{class}/zhurnal/periody")]
pub struct CalendarPath {
    pub class: ClassId,
}

#[derive(Clone, Copy, TypedPath, Deserialize)]
#[typed_path("/kabinet/klass/{class}/zhurnal/itogi")]
pub struct TermMarksPath {
    pub class: ClassId,
}

/// Every pupil's sheet for parents.
#[derive(Clone, Copy, TypedPath, Deserialize)]
#[typed_path("/kabinet/klass/{class}/zhurnal/listki")]
pub struct ReportsPath {
    pub class: ClassId,
}

#[derive(Clone, Copy, TypedPath, Deserialize)]
#[typed_path("/kabinet/klass/{class}/zhurnal/period.csv")]
pub struct TermCsvPath {
    pub class: ClassId,
}

#[derive(Clone, Copy, TypedPath, Deserialize)]
#[typed_path("/kabinet/klass/{class}/zhurnal/period.xlsx")]
pub struct TermXlsxPath {
    pub class: ClassId,
}
