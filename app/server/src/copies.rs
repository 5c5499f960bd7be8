//! The database's automatic copies, and the owner's downloads.

use std::fs::File;

use axum::{body::Body, http::header, response::IntoResponse};
use jiff::{Timestamp, civil::Date, tz::TimeZone};
use live::Millis;
use pages::cabinet::paths::{DatedCopyPath, FreshCopyPath};
use store::Copies;
use tokio_util::io::ReaderStream;

use crate::{
    app::App,
    classroom::Teacher,
    refusal::{Outcome, Refusal},
};

const PIECE: usize = 256 * 1024;

/// Copies are dated by UTC, since classes may be in several zones.
fn date_of(moment: Millis) -> Date {
    let moment = Timestamp::from_millisecond(moment).unwrap_or_default();
    moment.to_zoned_datetime(TimeZone::UTC).date()
}

/// Makes today's copy and removes the old ones. A server with no account has nothing to copy.
pub(crate) async fn keep(app: &App) -> Outcome<()> {
    if !app.store.read(|db| db.has_owner()).await? {
        return Ok(());
    }
    let copies = app.store.copies().clone();
    let today = date_of(app.clock.now());
    let kept = app.queues.copies.run(move || copies.keep(today)).await?;
    kept.map_err(|error| Refusal::internal(format!("no automatic copy was made: {error}")))
}

/// A copy holds every teacher's classes, so only the owner may take one.
fn copies_for(teacher: &Teacher) -> Outcome<Copies> {
    if !teacher.account.is_owner {
        return Err(Refusal::MISSING);
    }
    Ok(teacher.visitor.app.store.copies().clone())
}

pub(crate) async fn download_fresh(teacher: Teacher, _path: FreshCopyPath) -> Outcome {
    let copies = copies_for(&teacher)?;
    let queue = &teacher.visitor.app.queues.copies;
    let made = queue.run(move || copies.open_fresh()).await?;
    let file = made.map_err(|error| store::Error::Failed(error.to_string()))?;
    download(file, date_of(teacher.visitor.now))
}

pub(crate) async fn download_dated(teacher: Teacher, path: DatedCopyPath) -> Outcome {
    let copies = copies_for(&teacher)?;
    let date: Date = path.date.parse().map_err(|_| Refusal::MISSING)?;
    download(copies.open(date).ok_or(Refusal::MISSING)?, date)
}

fn download(file: File, date: Date) -> Outcome {
    // With the length known, a browser can tell a download that was cut short.
    let length = file.metadata().map_err(Refusal::internal)?.len();
    let name = Copies::file_name(date);
    let headers = [
        (header::CONTENT_TYPE, "application/vnd.sqlite3".to_string()),
        (header::CONTENT_LENGTH, length.to_string()),
        (
            header::CONTENT_DISPOSITION,
            format!("attachment; filename=\"{name}\""),
        ),
    ];
    let pieces = ReaderStream::with_capacity(tokio::fs::File::from_std(file), PIECE);
    Ok((headers, Body::from_stream(pieces)).into_response())
}
