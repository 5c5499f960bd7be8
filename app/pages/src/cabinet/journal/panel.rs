//! One pupil beside the grid: how he is doing, and what can be done for him.

use gradebook::{Column, Journal};
use i18n::t;
use leptos::prelude::*;
use live::PupilId;

use super::{
    ShownPupil,
    board::{journal_address, panel_address},
    chart::chart,
    pupil_parts::{common_mistake, figures, retake_words, topic_bars},
    span::span_query,
    span_address,
    standing::scant_words,
};
use crate::{
    cabinet::{
        icon::{Icon, icon, icon_link},
        mistakes::revision_address,
        paths::{MakeUpPath, PupilReportPath, RevisionPath, TransferPath},
    },
    forms::{anchor, text},
    markup::{IntoMarkup, Markup},
};

const CHART_WIDTH: usize = 280;

pub(super) fn panel(journal: &Journal, shown: &ShownPupil) -> Markup {
    let pupil = &shown.pupil;
    let absences = journal.absences(pupil.id).count();
    let about = t!(
        "journal-panel-about",
        class = &journal.class.name,
        count = absences
    );
    view! {
        <section class="pupil-panel pane current" aria-labelledby="pupil_name" tabindex="-1" data-stop="panel">
            <div class="pupil-section">
                <div class="journal-dialog-head">
                    <h2 id="pupil_name">{pupil.name.clone()}</h2>
                    {tools(journal, pupil.id)}
                </div>
                {text("quiet", about)}
                {figures(journal, pupil.id)}
                {warning(journal, pupil.id)}
                {chart(journal, pupil.id, CHART_WIDTH)}
            </div>
            {topic_bars(journal, pupil.id)}
            {common_mistake(shown)}
            <div class="pupil-section pupil-actions">{actions(journal, shown)}</div>
        </section>
    }
    .into_markup()
}

fn warning(journal: &Journal, pupil: PupilId) -> Option<Markup> {
    let standing = journal.standing(pupil);
    let is_proposed = standing.confirmed.is_none() && standing.mean.marks > 0;
    let words = if standing.is_outdated {
        t!("journal-outdated")
    } else if is_proposed && standing.is_scant {
        scant_words(journal.span.term)
    } else {
        return None;
    };
    Some(text("caution", words))
}

/// The list's ends lead round to each other.
fn tools(journal: &Journal, pupil: PupilId) -> Vec<Markup> {
    let tool = |stop: &'static str, sign: Icon, words: String, address: String| {
        view! {
            <a class="journal-tool" href=address aria-label=words data-panel data-stop=stop>
                {icon(sign)}
            </a>
        }
        .into_markup()
    };
    let pupils = journal.pupils();
    let mut tools = Vec::new();
    if let Some(place) = pupils.iter().position(|listed| listed.id == pupil) {
        let ahead =
            |steps: usize| panel_address(journal, pupils[(place + steps) % pupils.len()].id);
        let previous = ahead(pupils.len() - 1);
        tools.push(tool("previous", Icon::UP, t!("journal-previous"), previous));
        tools.push(tool("next", Icon::DOWN, t!("journal-next"), ahead(1)));
    }
    let closed = journal_address(journal, journal.span);
    tools.push(tool("close", Icon::CROSS, t!("journal-close"), closed));
    tools
}

fn actions(journal: &Journal, shown: &ShownPupil) -> Vec<Markup> {
    let class = journal.class.id;
    let pupil = shown.pupil.id;
    let is_removed = shown.pupil.is_removed;
    let mut parts = Vec::new();
    if !is_removed && !journal.class.is_archived {
        parts.extend(make_ups(journal, pupil));
        if let Some(address) = revision(journal, shown) {
            let words = t!("journal-set-revision", count = 1);
            parts.push(icon_link("button", Icon::BOOK, words, address));
        }
    }
    let report = span_address(&PupilReportPath { class, pupil }, journal.span);
    parts.push(icon_link(
        "button",
        Icon::PRINTER,
        t!("journal-report"),
        report,
    ));
    if !is_removed {
        parts.push(anchor(
            t!("journal-transfer"),
            TransferPath { class, pupil },
        ));
    }
    parts
}

fn make_ups(journal: &Journal, pupil: PupilId) -> Vec<Markup> {
    let make_up = |words: String, column: &Column| {
        let work = column.original.work.id;
        let address = format!("{}?uchenik={pupil}", MakeUpPath { work });
        icon_link("button soft", Icon::SEND, words, address)
    };
    let mut parts = Vec::new();
    if let Some(retake) = journal.best_retake(pupil) {
        parts.push(retake_words(retake));
        parts.push(make_up(t!("journal-set-retake"), retake.column));
    }
    let missed = journal
        .absences(pupil)
        .filter(|column| column.can_be_made_up());
    if let Some(column) = missed.max_by_key(|column| column.weight()) {
        let title = &column.original.work.title;
        parts.push(text("", t!("journal-missed", title = title)));
        parts.push(make_up(t!("journal-set-catch-up"), column));
    }
    parts
}

/// Of his weakest topic, or else of his commonest mistake.
fn revision(journal: &Journal, shown: &ShownPupil) -> Option<String> {
    let class = journal.class.id;
    let pupil = shown.pupil.id;
    let mut topics = journal.topics.topics.iter();
    if topics.any(|&topic| journal.topics.share(pupil, topic).is_weak()) {
        let address = span_address(&RevisionPath { class }, journal.span);
        return Some(format!("{address}&uchenik={pupil}"));
    }
    let address = revision_address(class, &shown.mistake.as_ref()?.mistake, Some(pupil));
    Some(format!("{address}&{}", span_query(journal.span)))
}
