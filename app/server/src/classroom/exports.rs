//! Marks as spreadsheets.

use axum::{http::header, response::IntoResponse};
use i18n::t;
use live::{Class, Pupil, Results, Work};
use pages::cabinet::shown_date;
use roster::Entry;

use crate::problem::{Outcome, Problem};

/// Points and their maximum are separate numbers, since a spreadsheet turns `7/8` into a date.
pub(super) fn journal(
    class: &Class,
    pupils: &[Pupil],
    works: &[(Work, Results)],
    kind: &str,
) -> Outcome {
    let titles = works.iter().flat_map(|(work, _)| {
        let date = shown_date(work.created, class.zone);
        ["journal-points", "journal-most", "journal-mark"].map(|id| {
            t!(
                "journal-heading",
                what = t!(id),
                title = &work.title,
                date = &date
            )
        })
    });
    let line = |pupil: &Pupil| {
        let rows = works
            .iter()
            .map(|(_, results)| results.rows.iter().find(|row| row.pupil.id == pupil.id));
        let figures = rows.flat_map(|row| {
            row.map_or([None; 3], |row| {
                [row.points, Some(row.most), row.mark.map(u32::from)]
            })
        });
        [Entry::Text(pupil.name.clone())]
            .into_iter()
            .chain(figures.map(|figure| figure.map_or(Entry::Blank, Entry::Number)))
            .collect()
    };
    let head: Vec<Entry> = [t!("pupil-name")]
        .into_iter()
        .chain(titles)
        .map(Entry::Text)
        .collect();
    let rows: Vec<Vec<Entry>> = [head].into_iter().chain(pupils.iter().map(line)).collect();
    let (content_type, bytes) = match kind {
        "csv" => ("text/csv; charset=utf-8", roster::csv(&rows)),
        "xlsx" => (
            "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
            roster::xlsx(&rows).map_err(Problem::internal)?,
        ),
        _ => return Err(Problem::MISSING),
    };
    let name: String = class
        .name
        .chars()
        .filter(|sign| sign.is_alphanumeric())
        .collect();
    let name: String = form_urlencoded::byte_serialize(name.as_bytes()).collect();
    let disposition =
        format!("attachment; filename=\"zhurnal.{kind}\"; filename*=UTF-8''{name}-zhurnal.{kind}");
    Ok((
        [
            (header::CONTENT_TYPE, content_type.into()),
            (header::CONTENT_DISPOSITION, disposition),
        ],
        bytes,
    )
        .into_response())
}
