//! Days in words, as a class's clocks show them.

use i18n::t;
use jiff::civil::{Date, DateTime};
use leptos::prelude::*;
use live::Millis;

use crate::{
    cabinet::dates::{day_and_month, local_time},
    markup::{IntoMarkup, Markup},
};

pub(super) fn part_of_day(now: Millis, zone: i8) -> &'static str {
    match local_time(now, zone).hour() {
        5..12 => "morning",
        12..18 => "day",
        18..24 => "evening",
        _ => "night",
    }
}

/// As in «вторник, 15 декабря».
pub(super) fn whole_day(moment: Millis, zone: i8) -> String {
    let weekday = t!("today-weekday", day = weekday(local_time(moment, zone)));
    format!("{weekday}, {}", day_and_month(moment, zone))
}

/// As in «завтра» or «15 декабря».
pub(super) fn near_day(moment: Millis, zone: i8, now: Millis) -> String {
    let date = local_time(moment, zone).date();
    let today = local_time(now, zone).date();
    if date == today {
        t!("today-today")
    } else if date == day_after(today) {
        t!("today-tomorrow")
    } else {
        day_and_month(moment, zone)
    }
}

pub(super) fn clock_time(moment: Millis, zone: i8) -> String {
    let time = local_time(moment, zone);
    format!("{}:{:02}", time.hour(), time.minute())
}

/// A leaf of a tear-off calendar, red for today and tomorrow.
pub(super) fn calendar_leaf(moment: Millis, zone: i8, now: Millis) -> Markup {
    let time = local_time(moment, zone);
    let is_near = time.date() <= day_after(local_time(now, zone).date());
    let class = if is_near { "day-leaf near" } else { "day-leaf" };
    view! {
        <span class=class aria-hidden="true">
            <small>{t!("calendar-weekday", weekday = weekday(time))}</small>
            <b>{time.day()}</b>
        </span>
    }
    .into_markup()
}

fn day_after(date: Date) -> Date {
    date.tomorrow().unwrap_or(date)
}

fn weekday(time: DateTime) -> i32 {
    time.weekday().to_monday_zero_offset().into()
}
