//! School years and their terms, by a class's own clocks.

use jiff::{Timestamp, civil::Date, tz::Offset};
use live::Millis;
use serde::{Deserialize, Serialize};

/// Work that is prepared in August belongs to the year to come.
const FIRST_DAY: Day = Day { month: 8, day: 1 };
const LEAP_DAY: Day = Day { month: 2, day: 29 };
pub(crate) const HOUR: Millis = 3_600_000;
pub(crate) const DAY: Millis = 24 * HOUR;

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
        Self::of(date_at(moment, zone))
    }

    pub fn of(date: Date) -> Self {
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

    fn midnight_of(self, day: Day, zone: i8) -> Millis {
        midnight(self.date_of(day), zone)
    }

    fn date_of(self, Day { month, day }: Day) -> Date {
        let year = if month < FIRST_DAY.month {
            self.next()
        } else {
            self
        };
        Date::new(year.0, month, day).unwrap_or_default()
    }
}

pub fn date_at(moment: Millis, zone: i8) -> Date {
    let local = Timestamp::from_millisecond(moment + Millis::from(zone) * HOUR);
    Offset::UTC.to_datetime(local.unwrap_or_default()).date()
}

/// The same time of day on another date.
pub fn moved_to(date: Date, moment: Millis, zone: i8) -> Millis {
    let time_of_day = moment - midnight(date_at(moment, zone), zone);
    midnight(date, zone) + time_of_day
}

fn midnight(date: Date, zone: i8) -> Millis {
    let in_utc = Offset::UTC.to_timestamp(date.at(0, 0, 0, 0));
    in_utc.unwrap_or_default().as_millisecond() - Millis::from(zone) * HOUR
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
    /// `None` unless the first days of the last three quarters are in order, lie in one school
    /// year, and come round every year.
    pub fn new(division: Division, first_days: [Date; 3]) -> Option<Self> {
        let year = SchoolYear::of(first_days[0]);
        let mut previous = year.date_of(FIRST_DAY);
        for date in first_days {
            if date <= previous || SchoolYear::of(date) != year {
                return None;
            }
            previous = date;
        }
        let starts = first_days.map(|date| Day {
            month: date.month(),
            day: date.day(),
        });
        (!starts.contains(&LEAP_DAY)).then_some(Self { division, starts })
    }

    /// Of the second, third and fourth quarters.
    pub fn first_days(&self, year: SchoolYear) -> [Date; 3] {
        self.starts.map(|day| year.date_of(day))
    }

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
