//! Choosing between quarters and half-years, and their first days.

use gradebook::{Calendar, Division, Span};
use i18n::{message, t};
use jiff::civil::Date;
use live::Class;

use super::{
    commands::{CalendarForm, Only},
    journal_trail,
    paths::CalendarPath,
    sheet_page,
    span::span_fields,
};
use crate::{
    Site,
    forms::{Choice, InputKind, field, form, input, primary_button, select, text},
    markup::Markup,
};

pub fn calendar_page(site: &Site, class: &Class, calendar: &Calendar, span: Span) -> Markup {
    let [second, third, fourth] = calendar.first_days(span.year);
    let day = |label, field, date: Date| input(label, field, InputKind::Date, &date.to_string());
    let divisions = vec![
        Choice::new(value(Division::Quarters), t!("journal-quarters")),
        Choice::new(value(Division::Halves), t!("journal-halves")),
    ];
    let mut fields = span_fields(span);
    fields.extend([
        select(
            message!("journal-division"),
            field!(CalendarForm, division),
            divisions,
            value(calendar.division),
        ),
        day(
            message!("journal-second-start"),
            field!(CalendarForm, second),
            second,
        ),
        day(
            message!("journal-third-start"),
            field!(CalendarForm, third),
            third,
        ),
        day(
            message!("journal-fourth-start"),
            field!(CalendarForm, fourth),
            fourth,
        ),
        primary_button(t!("journal-save"), &Only::Save),
    ]);
    let parts = vec![
        text("quiet", t!("journal-calendar-advice")),
        form(&CalendarPath { class: class.id }, fields),
    ];
    let trail = journal_trail(class, span);
    sheet_page(site, &t!("journal-calendar"), trail, parts)
}

fn value(division: Division) -> &'static str {
    match division {
        Division::Quarters => "quarters",
        Division::Halves => "halves",
    }
}
