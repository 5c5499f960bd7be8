//! Checks of what the teacher typed about when and for how long.

use std::{ops::RangeInclusive, str::FromStr};

use book::Book;
use drafts::{Draft, MOST_ATTEMPTS, MOST_MINUTES, MOST_VARIANTS, Terms, Way};
use i18n::{Message, message};
use live::Millis;
use pages::cabinet::{parse_time, setting::SettingForm, shown_date};

use crate::{
    classroom::new_work::{future_deadline, stages},
    forms::optional_number,
    refusal::{Outcome, Refusal},
};

const MINUTE: Millis = 60_000;
/// A date in the journal that is further off is a slip of the hand.
const FURTHEST_DATE: Millis = 366 * 24 * 60 * MINUTE;

const BAD_OPENING: Refusal = Refusal::bad(message!("setting-bad-opening"));
const BAD_DATE: Refusal = Refusal::bad(message!("setting-bad-date"));

/// A form as one class reads it: its times are on that class's clocks.
pub(super) struct TypedTerms<'a> {
    pub(super) form: &'a SettingForm,
    pub(super) zone: i8,
    pub(super) now: Millis,
}

pub(super) fn number_in<T: FromStr + PartialOrd>(
    typed: &str,
    range: RangeInclusive<T>,
    complaint: Message,
) -> Outcome<T> {
    optional_number(typed, range, complaint)?.ok_or(Refusal::bad(complaint))
}

impl TypedTerms<'_> {
    pub(super) fn check(&self, ways: &[Way], draft: &Draft, book: &Book) -> Outcome<Terms> {
        let form = self.form;
        let bad_form = Refusal::BAD_FORM.message;
        Ok(match form.way_among(ways).ok_or(Refusal::BAD_FORM)? {
            Way::Lesson => Terms::Lesson {
                stages: stages(draft.lesson.as_deref().and_then(|path| book.page(path))),
            },
            Way::Homework => Terms::Homework {
                deadline: future_deadline(&form.deadline, self.zone, self.now)?,
                attempts: number_in(&form.attempts, 1..=MOST_ATTEMPTS, bad_form)?,
                withholds_keys: !form.holds_keys.is_empty(),
            },
            Way::Test => self.test()?,
            Way::Paper => Terms::Paper {
                date: self.date()?,
                variants: number_in(&form.variants, 1..=MOST_VARIANTS, bad_form)?,
            },
        })
    }

    fn test(&self) -> Outcome<Terms> {
        let form = self.form;
        let minutes = number_in(
            &form.minutes,
            1..=MOST_MINUTES,
            message!("setting-bad-minutes"),
        )?;
        let closes = future_deadline(&form.closes, self.zone, self.now)?;
        let mut opens = self.now;
        if !form.opens.is_empty() {
            opens = opens.max(parse_time(&form.opens, self.zone).ok_or(BAD_OPENING)?);
        }
        if opens > self.now + FURTHEST_DATE {
            return Err(BAD_OPENING);
        }
        if closes < opens + Millis::from(minutes) * MINUTE {
            return Err(Refusal::bad(message!("setting-short-window")));
        }
        Ok(Terms::Test {
            opens,
            closes,
            minutes,
        })
    }

    /// Today's work takes its place after those that the journal already has.
    fn date(&self) -> Outcome<Millis> {
        if self.form.date.is_empty() {
            return Ok(self.now);
        }
        let noon = format!("{}T12:00", self.form.date);
        let date = parse_time(&noon, self.zone).ok_or(BAD_DATE)?;
        if (date - self.now).abs() > FURTHEST_DATE {
            return Err(BAD_DATE);
        }
        let is_today = shown_date(date, self.zone) == shown_date(self.now, self.zone);
        Ok(if is_today { self.now } else { date })
    }
}
