//! Which term a page is about: how its address says so, and how people call it.

use std::ops::RangeInclusive;

use axum_extra::routing::TypedPath;
use gradebook::{Calendar, SchoolYear, Span, Term};
use i18n::t;
use live::Millis;
use serde::{Deserialize, Serialize};

use crate::{
    cabinet::dates::year_title,
    forms::{Part, field, hidden},
};

const YEARS: RangeInclusive<i16> = 1969..=2999;

/// As in `?god=2025&period=ch2`.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct JournalQuery {
    pub god: String,
    pub period: String,
}

impl JournalQuery {
    pub fn is_empty(&self) -> bool {
        self.god.is_empty() && self.period.is_empty()
    }

    /// What is missing or makes no sense means the present. Another year opens whole.
    pub fn span(&self, calendar: &Calendar, zone: i8, now: Millis) -> Span {
        let present = calendar.span_at(now, zone);
        let typed_year = self.god.parse().ok().filter(|year| YEARS.contains(year));
        let year = typed_year.map_or(present.year, SchoolYear);
        let term = match Term::named(&self.period) {
            Some(term) => term,
            None if year == present.year => present.term,
            None => Term::Year,
        };
        calendar.span(year, term, zone)
    }
}

pub fn span_address(path: &impl TypedPath, span: Span) -> String {
    format!("{path}?{}", span_query(span))
}

pub(super) fn span_query(span: Span) -> String {
    format!("god={}&period={}", span.year.0, span.term.name())
}

pub fn term_title(term: Term) -> String {
    t!("journal-term", term = term.name())
}

pub fn span_title(span: Span) -> String {
    let year = year_title(span.year);
    match span.term {
        Term::Year => t!("journal-school-year", year = year),
        term => format!("{} {year}", term_title(term)),
    }
}

/// A form's address has no query, so its fields say which term it is about.
pub(super) fn span_fields(span: Span) -> Vec<Part> {
    vec![
        hidden(field!(JournalQuery, god), span.year.0),
        hidden(field!(JournalQuery, period), span.term.name()),
    ]
}
