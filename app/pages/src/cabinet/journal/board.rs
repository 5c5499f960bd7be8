//! The journal's page: the conclusion, the grid, its legend and a pupil's panel.

use std::collections::HashSet;

use gradebook::{Entry, Journal, SchoolYear, Span, WeakTopic};
use i18n::t;
use leptos::prelude::*;
use live::{Class, PupilId, WorkId};

use super::{
    ShownPupil,
    cell::chooser_buttons,
    grid::grid,
    panel::panel,
    span_address, span_title,
    standing::{scant_words, sign},
    toolbar::toolbar,
    words::term_kind,
};
use crate::{
    Site,
    cabinet::{
        icon::{Icon, icon},
        mark::mark,
        paths::{CabinetPath, ClassPath, JournalPath, MistakesPath, NewDraftPath, RevisionPath},
        topic_drawing::topic_drawing,
        wide_page,
    },
    forms::{anchor, link},
    markup::{IntoMarkup, Markup},
};

pub struct JournalPage {
    pub journal: Journal,
    /// The teacher's, to switch between.
    pub classes: Vec<Class>,
    /// Those with works, and the present one; the latest first.
    pub years: Vec<SchoolYear>,
    pub present: Span,
    /// No term was asked for, and the present one is empty, so an earlier one is shown.
    pub is_fallback: bool,
    /// The last term with works before the one shown, if that one is empty.
    pub earlier: Option<Span>,
    /// The works and pupils whose marks have a history.
    pub changed: HashSet<(WorkId, PupilId)>,
    pub panel: Option<ShownPupil>,
}

pub fn journal_page(site: &Site, page: &JournalPage) -> Markup {
    let journal = &page.journal;
    let address = journal_address(journal, journal.span);
    let body = view! {
        <div class="journal" data-script="journal" data-address=address>
            {toolbar(page)}
            {page.is_fallback.then(|| fallback_note(page))}
            {board(site, page)}
            {overlays()}
        </div>
    };
    wide_page(site, vec![body.into_markup()])
}

pub(super) fn journal_address(journal: &Journal, span: Span) -> String {
    let class = journal.class.id;
    span_address(&JournalPath { class }, span)
}

pub(super) fn panel_address(journal: &Journal, pupil: PupilId) -> String {
    format!("{}&uchenik={pupil}", journal_address(journal, journal.span))
}

fn fallback_note(page: &JournalPage) -> Markup {
    let journal = &page.journal;
    let words = t!(
        "journal-fallback",
        present = span_title(page.present),
        shown = span_title(journal.span)
    );
    let onwards = t!("journal-to-present", term = term_kind(page.present.term));
    let onwards = anchor(onwards, journal_address(journal, page.present));
    view! { <p class="journal-note">{words}" "{onwards}</p> }.into_markup()
}

/// What the script replaces after each change.
fn board(site: &Site, page: &JournalPage) -> Markup {
    let journal = &page.journal;
    let has_rows = !journal.pupils().is_empty();
    let panel = page.panel.as_ref().map(|shown| panel(journal, shown));
    view! {
        <div class="journal-board" data-board>
            <div class="journal-main">
                {conclusion(site, page)}
                {has_rows.then(|| grid(site, page))}
                {(has_rows && !journal.is_empty()).then(|| legend(journal))}
            </div>
            {panel}
        </div>
    }
    .into_markup()
}

fn conclusion(site: &Site, page: &JournalPage) -> Markup {
    let journal = &page.journal;
    let class = journal.class.id;
    if journal.pupils().is_empty() {
        let action = link(t!("journal-add-pupils"), ClassPath { class });
        let advice = t!("journal-no-pupils-advice").into_markup();
        return banner(None, t!("journal-no-pupils"), advice, Some(action));
    }
    if journal.is_empty() {
        return empty_banner(page);
    }
    let mistakes = span_address(&MistakesPath { class }, journal.span);
    let mistakes = anchor(t!("journal-mistakes"), mistakes);
    match journal.topics.weakest(&journal.gradebook) {
        Some(weak) => weak_banner(site, journal, weak, mistakes),
        None if journal.topics.topics.is_empty() => ().into_markup(),
        None => {
            let advice = (t!("journal-no-weak-advice") + " ", mistakes).into_markup();
            banner(None, t!("journal-no-weak"), advice, None)
        }
    }
}

fn empty_banner(page: &JournalPage) -> Markup {
    let journal = &page.journal;
    let heading = t!("journal-empty", term = term_kind(journal.span.term));
    let action = match page.earlier {
        Some(span) => {
            let words = t!("journal-to-earlier", span = span_title(span));
            Some(link(words, journal_address(journal, span)))
        }
        None if journal.class.is_archived => None,
        None => Some(link(t!("journal-make-work"), NewDraftPath)),
    };
    let advice = t!("journal-empty-advice").into_markup();
    banner(None, heading, advice, action)
}

fn weak_banner(site: &Site, journal: &Journal, weak: WeakTopic, mistakes: Markup) -> Markup {
    let class = journal.class.id;
    let revision = span_address(&RevisionPath { class }, journal.span);
    let revision = format!("{revision}&tema={}", weak.topic.name());
    let words = t!("journal-set-revision", count = weak.pupils);
    let action = view! { <a class="button soft" href=revision>{words}</a> };
    let count = t!("journal-weak-pupils", count = weak.pupils);
    banner(
        Some(topic_drawing(site, weak.topic)),
        t!("journal-weakest", topic = weak.topic.title()),
        (count + " ", mistakes).into_markup(),
        (!journal.class.is_archived).then(|| action.into_markup()),
    )
}

fn banner(
    drawing: Option<Markup>,
    heading: String,
    advice: Markup,
    action: Option<Markup>,
) -> Markup {
    view! {
        <div class="journal-conclusion pane">
            {drawing}
            <p>
                <b>{heading}</b>
                {advice}
            </p>
            {action}
        </div>
    }
    .into_markup()
}

fn legend(journal: &Journal) -> Markup {
    let item = |sample: Markup, meaning: String| {
        view! { <li><span class="journal-sample" aria-hidden="true">{sample}</span>{meaning}</li> }
            .into_markup()
    };
    let signed = |class| (mark(Entry::Mark(4)), sign(class, String::new())).into_markup();
    let mut items = Vec::new();
    if !journal.is_year() {
        let unapproved = view! { <span class="unapproved">{mark(Entry::Mark(4))}</span> };
        let unread = view! { <span class="mark journal-unread">"?"</span> };
        items.push(item(mark(Entry::Absent), t!("journal-absence")));
        items.push(item(unapproved.into_markup(), t!("journal-unapproved")));
        items.push(item(unread.into_markup(), t!("journal-unread")));
        items.push(item("…".into_markup(), t!("journal-begun")));
        items.push(item(signed("changed"), t!("journal-changed")));
        items.push(item("—".into_markup(), t!("journal-not-set")));
    }
    let scant = scant_words(journal.span.term);
    items.push(item(signed("scant"), scant));
    items.push(item(signed("outdated"), t!("journal-outdated")));
    let notes = if journal.is_year() {
        view! { <p>{t!("journal-year-note")}</p> }.into_markup()
    } else {
        view! {
            <p>{t!("journal-kinds-note")}</p>
            <p class="journal-keys">{t!("journal-keys")}</p>
        }
        .into_markup()
    };
    view! { <div class="journal-legend"><ul>{items}</ul>{notes}</div> }.into_markup()
}

/// What the script opens over the grid, and where it tells of saving.
fn overlays() -> Markup {
    view! {
        <dialog class="journal-popup" data-cell-popup aria-labelledby="journal_popup_title">
            {dialog_head("journal_popup_title")}
            <div class="journal-chooser">{chooser_buttons()}</div>
            <div data-content></div>
        </dialog>
        <dialog class="modal" data-sheet-dialog aria-labelledby="journal_dialog_title">
            {dialog_head("journal_dialog_title")}
            <div data-content></div>
        </dialog>
        <div class="journal-messages">
            <p class="journal-saved" role="status" data-saved=t!("journal-saved")></p>
            <div role="alert">
                <p class="reply wrong" data-trouble="unreachable" hidden>{t!("journal-unreachable")}</p>
                <p class="reply wrong" data-trouble="stale" hidden>{t!("journal-stale")}</p>
                <p class="reply wrong" data-trouble="signed-out" hidden>
                    {t!("journal-signed-out")}" "
                    <a href=CabinetPath.to_string() target="_blank">{t!("journal-sign-in")}</a>
                </p>
                <div class="reply wrong" data-refusals hidden>
                    <ul></ul>
                    <button type="button" class="button">{t!("journal-understood")}</button>
                </div>
            </div>
        </div>
    }
    .into_markup()
}

fn dialog_head(title_id: &'static str) -> Markup {
    view! {
        <div class="journal-dialog-head">
            <h2 id=title_id></h2>
            <button type="button" class="journal-tool" data-close aria-label=t!("journal-close")>
                {icon(Icon::CROSS)}
            </button>
        </div>
    }
    .into_markup()
}
