//! Above the grid: the class, the term and the year to look at, and what can be done with them.

use gradebook::{Journal, Term};
use i18n::t;
use leptos::prelude::*;

use super::{
    JournalPage,
    board::journal_address,
    paths::{CalendarPath, NewColumnPath, ReportsPath, TermCsvPath, TermMarksPath, TermXlsxPath},
    span_address, term_title,
    words::term_kind,
};
use crate::{
    cabinet::{
        dates::year_title,
        icon::{Icon, icon},
        paths::{ClassPath, JournalCsvPath, JournalPath, JournalXlsxPath},
    },
    forms::anchor,
    markup::{IntoMarkup, Markup},
};

pub(super) fn toolbar(page: &JournalPage) -> Markup {
    let journal = &page.journal;
    let heading = t!("journal-of-class", class = &journal.class.name);
    let has_pupils = !journal.pupils().is_empty();
    view! {
        <div class="journal-toolbar">
            <div class="journal-title">
                <h1>{heading}</h1>
                {class_menu(page)}
            </div>
            <div class="journal-when">{term_tabs(journal)}{year_menu(page)}</div>
            {has_pupils.then(|| actions(journal))}
        </div>
    }
    .into_markup()
}

fn menu(class: &'static str, label: Markup, items: Vec<Markup>) -> Markup {
    view! {
        <details data-menu>
            <summary class=class>{label}{icon(Icon::DOWN)}</summary>
            <div class="menu-items">{items}</div>
        </details>
    }
    .into_markup()
}

fn choice(words: Markup, address: String, is_current: bool) -> Markup {
    view! { <a href=address aria-current=is_current.then_some("true")>{words}</a> }.into_markup()
}

fn rule() -> Markup {
    view! { <hr /> }.into_markup()
}

fn class_menu(page: &JournalPage) -> Markup {
    let shown = page.journal.class.id;
    let mut items = Vec::new();
    for class in &page.classes {
        let address = JournalPath { class: class.id }.to_string();
        let name = class.name.clone().into_markup();
        items.push(choice(name, address, class.id == shown));
    }
    items.push(rule());
    items.push(anchor(t!("journal-to-class"), ClassPath { class: shown }));
    let label = view! { <span class="unseen">{t!("journal-other-class")}</span> };
    menu("journal-tool", label.into_markup(), items)
}

fn term_tabs(journal: &Journal) -> Markup {
    let mut terms = journal.terms();
    terms.push(Term::Year);
    let tab = |term: Term| {
        let words = view! {
            <span class="long">{term_title(term)}</span>
            <span class="short" aria-hidden="true">{t!("journal-term-short", term = term.name())}</span>
        };
        let address = journal_address(journal, journal.span_of(term));
        choice(words.into_markup(), address, term == journal.span.term)
    };
    let tabs: Vec<Markup> = terms.into_iter().map(tab).collect();
    view! { <nav class="segmented" aria-label=t!("journal-terms")>{tabs}</nav> }.into_markup()
}

fn year_menu(page: &JournalPage) -> Markup {
    let journal = &page.journal;
    let mut items = Vec::new();
    for &year in &page.years {
        let span = if year == page.present.year {
            page.present
        } else {
            journal.calendar.span(year, Term::Year, journal.class.zone)
        };
        let words = t!("journal-school-year", year = year_title(year)).into_markup();
        let address = journal_address(journal, span);
        items.push(choice(words, address, year == journal.span.year));
    }
    let class = journal.class.id;
    let calendar = span_address(&CalendarPath { class }, journal.span);
    let calendar = view! { <a href=calendar data-opens-sheet>{t!("journal-calendar")}</a> };
    items.push(rule());
    items.push(calendar.into_markup());
    let label = year_title(journal.span.year).into_markup();
    menu("button bare", label, items)
}

fn actions(journal: &Journal) -> Markup {
    let class = journal.class.id;
    let new_column = view! {
        <a class="button" href=NewColumnPath { class }.to_string() data-opens-sheet>
            {icon(Icon::PLUS)}{t!("journal-add-column")}
        </a>
    };
    let term_marks = span_address(&TermMarksPath { class }, journal.span);
    let words = t!("journal-give-marks", term = term_kind(journal.span.term));
    let give_marks = view! { <a class="button primary" href=term_marks>{words}</a> };
    let is_open = !journal.class.is_archived;
    view! {
        <div class="journal-actions">
            {is_open.then(|| new_column.into_markup())}
            {download_menu(journal)}
            {is_open.then(|| give_marks.into_markup())}
        </div>
    }
    .into_markup()
}

fn download_menu(journal: &Journal) -> Markup {
    let class = journal.class.id;
    let span = journal.span;
    let of_term = |kind: &str| {
        t!(
            "journal-term-file",
            term = term_kind(span.term),
            kind = kind
        )
    };
    let of_all = |kind: &str| t!("journal-whole-file", kind = kind);
    let items = vec![
        anchor(of_term("XLSX"), span_address(&TermXlsxPath { class }, span)),
        anchor(of_term("CSV"), span_address(&TermCsvPath { class }, span)),
        rule(),
        anchor(of_all("XLSX"), JournalXlsxPath { class }),
        anchor(of_all("CSV"), JournalCsvPath { class }),
        rule(),
        anchor(
            t!("journal-reports"),
            span_address(&ReportsPath { class }, span),
        ),
    ];
    menu("button", t!("journal-downloads").into_markup(), items)
}
