//! A class's journal.

mod cells;
mod columns;
mod load;
mod term_export;
mod terms;
mod views;

use std::sync::Arc;

use axum::{Router, routing::get};
use axum_extra::routing::TypedPath;
use pages::cabinet::{
    journal::paths::{
        CalendarPath, CellPath, ColumnPath, NewColumnPath, ReportsPath, TermCsvPath, TermMarksPath,
        TermXlsxPath,
    },
    paths::{JournalPath, JournalsPath, PupilReportPath},
};

use crate::app::App;

pub(super) fn routes() -> Router<Arc<App>> {
    Router::new()
        .route(JournalsPath::PATH, get(views::some_journal))
        .route(JournalPath::PATH, get(views::journal))
        .route(PupilReportPath::PATH, get(views::report))
        .route(ReportsPath::PATH, get(views::reports))
        .route(CellPath::PATH, get(cells::page).post(cells::command))
        .route(ColumnPath::PATH, get(columns::page).post(columns::command))
        .route(
            NewColumnPath::PATH,
            get(columns::new_page).post(columns::add),
        )
        .route(
            CalendarPath::PATH,
            get(terms::calendar_page).post(terms::save_calendar),
        )
        .route(
            TermMarksPath::PATH,
            get(terms::marks_page).post(terms::save_marks),
        )
        .route(TermCsvPath::PATH, get(term_export::csv))
        .route(TermXlsxPath::PATH, get(term_export::xlsx))
}
