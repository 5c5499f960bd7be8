//! Marks as spreadsheets.

use axum::{http::header, response::IntoResponse};
use gradebook::MarkedWork;
use i18n::t;
use live::{Class, Pupil, WorkKind};
use pages::cabinet::shown_date;
use roster::Entry;

use super::Teacher;
use crate::refusal::{Outcome, Refusal};

#[derive(Clone, Copy)]
pub(super) enum Format {
    Csv,
    Xlsx,
}

impl Format {
    fn extension(self) -> &'static str {
        match self {
            Self::Csv => "csv",
            Self::Xlsx => "xlsx",
        }
    }

    fn content_type(self) -> &'static str {
        match self {
            Self::Csv => "text/csv; charset=utf-8",
            Self::Xlsx => "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
        }
    }
}

pub(super) struct Table {
    /// The file's name is the class's and then this stem.
    pub(super) class: String,
    pub(super) stem: String,
    pub(super) rows: Vec<Vec<Entry>>,
}

/// The table is made in the queue of reports, where it can be put into words.
pub(super) async fn download(
    teacher: &Teacher,
    format: Format,
    table: impl FnOnce() -> Table + Send + 'static,
) -> Outcome {
    let app = teacher.visitor.app.clone();
    let write = move || spreadsheet(&app.words(table), format);
    teacher.visitor.app.queues.reports.run(write).await?
}

fn spreadsheet(table: &Table, format: Format) -> Outcome {
    let bytes = match format {
        Format::Csv => roster::csv(&table.rows),
        Format::Xlsx => roster::xlsx(&table.rows).map_err(Refusal::internal)?,
    };
    let headers = [
        (header::CONTENT_TYPE, format.content_type().to_string()),
        (header::CONTENT_DISPOSITION, attachment(table, format)),
    ];
    Ok((headers, bytes).into_response())
}

/// One work, or all that a class has had.
pub(super) struct MarkedWorks {
    pub(super) class: Class,
    pub(super) pupils: Vec<Pupil>,
    pub(super) works: Vec<MarkedWork>,
}

impl MarkedWorks {
    pub(super) fn table(&self) -> Table {
        let mut rows = vec![headings(self)];
        // The rows must line up with the copied column of marks, and with the school's own journal.
        for pupil in self.pupils.iter().filter(|pupil| !pupil.is_removed) {
            rows.push(row(self, pupil));
        }
        Table {
            class: self.class.name.clone(),
            stem: "zhurnal".into(),
            rows,
        }
    }
}

/// Points and their maximum are separate columns, since a spreadsheet turns `7/8` into a date.
fn headings(journal: &MarkedWorks) -> Vec<Entry> {
    let mut headings = vec![Entry::Text(t!("pupil-name"))];
    for marked in &journal.works {
        let title = &marked.work.title;
        let date = shown_date(marked.work.created, journal.class.zone);
        for what in [t!("journal-points"), t!("journal-most"), t!("journal-mark")] {
            let heading = t!("journal-heading", what = what, title = title, date = &date);
            headings.push(Entry::Text(heading));
        }
    }
    headings
}

fn row(journal: &MarkedWorks, pupil: &Pupil) -> Vec<Entry> {
    let mut row = vec![Entry::Text(pupil.name.clone())];
    for marked in &journal.works {
        let result = marked.results.of(pupil.id);
        let points = result.and_then(|result| result.points);
        let has_points = marked.work.state.kind() != WorkKind::Oral;
        let most_points = match result {
            Some(result) if has_points => Some(result.most_points),
            _ => None,
        };
        let mark = result.and_then(|result| result.mark).map(u32::from);
        for figure in [points, most_points, mark] {
            row.push(figure.map_or(Entry::Blank, Entry::Number));
        }
    }
    row
}

/// The plain name is for browsers that cannot take the class's.
fn attachment(table: &Table, format: Format) -> String {
    let plain = format!("{}.{}", table.stem, format.extension());
    let letters: String = table
        .class
        .chars()
        .filter(|sign| sign.is_alphanumeric())
        .collect();
    let encoded: String = form_urlencoded::byte_serialize(letters.as_bytes()).collect();
    format!("attachment; filename=\"{plain}\"; filename*=UTF-8''{encoded}-{plain}")
}
