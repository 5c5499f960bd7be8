//! Marks as spreadsheets.

use axum::{http::header, response::IntoResponse};
use i18n::t;
use live::Pupil;
use pages::cabinet::{journal::Journal, shown_date};
use roster::Entry;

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

pub(super) fn spreadsheet(journal: &Journal, format: Format) -> Outcome {
    let mut rows = vec![headings(journal)];
    // The rows must line up with the copied column of marks, and with the school's own journal.
    for pupil in journal.pupils.iter().filter(|pupil| !pupil.is_removed) {
        rows.push(row(journal, pupil));
    }
    let bytes = match format {
        Format::Csv => roster::csv(&rows),
        Format::Xlsx => roster::xlsx(&rows).map_err(Refusal::internal)?,
    };
    let headers = [
        (header::CONTENT_TYPE, format.content_type().to_string()),
        (
            header::CONTENT_DISPOSITION,
            attachment(&journal.class.name, format),
        ),
    ];
    Ok((headers, bytes).into_response())
}

/// Points and their maximum are separate columns, since a spreadsheet turns `7/8` into a date.
fn headings(journal: &Journal) -> Vec<Entry> {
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

fn row(journal: &Journal, pupil: &Pupil) -> Vec<Entry> {
    let mut row = vec![Entry::Text(pupil.name.clone())];
    for marked in &journal.works {
        let result = marked.results.of(pupil.id);
        let points = result.and_then(|result| result.points);
        let most_points = result.map(|result| result.most_points);
        let mark = result.and_then(|result| result.mark).map(u32::from);
        for figure in [points, most_points, mark] {
            row.push(figure.map_or(Entry::Blank, Entry::Number));
        }
    }
    row
}

/// The plain name is for browsers that cannot take the class's.
fn attachment(class_name: &str, format: Format) -> String {
    let plain = format!("zhurnal.{}", format.extension());
    let letters: String = class_name
        .chars()
        .filter(|sign| sign.is_alphanumeric())
        .collect();
    let encoded: String = form_urlencoded::byte_serialize(letters.as_bytes()).collect();
    format!("attachment; filename=\"{plain}\"; filename*=UTF-8''{encoded}-{plain}")
}
