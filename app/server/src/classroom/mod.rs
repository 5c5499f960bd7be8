//! The teacher's account, and pupils at their desks.

mod builder;
mod class_commands;
mod class_list;
mod classes;
mod console;
mod desk;
mod desk_view;
mod diary;
mod entrance;
mod exports;
mod joining;
mod journal;
mod marking;
mod marks;
mod new_work;
mod own_task;
mod pairs;
mod pupil;
mod reports;
mod setting;
mod sheets;
mod task_making;
mod teacher;
mod test_commands;
mod test_desk;
mod today;
mod work_commands;
mod years;

use std::sync::Arc;

use axum::{
    Router,
    extract::DefaultBodyLimit,
    routing::{get, post},
};
use axum_extra::routing::TypedPath;
use pages::cabinet::paths::{
    AnswersPath, CabinetPath, CardsPath, ClassPath, CodeBoxPath, ConsoleSnapshotPath,
    ConsoleStreamPath, DatedCopyPath, DeletionPath, DeskActionPath, DeskSnapshotPath,
    DeskStreamPath, EntrancePath, FreshCopyPath, JoinPath, JournalCsvPath, JournalXlsxPath,
    MarksCsvPath, MarksXlsxPath, ProjectorPath, ProjectorSnapshotPath, ProjectorStreamPath,
    ServerPath, UnknownClassPagePath, UnknownProjectorPagePath, UnknownWorkPagePath, UploadPath,
    WorkPath, WorksheetsPath,
};

pub(crate) use builder::LARGEST_EDIT;
pub(crate) use task_making::BusyDesks;
pub(crate) use teacher::Teacher;

use crate::{app::App, copies, refusal::Refusal};

/// A class list, with room for the form around it.
pub(crate) const LARGEST_UPLOAD: usize = roster::LARGEST_FILE + 128 * 1024;
/// The most names, each of the longest. A letter takes up to twelve bytes in a form.
pub(crate) const LARGEST_CLASS_FORM: usize =
    roster::MOST_NAMES * class_list::LONGEST_NAME * 12 + 16 * 1024;

pub(crate) fn routes() -> Router<Arc<App>> {
    let upload = post(class_list::upload).layer(DefaultBodyLimit::max(LARGEST_UPLOAD));
    Router::new()
        .merge(builder::routes())
        .merge(own_task::routes())
        .merge(setting::routes())
        .merge(journal::routes())
        .merge(marking::routes())
        .merge(diary::routes())
        .merge(today::routes())
        .merge(years::routes())
        .route(
            CabinetPath::PATH,
            get(entrance::home).post(entrance::command),
        )
        .route(
            EntrancePath::PATH,
            get(entrance::home).post(entrance::enter),
        )
        .route(ServerPath::PATH, get(entrance::server))
        .route(FreshCopyPath::PATH, get(copies::download_fresh))
        .route(DatedCopyPath::PATH, get(copies::download_dated))
        // A class.
        .route(
            ClassPath::PATH,
            get(classes::page)
                .post(class_commands::command)
                .layer(DefaultBodyLimit::max(LARGEST_CLASS_FORM)),
        )
        .route(UploadPath::PATH, upload)
        .route(CardsPath::PATH, get(classes::cards))
        .route(DeletionPath::PATH, get(classes::deletion))
        .route(JournalCsvPath::PATH, get(reports::journal_csv))
        .route(JournalXlsxPath::PATH, get(reports::journal_xlsx))
        .route(
            UnknownClassPagePath::PATH,
            get(unknown::<UnknownClassPagePath>),
        )
        // A lesson or a homework.
        .route(
            WorkPath::PATH,
            get(console::page).post(work_commands::command),
        )
        .route(ConsoleStreamPath::PATH, get(console::stream))
        .route(ConsoleSnapshotPath::PATH, get(console::snapshot))
        .route(ProjectorPath::PATH, get(console::projector_page))
        .route(ProjectorStreamPath::PATH, get(console::projector_stream))
        .route(
            ProjectorSnapshotPath::PATH,
            get(console::projector_snapshot),
        )
        .route(WorksheetsPath::PATH, get(sheets::page))
        .route(MarksCsvPath::PATH, get(reports::marks_csv))
        .route(MarksXlsxPath::PATH, get(reports::marks_xlsx))
        .route(AnswersPath::PATH, get(marking::answers))
        .route(
            UnknownWorkPagePath::PATH,
            get(unknown::<UnknownWorkPagePath>),
        )
        .route(
            UnknownProjectorPagePath::PATH,
            get(unknown::<UnknownProjectorPagePath>),
        )
        // A pupil.
        .route(CodeBoxPath::PATH, get(joining::code_box))
        .route(JoinPath::PATH, get(joining::page).post(joining::command))
        .route(DeskStreamPath::PATH, get(desk::stream))
        .route(DeskSnapshotPath::PATH, get(desk::snapshot))
        .route(DeskActionPath::PATH, post(desk::act))
}

/// A wrong address in the cabinet gets the cabinet's refusal, not the book's search.
async fn unknown<Path>(_teacher: Teacher, _path: Path) -> Refusal {
    Refusal::MISSING
}
