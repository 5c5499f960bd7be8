//! A pupil's marks as a line through the term.

use gradebook::{Column, Journal, date_at};
use i18n::t;
use leptos::prelude::*;
use live::PupilId;

use super::words::{entry_words, short_month};
use crate::markup::{IntoMarkup, Markup};

const HEIGHT: usize = 118;
/// The room for the scale.
const LEFT: usize = 18;
/// The level of a five.
const TOP: usize = 12;
const BETWEEN_MARKS: usize = 24;
/// The least distance between the names of two months.
const MONTH_WIDTH: usize = 28;
/// A narrower band of absence has no room for its letter.
const LETTER_WIDTH: usize = 9;

fn level(mark: u8) -> usize {
    TOP + usize::from(5_u8.saturating_sub(mark)) * BETWEEN_MARKS
}

/// A column's stretch of the chart.
struct Slot<'a> {
    column: &'a Column,
    left: usize,
    right: usize,
}

impl Slot<'_> {
    fn middle(&self) -> usize {
        self.left.midpoint(self.right)
    }
}

/// `width` is in the chart's own units. `None` with too little to draw a line through.
pub(super) fn chart(journal: &Journal, pupil: PupilId, width: usize) -> Option<Markup> {
    let columns: Vec<&Column> = journal.entries(pupil).collect();
    if columns.len() < 2 {
        return None;
    }
    let edge = |place: usize| LEFT + place * (width - LEFT) / columns.len();
    let mut slots = Vec::new();
    let mut entries = Vec::new();
    for (place, column) in columns.iter().enumerate() {
        slots.push(Slot {
            column,
            left: edge(place),
            right: edge(place + 1),
        });
        entries.push(entry_words(column.cell(pupil).entry));
    }
    let label = t!("journal-chart", marks = entries.join(", "));
    let chart = view! {
        <svg class="pupil-chart" viewBox=format!("0 0 {width} {HEIGHT}") role="img" aria-label=label>
            {scale(width)}
            {marks(&slots, pupil)}
            {months(&slots, journal.class.zone, width)}
        </svg>
    };
    Some(chart.into_markup())
}

fn label(across: usize, down: usize, words: String) -> Markup {
    view! { <text x=across.to_string() y=down.to_string()>{words}</text> }.into_markup()
}

fn path(class: &'static str, outline: String) -> Markup {
    view! { <path class=class d=outline></path> }.into_markup()
}

fn scale(width: usize) -> Vec<Markup> {
    let mut parts = Vec::new();
    for mark in 2..=5 {
        parts.push(path("ruling", format!("M{LEFT} {}H{width}", level(mark))));
        parts.push(label(LEFT / 3, level(mark), mark.to_string()));
    }
    parts
}

/// An absence breaks the line. A dot is a stroke of no length, which the styles make round.
fn marks(slots: &[Slot], pupil: PupilId) -> Vec<Markup> {
    let mut parts = Vec::new();
    let mut dots = Vec::new();
    let mut line = String::new();
    let mut pen = 'M';
    for slot in slots {
        let Some(mark) = slot.column.cell(pupil).mark() else {
            parts.extend(absence(slot));
            pen = 'M';
            continue;
        };
        let point = format!("{} {}", slot.middle(), level(mark));
        line.push_str(&format!("{pen}{point}"));
        pen = 'L';
        let is_heavy = slot.column.weight() > 1;
        let class = match (mark, is_heavy) {
            (2, true) => "spot poor heavy",
            (2, false) => "spot poor",
            (_, true) => "spot heavy",
            (_, false) => "spot",
        };
        dots.push(path(class, format!("M{point}h0")));
    }
    parts.push(path("trend", line));
    parts.extend(dots);
    parts
}

fn absence(slot: &Slot) -> Vec<Markup> {
    let Slot { left, right, .. } = slot;
    let bottom = level(2) + TOP;
    let mut parts = vec![path(
        "absence",
        format!("M{left} 0H{right}V{bottom}H{left}z"),
    )];
    if right - left >= LETTER_WIDTH {
        parts.push(label(slot.middle(), bottom / 2, t!("mark-absent")));
    }
    parts
}

fn months(slots: &[Slot], zone: i8, width: usize) -> Vec<Markup> {
    let mut names = Vec::new();
    let mut last_month = None;
    let mut free_from = 0;
    for slot in slots {
        let date = slot.column.date();
        let month = Some(date_at(date, zone).month());
        let across = slot.middle().min(width - MONTH_WIDTH / 2);
        if month != last_month && across >= free_from {
            names.push(label(across, HEIGHT - TOP, short_month(date, zone)));
            last_month = month;
            free_from = across + MONTH_WIDTH;
        }
    }
    names
}
