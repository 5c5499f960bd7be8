//! The addresses of the cabinet and of the pupils' desks. Pages link to them and the server
//! routes by them.
//!
//! A live page's script adds `/potok` to its address for the stream of snapshots, `/snimok` for
//! one snapshot, and `/hod` to post an action.

use axum_extra::routing::TypedPath;
use live::{ClassId, DraftId, PupilId, WorkId};
use serde::Deserialize;

/// The first screen, or the entrance for one who is not signed in.
#[derive(Clone, Copy, TypedPath)]
#[typed_path("/kabinet")]
pub struct CabinetPath;

#[derive(Clone, Copy, TypedPath)]
#[typed_path("/kabinet/vhod")]
pub struct EntrancePath;

/// For the owner: registration, and the copies of the database.
#[derive(Clone, Copy, TypedPath)]
#[typed_path("/kabinet/server")]
pub struct ServerPath;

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

#[derive(Clone, Copy, TypedPath)]
#[typed_path("/kabinet/klassy")]
pub struct ClassesPath;

/// Archives the year and moves the classes up.
#[derive(Clone, Copy, TypedPath)]
#[typed_path("/kabinet/novyy-god")]
pub struct NewYearPath;

/// Moves a pupil to another class.
#[derive(Clone, Copy, TypedPath, Deserialize)]
#[typed_path("/kabinet/klass/{class}/uchenik/{pupil}/perevod")]
pub struct TransferPath {
    pub class: ClassId,
    pub pupil: PupilId,
}

/// Leads to the journal of one of the teacher's classes.
#[derive(Clone, Copy, TypedPath)]
#[typed_path("/kabinet/zhurnal")]
pub struct JournalsPath;

/// One pupil's term, printable for parents.
#[derive(Clone, Copy, TypedPath, Deserialize)]
#[typed_path("/kabinet/klass/{class}/uchenik/{pupil}")]
pub struct PupilReportPath {
    pub class: ClassId,
    pub pupil: PupilId,
}

#[derive(Clone, Copy, TypedPath, Deserialize)]
#[typed_path("/kabinet/klass/{class}/oshibki")]
pub struct MistakesPath {
    pub class: ClassId,
}

/// Sets revision: of `?tema=` to those who are weak in it, or to `&uchenik=`.
#[derive(Clone, Copy, TypedPath, Deserialize)]
#[typed_path("/kabinet/klass/{class}/povtorenie")]
pub struct RevisionPath {
    pub class: ClassId,
}

/// Paper results and written answers, for the whole class.
#[derive(Clone, Copy, TypedPath, Deserialize)]
#[typed_path("/kabinet/rabota/{work}/bally")]
pub struct PointsPath {
    pub work: WorkId,
}

/// Sets a catch-up or a retake; `?uchenik=` chooses a pupil.
#[derive(Clone, Copy, TypedPath, Deserialize)]
#[typed_path("/kabinet/rabota/{work}/otrabotka")]
pub struct MakeUpPath {
    pub work: WorkId,
}

/// Sets the same work to other pupils.
#[derive(Clone, Copy, TypedPath, Deserialize)]
#[typed_path("/kabinet/rabota/{work}/zadat")]
pub struct SetAgainPath {
    pub work: WorkId,
}

/// The teacher's drafts and set works.
#[derive(Clone, Copy, TypedPath)]
#[typed_path("/kabinet/zadachi")]
pub struct WorksPath;

/// The builder with a new draft: empty, or a copy of `?urok=PAGE` or `?rabota=WORK`.
#[derive(Clone, Copy, TypedPath)]
#[typed_path("/kabinet/chernovik")]
pub struct NewDraftPath;

#[derive(Clone, Copy, TypedPath, Deserialize)]
#[typed_path("/kabinet/chernovik/{draft}")]
pub struct DraftPath {
    pub draft: DraftId,
}

#[derive(Clone, Copy, TypedPath, Deserialize)]
#[typed_path("/kabinet/chernovik/{draft}/zadat")]
pub struct SetDraftPath {
    pub draft: DraftId,
}

#[derive(Clone, Copy, TypedPath, Deserialize)]
#[typed_path("/kabinet/chernovik/{draft}/pechat")]
pub struct PrintDraftPath {
    pub draft: DraftId,
}

#[derive(Clone, Copy, TypedPath, Deserialize)]
#[typed_path("/kabinet/chernovik/{draft}/proektor")]
pub struct ShowDraftPath {
    pub draft: DraftId,
}

/// For the draft that this browser keeps under the key after `#`.
#[derive(Clone, Copy, TypedPath)]
#[typed_path("/zadachi/pechat")]
pub struct PrintGuestDraftPath;

#[derive(Clone, Copy, TypedPath)]
#[typed_path("/zadachi/proektor")]
pub struct ShowGuestDraftPath;

/// A pupil's own page, or the entrance to it.
#[derive(Clone, Copy, TypedPath)]
#[typed_path("/k/dnevnik")]
pub struct DiaryPath;

/// The class's code for its pupils' own pages.
#[derive(Clone, Copy, TypedPath, Deserialize)]
#[typed_path("/kabinet/klass/{class}/dnevnik")]
pub struct DiaryCardsPath {
    pub class: ClassId,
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
