//! The addresses of the cabinet and of the pupils' desks. Pages link to them and the server
//! routes by them.
//!
//! A live page's script adds `/potok` to its address for the stream of snapshots, `/snimok` for
//! one snapshot, and `/hod` to post an action.

use axum_extra::routing::TypedPath;
use live::{ClassId, PupilId, WorkId};
use serde::Deserialize;

/// The list of classes, or the entrance for one who is not signed in.
#[derive(Clone, Copy, TypedPath)]
#[typed_path("/kabinet")]
pub struct CabinetPath;

#[derive(Clone, Copy, TypedPath)]
#[typed_path("/kabinet/vhod")]
pub struct EntrancePath;

/// For the owner: the database as it is now.
#[derive(Clone, Copy, TypedPath)]
#[typed_path("/kabinet/kopiya")]
pub struct FreshCopyPath;

/// For the owner: one of the automatic copies. The date is as in `2027-01-31`.
#[derive(Clone, TypedPath, Deserialize)]
#[typed_path("/kabinet/kopiya/{date}")]
pub struct DatedCopyPath {
    pub date: String,
}

#[derive(Clone, Copy, TypedPath, Deserialize)]
#[typed_path("/kabinet/klass/{class}")]
pub struct ClassPath {
    pub class: ClassId,
}

/// Takes a class list, and shows what was found in it.
#[derive(Clone, Copy, TypedPath, Deserialize)]
#[typed_path("/kabinet/klass/{class}/spisok")]
pub struct UploadPath {
    pub class: ClassId,
}

#[derive(Clone, Copy, TypedPath, Deserialize)]
#[typed_path("/kabinet/klass/{class}/kartochki")]
pub struct CardsPath {
    pub class: ClassId,
}

#[derive(Clone, Copy, TypedPath, Deserialize)]
#[typed_path("/kabinet/klass/{class}/udalit")]
pub struct DeletionPath {
    pub class: ClassId,
}

#[derive(Clone, Copy, TypedPath, Deserialize)]
#[typed_path("/kabinet/klass/{class}/zhurnal")]
pub struct JournalPath {
    pub class: ClassId,
}

#[derive(Clone, Copy, TypedPath, Deserialize)]
#[typed_path("/kabinet/klass/{class}/zhurnal.csv")]
pub struct JournalCsvPath {
    pub class: ClassId,
}

#[derive(Clone, Copy, TypedPath, Deserialize)]
#[typed_path("/kabinet/klass/{class}/zhurnal.xlsx")]
pub struct JournalXlsxPath {
    pub class: ClassId,
}

#[derive(Clone, TypedPath, Deserialize)]
#[typed_path("/kabinet/klass/{class}/{page}")]
pub struct UnknownClassPagePath {
    pub class: ClassId,
    pub page: String,
}

/// The teacher's console for a lesson or a homework.
#[derive(Clone, Copy, TypedPath, Deserialize)]
#[typed_path("/kabinet/rabota/{work}")]
pub struct WorkPath {
    pub work: WorkId,
}

#[derive(Clone, Copy, TypedPath, Deserialize)]
#[typed_path("/kabinet/rabota/{work}/potok")]
pub struct ConsoleStreamPath {
    pub work: WorkId,
}

#[derive(Clone, Copy, TypedPath, Deserialize)]
#[typed_path("/kabinet/rabota/{work}/snimok")]
pub struct ConsoleSnapshotPath {
    pub work: WorkId,
}

#[derive(Clone, Copy, TypedPath, Deserialize)]
#[typed_path("/kabinet/rabota/{work}/proektor")]
pub struct ProjectorPath {
    pub work: WorkId,
}

#[derive(Clone, Copy, TypedPath, Deserialize)]
#[typed_path("/kabinet/rabota/{work}/proektor/potok")]
pub struct ProjectorStreamPath {
    pub work: WorkId,
}

#[derive(Clone, Copy, TypedPath, Deserialize)]
#[typed_path("/kabinet/rabota/{work}/proektor/snimok")]
pub struct ProjectorSnapshotPath {
    pub work: WorkId,
}

#[derive(Clone, Copy, TypedPath, Deserialize)]
#[typed_path("/kabinet/rabota/{work}/pechat")]
pub struct WorksheetsPath {
    pub work: WorkId,
}

#[derive(Clone, Copy, TypedPath, Deserialize)]
#[typed_path("/kabinet/rabota/{work}/ocenki.csv")]
pub struct MarksCsvPath {
    pub work: WorkId,
}

#[derive(Clone, Copy, TypedPath, Deserialize)]
#[typed_path("/kabinet/rabota/{work}/ocenki.xlsx")]
pub struct MarksXlsxPath {
    pub work: WorkId,
}

/// One pupil's answers.
#[derive(Clone, Copy, TypedPath, Deserialize)]
#[typed_path("/kabinet/rabota/{work}/uchenik/{pupil}")]
pub struct AnswersPath {
    pub work: WorkId,
    pub pupil: PupilId,
}

#[derive(Clone, TypedPath, Deserialize)]
#[typed_path("/kabinet/rabota/{work}/{page}")]
pub struct UnknownWorkPagePath {
    pub work: WorkId,
    pub page: String,
}

#[derive(Clone, TypedPath, Deserialize)]
#[typed_path("/kabinet/rabota/{work}/proektor/{page}")]
pub struct UnknownProjectorPagePath {
    pub work: WorkId,
    pub page: String,
}

/// Where a pupil types a work's code.
#[derive(Clone, Copy, TypedPath)]
#[typed_path("/k")]
pub struct CodeBoxPath;

/// Asks for a card, and then is the desk.
#[derive(Clone, TypedPath, Deserialize)]
#[typed_path("/k/{code}")]
pub struct JoinPath {
    pub code: String,
}

/// Not a page: the address that the three below begin with.
#[derive(Clone, TypedPath, Deserialize)]
#[typed_path("/k/{code}/{pupil}")]
pub struct DeskPath {
    pub code: String,
    pub pupil: PupilId,
}

#[derive(Clone, TypedPath, Deserialize)]
#[typed_path("/k/{code}/{pupil}/potok")]
pub struct DeskStreamPath {
    pub code: String,
    pub pupil: PupilId,
}

#[derive(Clone, TypedPath, Deserialize)]
#[typed_path("/k/{code}/{pupil}/snimok")]
pub struct DeskSnapshotPath {
    pub code: String,
    pub pupil: PupilId,
}

#[derive(Clone, TypedPath, Deserialize)]
#[typed_path("/k/{code}/{pupil}/hod")]
pub struct DeskActionPath {
    pub code: String,
    pub pupil: PupilId,
}
