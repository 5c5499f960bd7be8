//! How the journal names works, dates, pupils and proposed marks.

use gradebook::{Column, Entry, Proposal, Term, date_at};
use i18n::t;
use live::{Genre, Millis, Pupil, Work, WorkKind};

use crate::cabinet::dates::day_and_month;

fn kind_name(work: &Work) -> &'static str {
    let genre = work.state.assignment.genre;
    match (work.state.kind(), genre) {
        (WorkKind::Oral, _) => "oral",
        (WorkKind::Lesson, None | Some(Genre::Homework)) => "lesson",
        (_, Some(genre)) => genre.name(),
        (WorkKind::Homework, None) => Genre::Homework.name(),
        (WorkKind::Test | WorkKind::Paper, None) => Genre::Quiz.name(),
    }
}

/// As in «КР».
pub(super) fn short_kind(column: &Column) -> String {
    t!(
        "journal-kind-short",
        kind = kind_name(&column.original.work)
    )
}

/// As in «контрольная».
pub(super) fn long_kind(column: &Column) -> String {
    t!("journal-kind", kind = kind_name(&column.original.work))
}

/// As in «окт».
pub(super) fn short_month(moment: Millis, zone: i8) -> String {
    let month = date_at(moment, zone).month();
    t!("journal-month", month = i32::from(month))
}

/// Its title, date, kind and weight.
pub(super) fn column_words(column: &Column, zone: i8) -> String {
    t!(
        "journal-column-about",
        title = &column.original.work.title,
        date = day_and_month(column.date(), zone),
        kind = long_kind(column),
        weight = column.weight()
    )
}

/// For messages that choose between a quarter, a half-year and the year.
pub(super) fn term_kind(term: Term) -> &'static str {
    match term {
        Term::Quarter(_) => "quarter",
        Term::Half(_) => "half",
        Term::Year => "year",
    }
}

pub(super) fn listed_name(pupil: &Pupil) -> String {
    if pupil.is_removed {
        format!("{} ({})", pupil.name, t!("pupil-removed"))
    } else {
        pupil.name.clone()
    }
}

pub(super) fn entry_words(entry: Option<Entry>) -> String {
    match entry {
        Some(Entry::Mark(mark)) => mark.to_string(),
        Some(Entry::Absent) => t!("mark-absent"),
        None => t!("journal-blank"),
    }
}

pub fn proposal_words(proposal: Proposal) -> String {
    match proposal {
        Proposal::Mark(mark) => mark.to_string(),
        Proposal::Between(lower) => t!("journal-either", lower = lower, upper = lower + 1),
    }
}
