//! How much of a term is left.

use live::Millis;

use crate::{Calendar, SchoolYear, Term, calendar::DAY};

/// A school year runs from August to July, and lessons from September to May.
const AUGUST: Millis = 31 * DAY;
const SEPTEMBER: Millis = 30 * DAY;
const JUNE_AND_JULY: Millis = 61 * DAY;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Countdown {
    pub term: Term,
    /// Whole days after today.
    pub days: u32,
}

impl Countdown {
    /// `None` in summer.
    pub fn at(calendar: &Calendar, now: Millis, zone: i8) -> Option<Self> {
        let year = SchoolYear::at(now, zone);
        let whole = year.period(zone);
        let term = calendar.term_at(now, zone);
        let end = calendar
            .period(year, term, zone)
            .end
            .min(whole.end - JUNE_AND_JULY);
        if now < whole.start + AUGUST || now >= end {
            return None;
        }
        let days = u32::try_from((end - now - 1) / DAY).ok()?;
        Some(Self { term, days })
    }
}

/// August or September.
pub fn is_start_of_year(now: Millis, zone: i8) -> bool {
    now < SchoolYear::at(now, zone).period(zone).start + AUGUST + SEPTEMBER
}
