//! A class's journal: the grid of a term, what opens from it, and the sheets for parents.

mod board;
mod calendar_form;
mod cell;
mod chart;
mod column_form;
pub mod commands;
mod grid;
mod grid_head;
mod panel;
pub mod paths;
mod pupil_parts;
mod report;
mod span;
mod standing;
mod term_form;
mod toolbar;
mod words;

use i18n::t;
use leptos::prelude::*;
use live::Class;

pub use board::{JournalPage, journal_page};
pub use calendar_form::calendar_page;
pub use cell::{CellPage, cell_page};
pub use column_form::{column_page, new_column_page};
pub use pupil_parts::ShownPupil;
pub use report::reports_page;
pub use span::{JournalQuery, span_address, span_title, term_title};
pub(super) use standing::term_grade;
pub use term_form::term_marks_page;
pub use words::proposal_words;

use super::{
    Crumb, class_trail, page,
    paths::{JournalCsvPath, JournalPath, JournalXlsxPath},
};
use crate::{
    Site,
    forms::{link, row},
    markup::{IntoMarkup, Markup},
};

fn journal_trail(class: &Class, span: gradebook::Span) -> Vec<Crumb> {
    let mut trail = class_trail(class);
    trail.push(Crumb {
        words: t!("journal-title"),
        address: span_address(&JournalPath { class: class.id }, span),
    });
    trail
}

/// A page of its own for what the journal's script shows over the grid.
fn sheet_page(site: &Site, title: &str, trail: Vec<Crumb>, parts: Vec<Markup>) -> Markup {
    let sheet = view! { <div class="journal-sheet" data-sheet=title.to_string()>{parts}</div> };
    page(site, title, trail, vec![sheet.into_markup()])
}

pub(super) fn journal_downloads(class: &Class) -> Markup {
    let class = class.id;
    downloads(JournalXlsxPath { class }, JournalCsvPath { class })
}

pub(super) fn downloads(xlsx: impl ToString, csv: impl ToString) -> Markup {
    row(vec![
        link(t!("journal-download", kind = "XLSX"), xlsx),
        link(t!("journal-download", kind = "CSV"), csv),
    ])
}
