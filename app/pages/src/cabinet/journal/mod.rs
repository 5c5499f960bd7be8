//! A class's marks, work by work.

mod span;

use i18n::t;
use live::{Class, Pupil, Results, Work};

pub(super) use span::term_grade;
pub use span::{JournalQuery, span_address, span_title, term_title};

use super::{
    class_trail, page,
    paths::{AnswersPath, JournalCsvPath, JournalXlsxPath},
    shown_date,
};
use crate::{
    Site,
    forms::{anchor, link, row, table},
    markup::{IntoMarkup, Markup},
};

pub struct Journal {
    pub class: Class,
    pub pupils: Vec<Pupil>,
    pub works: Vec<MarkedWork>,
}

pub struct MarkedWork {
    pub work: Work,
    pub results: Results,
}

pub fn marks(site: &Site, journal: &Journal) -> Markup {
    let class = &journal.class;
    let mut head = vec![t!("pupil-name")];
    for MarkedWork { work, .. } in &journal.works {
        head.push(format!(
            "{} {}",
            shown_date(work.created, class.zone),
            work.title
        ));
    }
    let mut rows = Vec::new();
    let mut pupils: Vec<&Pupil> = journal.pupils.iter().collect();
    // The rows above them then line up with the school's own journal.
    pupils.sort_by_key(|pupil| pupil.is_removed);
    for pupil in pupils {
        let name = if pupil.is_removed {
            format!("{} ({})", pupil.name, t!("pupil-removed"))
        } else {
            pupil.name.clone()
        };
        let mut cells = vec![name.into_markup()];
        for marked in &journal.works {
            cells.push(mark_link(marked, pupil).into_markup());
        }
        rows.push(cells);
    }
    let parts = vec![
        table(t!("journal-title"), head, rows),
        journal_downloads(class),
    ];
    page(site, &t!("journal-title"), class_trail(class), parts)
}

fn mark_link(marked: &MarkedWork, pupil: &Pupil) -> Option<Markup> {
    let mark = marked.results.of(pupil.id)?.mark?;
    let answers = AnswersPath {
        work: marked.work.id,
        pupil: pupil.id,
    };
    Some(anchor(mark.to_string(), answers))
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
