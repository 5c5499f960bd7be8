//! Dates and times as a class's clocks show them. A zone is hours ahead of UTC.

use gradebook::SchoolYear;
use i18n::t;
use jiff::{
    Timestamp,
    civil::{DateTime, Weekday},
    tz::{Offset, TimeZone},
};
use live::Millis;

fn time_zone(zone: i8) -> TimeZone {
    Offset::from_hours(zone)
        .unwrap_or(Offset::UTC)
        .to_time_zone()
}

fn formatted(moment: Millis, zone: i8, format: &str) -> String {
    Timestamp::from_millisecond(moment)
        .unwrap_or_default()
        .to_zoned_datetime(time_zone(zone))
        .strftime(format)
        .to_string()
}

pub(super) fn local_time(moment: Millis, zone: i8) -> DateTime {
    let moment = Timestamp::from_millisecond(moment).unwrap_or_default();
    moment.to_zoned_datetime(time_zone(zone)).datetime()
}

fn moment_of(time: DateTime, zone: i8) -> Option<Millis> {
    let zoned = time.to_zoned_datetime(time_zone(zone)).ok()?;
    Some(zoned.timestamp().as_millisecond())
}

pub fn shown_time(moment: Millis, zone: i8) -> String {
    formatted(moment, zone, "%d.%m.%Y, %H:%M")
}

pub fn shown_date(moment: Millis, zone: i8) -> String {
    formatted(moment, zone, "%d.%m.%Y")
}

/// As in «15 декабря».
pub(super) fn day_and_month(moment: Millis, zone: i8) -> String {
    let date = local_time(moment, zone).date();
    t!(
        "calendar-date",
        day = i32::from(date.day()),
        month = i32::from(date.month())
    )
}

/// As in «2026/27».
pub(super) fn year_title(year: SchoolYear) -> String {
    format!("{}/{:02}", year.0, year.next().0 % 100)
}

/// As a form's field holds it.
pub(super) fn field_time(moment: Millis, zone: i8) -> String {
    formatted(moment, zone, "%Y-%m-%dT%H:%M")
}

/// Reads what such a field sends.
pub fn parse_time(typed: &str, zone: i8) -> Option<Millis> {
    moment_of(typed.trim().parse().ok()?, zone)
}

/// What a field for a new deadline holds at first.
pub(super) fn usual_deadline(now: Millis, zone: i8) -> String {
    field_time(next_monday_at_eight(now, zone).unwrap_or(now), zone)
}

fn next_monday_at_eight(now: Millis, zone: i8) -> Option<Millis> {
    let now = Timestamp::from_millisecond(now).ok()?;
    let today = now.to_zoned_datetime(time_zone(zone)).date();
    let monday = today.nth_weekday(1, Weekday::Monday).ok()?;
    moment_of(monday.at(8, 0, 0, 0), zone)
}
