//! A sheet of A4 for each pupil's parents. It says nothing of any other child.

use gradebook::{Column, Journal};
use i18n::t;
use leptos::prelude::*;
use live::{Millis, PupilId};

use super::{
    ShownPupil,
    chart::chart,
    journal_trail,
    paths::ReportsPath,
    pupil_parts::{common_mistake, figures, mark_strip, retake_words, section, topic_bars},
    span_address, span_title, term_grade, term_title,
    words::{entry_words, short_kind},
};
use crate::{
    Site,
    cabinet::{
        dates::day_and_month,
        icon::{Icon, icon},
        mark::{mark, mean_words},
        paper_page, shown_date,
    },
    forms::{link, text},
    markup::{IntoMarkup, Markup},
};

const CHART_WIDTH: usize = 420;
/// With more works than this the sheet has room only for their marks.
const MOST_LISTED: usize = 28;

pub fn reports_page(site: &Site, journal: &Journal, pupils: &[ShownPupil], now: Millis) -> Markup {
    let class = journal.class.id;
    let is_single = pupils.len() == 1;
    let all = span_address(&ReportsPath { class }, journal.span);
    let tools = view! {
        <div class="actions" data-script="journal-print">
            <button type="button" class="button primary" data-prints hidden>
                {icon(Icon::PRINTER)}{t!("journal-print")}
            </button>
            {is_single.then(|| link(t!("journal-reports"), all))}
        </div>
    };
    let mut parts = vec![tools.into_markup()];
    parts.extend(pupils.iter().map(|shown| sheet(journal, shown, now)));
    let title = if is_single {
        t!("journal-report")
    } else {
        t!("journal-reports")
    };
    let trail = journal_trail(&journal.class, journal.span);
    paper_page(site, &title, trail, parts)
}

fn sheet(journal: &Journal, shown: &ShownPupil, now: Millis) -> Markup {
    let pupil = shown.pupil.id;
    let about = t!(
        "journal-report-about",
        class = &journal.class.name,
        span = span_title(journal.span),
        date = shown_date(now, journal.class.zone)
    );
    view! {
        <article class="pupil-report pane">
            <h2>{shown.pupil.name.clone()}</h2>
            {text("quiet", about)}
            <div class="pupil-summary">
                {figures(journal, pupil)}
                {chart(journal, pupil, CHART_WIDTH)}
            </div>
            {marks(journal, pupil)}
            <div class="pupil-halves">{topic_bars(journal, pupil)}{common_mistake(shown)}</div>
            {advice(journal, pupil)}
            <p class="pupil-signatures">
                <span>{t!("journal-teacher-signs")}</span>
                <span>{t!("journal-parent-signs")}</span>
            </p>
        </article>
    }
    .into_markup()
}

fn marks(journal: &Journal, pupil: PupilId) -> Option<Markup> {
    let columns: Vec<&Column> = journal.entries(pupil).collect();
    let list = if journal.is_year() {
        by_terms(journal, pupil)
    } else if columns.is_empty() {
        return None;
    } else if columns.len() > MOST_LISTED {
        let strip = mark_strip(journal, journal.span.period, pupil);
        view! { <div class="journal-strip">{strip}</div> }.into_markup()
    } else {
        let line = |column: &&Column| work_line(journal, column, pupil);
        let lines: Vec<Markup> = columns.iter().map(line).collect();
        view! { <ul class="pupil-works">{lines}</ul> }.into_markup()
    };
    let note = text("notes", t!("journal-report-note"));
    Some(section(t!("journal-marks"), (list, note).into_markup()))
}

fn work_line(journal: &Journal, column: &Column, pupil: PupilId) -> Markup {
    let cell = column.cell(pupil);
    let kind = match column.weight() {
        1 => short_kind(column),
        weight => format!("{} ×{weight}", short_kind(column)),
    };
    let replaced = cell.replaced.map(|entry| entry_words(Some(entry)));
    view! {
        <li>
            <small>{day_and_month(column.date(), journal.class.zone)}</small>
            <span class="title">{column.original.work.title.clone()}</span>
            <small>{kind}</small>
            {replaced.map(|words| view! { <s>{words}</s> })}
            {cell.entry.map(mark)}
        </li>
    }
    .into_markup()
}

fn by_terms(journal: &Journal, pupil: PupilId) -> Markup {
    let mut lines = Vec::new();
    for term in journal.terms() {
        let standing = journal.standing_in(term, pupil);
        let strip = mark_strip(journal, journal.span_of(term).period, pupil);
        let line = view! {
            <li>
                <b>{term_title(term)}</b>
                <span class="journal-strip">{strip}</span>
                <span>{mean_words(standing.mean)}</span>
                <span>{standing.confirmed.map(term_grade)}</span>
            </li>
        };
        lines.push(line.into_markup());
    }
    view! { <ul class="pupil-terms">{lines}</ul> }.into_markup()
}

fn advice(journal: &Journal, pupil: PupilId) -> Option<Markup> {
    let mut parts = Vec::new();
    let topics = journal.topics.topics.iter();
    let weak = topics.filter(|&&topic| journal.topics.share(pupil, topic).is_weak());
    let weak: Vec<String> = weak.map(|topic| format!("«{}»", topic.title())).collect();
    if !weak.is_empty() {
        let words = t!(
            "journal-revise",
            count = weak.len(),
            topics = weak.join(", ")
        );
        parts.push(text("", words));
    }
    if journal.standing(pupil).confirmed.is_none() {
        parts.extend(journal.best_retake(pupil).map(retake_words));
    }
    (!parts.is_empty()).then(|| section(t!("journal-advice"), parts.into_markup()))
}
