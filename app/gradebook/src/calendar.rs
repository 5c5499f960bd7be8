//! School years and their terms, by a class's own clocks.

use jiff::{Timestamp, civil::Date, tz::Offset};
use live::Millis;
use serde::{Deserialize, Serialize};

/// Work that is prepared in August belongs to the year to come.
const FIRST_DAY: Day = Day { month: 8, day: 1 };
const HOUR: Millis = 3_600_000;

/// From its start up to, and without, its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Period {
    pub start: Millis,
    pub end: Millis,
}

impl Period {
    pub fn contains(self, moment: Millis) -> bool {
        (self.start..self.end).contains(&moment)
    }
}

/// Named by the calendar year of its September.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct SchoolYear(pub i16);

impl SchoolYear {
    pub fn at(moment: Millis, zone: i8) -> Self {
        let local = Timestamp::from_millisecond(moment + Millis::from(zone) * HOUR);
        let date = Offset::UTC.to_datetime(local.unwrap_or_default()).date();
        if date.month() < FIRST_DAY.month {
            Self(date.year() - 1)
        } else {
            Self(date.year())
        }
    }

    pub fn period(self, zone: i8) -> Period {
        Period {
            start: self.midnight_of(FIRST_DAY, zone),
            end: self.next().midnight_of(FIRST_DAY, zone),
        }
    }

    pub fn next(self) -> Self {
        Self(self.0.saturating_add(1))
    }

    fn midnight_of(self, Day { month, day }: Day, zone: i8) -> Millis {
        let year = if month < FIRST_DAY.month {
            self.next()
        } else {
            self
        };
        let date = Date::new(year.0, month, day).unwrap_or_default();
        let midnight = Offset::UTC.to_timestamp(date.at(0, 0, 0, 0));
        midnight.unwrap_or_default().as_millisecond() - Millis::from(zone) * HOUR
    }
}

/// A day that every year has.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Day {
    month: i8,
    day: i8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Division {
    Quarters,
    Halves,
}

/// The number of a quarter or a half-year is from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Term {
    Quarter(u8),
    Half(u8),
    Year,
}

impl Term {
    pub const ALL: [Self; 7] = [
        Self::Quarter(1),
        Self::Quarter(2),
        Self::Half(1),
        Self::Quarter(3),
        Self::Quarter(4),
        Self::Half(2),
        Self::Year,
    ];

    /// As addresses and the database spell it.
    pub fn name(self) -> String {
        match self {
            Self::Quarter(number) => format!("ch{number}"),
            Self::Half(number) => format!("pg{number}"),
            Self::Year => "god".into(),
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|term| term.name() == name)
    }
}

/// A term of one school year.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span {
    pub year: SchoolYear,
    pub term: Term,
    pub period: Period,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Calendar {
    pub division: Division,
    /// The first days of the second, third and fourth quarters. The third begins the second half.
    starts: [Day; 3],
}

impl Default for Calendar {
    fn default() -> Self {
        Self {
            division: Division::Quarters,
            starts: [
                Day { month: 11, day: 1 },
                Day { month: 1, day: 1 },
                Day { month: 4, day: 1 },
            ],
        }
    }
}

impl Calendar {
    /// Without the year itself.
    pub fn terms(&self) -> Vec<Term> {
        match self.division {
            Division::Quarters => (1..=4).map(Term::Quarter).collect(),
            Division::Halves => (1..=2).map(Term::Half).collect(),
        }
    }

    pub fn period(&self, year: SchoolYear, term: Term, zone: i8) -> Period {
        let whole = year.period(zone);
        let after_quarters = |count: u8| match self.starts.get(usize::from(count).wrapping_sub(1)) {
            Some(&day) => year.midnight_of(day, zone),
            None if count == 0 => whole.start,
            None => whole.end,
        };
        match term {
            Term::Quarter(number) => Period {
                start: after_quarters(number - 1),
                end: after_quarters(number),
            },
            Term::Half(number) => Period {
                start: after_quarters(2 * number - 2),
                end: after_quarters(2 * number),
            },
            Term::Year => whole,
        }
    }

    pub fn span(&self, year: SchoolYear, term: Term, zone: i8) -> Span {
        Span {
            year,
            term,
            period: self.period(year, term, zone),
        }
    }

    pub fn span_at(&self, moment: Millis, zone: i8) -> Span {
        let year = SchoolYear::at(moment, zone);
        self.span(year, self.term_at(moment, zone), zone)
    }

    pub fn term_at(&self, moment: Millis, zone: i8) -> Term {
        let year = SchoolYear::at(moment, zone);
        let mut terms = self.terms().into_iter();
        let current = terms.find(|&term| self.period(year, term, zone).contains(moment));
        current.unwrap_or(Term::Year)
    }
}
