//! The journal's table: a row for each pupil, and one for the class.

use gradebook::{Column, Journal, Mean, Share};
use i18n::t;
use leptos::prelude::*;
use live::{Pupil, PupilId};

use super::{
    JournalPage,
    board::panel_address,
    grid_head::{Layout, head, share_class},
    paths::CellPath,
    span_title,
    standing::{confirmed, proposed, sign},
    words::{column_words, entry_words, listed_name},
};
use crate::{
    Site,
    cabinet::mark::{mark, mean_words},
    markup::{IntoMarkup, Markup},
};

/// The least per cent for each deeper shade of the map.
const GOOD_SHARE: u32 = 70;
const EXCELLENT_SHARE: u32 = 85;
/// So many brought marks show in the grid, the latest ones. The pupil's panel has them all.
const BROUGHT_SHOWN: usize = 4;

pub(super) fn grid(site: &Site, page: &JournalPage) -> Markup {
    let journal = &page.journal;
    let layout = Layout::of(journal);
    let pupils = journal.pupils().into_iter();
    let rows: Vec<Markup> = pupils.map(|pupil| row(page, &layout, pupil)).collect();
    let columns = layout.count_columns() + journal.topics.topics.len();
    view! {
        <div
            class="journal-grid pane"
            style=format!("--columns:{columns}")
            role="region"
            aria-label=span_title(journal.span)
            tabindex="0"
        >
            <table>
                {head(site, journal, &layout)}
                <tbody>{rows}</tbody>
                <tfoot>{class_row(journal, &layout)}</tfoot>
            </table>
        </div>
    }
    .into_markup()
}

fn cell(class: &'static str, content: Markup) -> Markup {
    view! { <td class=class>{content}</td> }.into_markup()
}

fn row(page: &JournalPage, layout: &Layout, pupil: &Pupil) -> Markup {
    let journal = &page.journal;
    let mut cells = Vec::new();
    if !layout.brought.is_empty() {
        cells.push(cell("first brought", brought(journal, layout, pupil.id)));
    }
    for group in &layout.groups {
        for (place, column) in group.columns.iter().enumerate() {
            cells.push(cell(group.class_at(place), entry(page, column, pupil.id)));
        }
    }
    for &term in &layout.terms {
        let standing = journal.standing_in(term, pupil.id);
        cells.push(cell("first quiet", mean_words(standing.mean).into_markup()));
        cells.push(cell("confirmed", confirmed(standing)));
    }
    let standing = journal.standing(pupil.id);
    cells.push(cell("first mean", mean_words(standing.mean).into_markup()));
    cells.push(cell("proposed", proposed(standing, journal.span.term)));
    if layout.has_confirmed {
        cells.push(cell("confirmed", confirmed(standing)));
    }
    for (place, &topic) in journal.topics.topics.iter().enumerate() {
        let share = journal.topics.share(pupil.id, topic);
        cells.push(cell(share_class(place), tile(share)));
    }
    let chosen = page.panel.as_ref().map(|shown| shown.pupil.id);
    let class = (chosen == Some(pupil.id)).then_some("chosen");
    let address = panel_address(journal, pupil.id);
    view! {
        <tr class=class>
            <th scope="row" class="name">
                <a href=address data-panel data-stop=pupil.id.to_string()>{listed_name(pupil)}</a>
            </th>
            {cells}
        </tr>
    }
    .into_markup()
}

fn cell_id(column: &Column, pupil: PupilId) -> String {
    format!("{}-{pupil}", column.original.work.id)
}

fn cell_address(column: &Column, pupil: PupilId) -> String {
    let work = column.original.work.id;
    CellPath { work, pupil }.to_string()
}

fn entry(page: &JournalPage, column: &Column, pupil: PupilId) -> Markup {
    let id = cell_id(column, pupil);
    let is_set = column.results(pupil).next().is_some();
    let cell = column.cell(pupil);
    let mut parts = Vec::new();
    if let Some(replaced) = cell.replaced {
        let words = entry_words(Some(replaced));
        parts.push(view! { <s aria-hidden="true">{words}</s> }.into_markup());
    }
    let is_unread = column.awaits_marking(pupil);
    let is_unapproved = column.awaits_approval(pupil);
    match cell.entry {
        Some(entry) => parts.push(mark(entry)),
        None if is_unread => {
            parts.push(view! { <span class="mark journal-unread">"?"</span> }.into_markup());
        }
        None if column.is_begun_by(pupil) => {
            parts.push(("…", unseen(t!("journal-begun"))).into_markup());
        }
        None if is_set => parts.push(unseen(t!("journal-blank"))),
        None => parts.push(("—", unseen(t!("journal-not-set"))).into_markup()),
    }
    if is_unread && cell.entry.is_some() {
        parts.push(sign("unread", t!("journal-unread")));
    } else if is_unread {
        parts.push(unseen(t!("journal-unread")));
    } else if is_unapproved {
        parts.push(unseen(t!("journal-unapproved")));
    }
    let mut works = column.works();
    if works.any(|marked| page.changed.contains(&(marked.work.id, pupil))) {
        parts.push(sign("changed", t!("journal-changed")));
    }
    view! {
        <a
            href=cell_address(column, pupil)
            id=format!("cell-{id}")
            class=is_unapproved.then_some("unapproved")
            data-stop=id.clone()
            data-cell=if is_set { "set" } else { "not-set" }
        >
            {parts}
        </a>
    }
    .into_markup()
}

fn unseen(words: String) -> Markup {
    view! { <span class="unseen">{words}</span> }.into_markup()
}

fn brought(journal: &Journal, layout: &Layout, pupil: PupilId) -> Markup {
    let mut marks = Vec::new();
    for column in &layout.brought {
        if let Some(entry) = column.cell(pupil).entry {
            let about = column_words(column, journal.class.zone);
            let address = cell_address(column, pupil);
            marks.push(view! { <a href=address title=about>{mark(entry)}</a> }.into_markup());
        }
    }
    let hidden = marks.len().saturating_sub(BROUGHT_SHOWN);
    let address = panel_address(journal, pupil);
    let more =
        (hidden > 0).then(|| view! { <a href=address data-panel>{format!("+{hidden}")}</a> });
    (more, marks.split_off(hidden)).into_markup()
}

/// Nothing for a topic that was not tried.
fn tile(share: Share) -> Markup {
    let Some(percent) = share.percent() else {
        return ().into_markup();
    };
    let class = match percent {
        _ if share.is_weak() => "journal-tile weak",
        EXCELLENT_SHARE.. => "journal-tile excellent",
        GOOD_SHARE.. => "journal-tile good",
        _ => "journal-tile",
    };
    let about = t!(
        "journal-share",
        earned = share.earned,
        possible = share.possible
    );
    view! { <span class=class title=about>{percent}</span> }.into_markup()
}

fn class_row(journal: &Journal, layout: &Layout) -> Markup {
    let gradebook = &journal.gradebook;
    let blank = || cell("", ().into_markup());
    let mean_in = |term| {
        let pupils = gradebook.present_pupils();
        let means = pupils.map(|pupil| journal.standing_in(term, pupil.id).mean);
        mean_words(means.sum()).into_markup()
    };
    let mut cells = Vec::new();
    if !layout.brought.is_empty() {
        cells.push(cell("first", ().into_markup()));
    }
    for group in &layout.groups {
        for (place, column) in group.columns.iter().enumerate() {
            let words = short_mean_words(gradebook.column_mean(column));
            cells.push(cell(group.class_at(place), words.into_markup()));
        }
    }
    for &term in &layout.terms {
        cells.push(cell("first", mean_in(term)));
        cells.push(blank());
    }
    cells.push(cell("first mean", mean_in(journal.span.term)));
    cells.push(blank());
    if layout.has_confirmed {
        cells.push(blank());
    }
    for (place, &topic) in journal.topics.topics.iter().enumerate() {
        let share = journal.topics.class_share(gradebook, topic);
        cells.push(cell(share_class(place), tile(share)));
    }
    view! {
        <tr>
            <th scope="row" class="name">{t!("journal-whole-class")}</th>
            {cells}
        </tr>
    }
    .into_markup()
}

fn short_mean_words(mean: Mean) -> String {
    match mean.tenths() {
        Some(tenths) => format!("{},{}", tenths / 10, tenths % 10),
        None => String::new(),
    }
}
