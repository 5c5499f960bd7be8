//! A pupil's marks in one term.

use exercises::Section;
use gradebook::{Calendar, Diary, SchoolYear, Span, Term, TermMarks, Topic};
use i18n::t;
use leptos::prelude::*;

use super::{
    Visit,
    frame::{Tab, calm, list, page, title},
    paths::DiaryMarksPath,
    works::past_row,
};
use crate::{
    Site,
    cabinet::{
        journal::{span_address, span_title, term_grade, term_title},
        mark::mean_words,
        topic_drawing::topic_drawing,
    },
    forms::{link, row},
    markup::{IntoMarkup, Markup},
};

pub struct TermReport {
    pub calendar: Calendar,
    pub span: Span,
    /// Of the span's year.
    pub diary: Diary,
    pub term_marks: TermMarks,
    pub has_year_before: bool,
}

pub fn marks(site: &Site, visit: &Visit, report: &TermReport) -> Markup {
    let mut terms = report.calendar.terms();
    terms.push(Term::Year);
    let links: Vec<Markup> = terms
        .into_iter()
        .map(|term| term_link(visit, report, term))
        .collect();
    let terms = view! { <nav class="diary-terms" aria-label=t!("diary-terms")>{links}</nav> };
    let mut parts = vec![title(t!("diary-tab-marks")), terms.into_markup()];
    parts.push(summary(visit, report));
    let past = report.diary.past(report.span.period);
    if past.is_empty() {
        let picture = topic_drawing(site, Topic::Course(Section::Data));
        parts.push(calm(
            picture,
            t!("diary-no-marks"),
            t!("diary-no-marks-about"),
        ));
    }
    let rows = past.into_iter().map(|own| past_row(visit, own));
    parts.push(list(None, rows.collect()));
    parts.push(other_years(visit, report));
    page(site, visit, Tab::Marks, parts)
}

fn term_link(visit: &Visit, report: &TermReport, term: Term) -> Markup {
    let span = report
        .calendar
        .span(report.span.year, term, visit.class.zone);
    let grade = report.term_marks.current(visit.pupil.id, term);
    view! {
        <a
            href=span_address(&DiaryMarksPath, span)
            aria-current=(term == report.span.term).then_some("page")
            title=term_title(term)
        >
            {t!("diary-term-short", term = term.name())}
            <span class="diary-entry">{grade.map(term_grade)}</span>
        </a>
    }
    .into_markup()
}

fn summary(visit: &Visit, report: &TermReport) -> Markup {
    let span = report.span;
    let mean = report.diary.mean(span.period);
    let mean_figure = (mean.marks > 0).then(|| {
        let words = t!("diary-mean", marks = mean.marks);
        figure(mean_words(mean).into_markup(), words)
    });
    let grade = report.term_marks.current(visit.pupil.id, span.term);
    let grade_figure = grade.map(|grade| figure(term_grade(grade), t!("diary-term-mark")));
    view! {
        <h2>{span_title(span)}</h2>
        <div class="diary-figures">{mean_figure} {grade_figure}</div>
    }
    .into_markup()
}

fn figure(value: Markup, words: String) -> Markup {
    view! {
        <p>
            <b>{value}</b>
            " "
            <small>{words}</small>
        </p>
    }
    .into_markup()
}

fn other_years(visit: &Visit, report: &TermReport) -> Markup {
    let zone = visit.class.zone;
    let year = report.span.year;
    let year_link = |year: SchoolYear| {
        let span = report.calendar.span(year, Term::Year, zone);
        link(span_title(span), span_address(&DiaryMarksPath, span))
    };
    let mut links = Vec::new();
    if report.has_year_before {
        links.push(year_link(SchoolYear(year.0 - 1)));
    }
    if year < SchoolYear::at(visit.now, zone) {
        links.push(year_link(year.next()));
    }
    row(links)
}
