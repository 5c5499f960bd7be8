//! One cell: the choice of a mark, where the mark came from, and its history.

use gradebook::{Column, MarkChange, MarkedWork, Span};
use i18n::t;
use leptos::prelude::*;
use live::{Class, Pupil, PupilResult};

use super::{
    commands::CellCommand,
    journal_trail,
    paths::CellPath,
    words::{column_words, entry_words},
};
use crate::{
    Site,
    cabinet::{
        mark::mark,
        page,
        paths::{AnswersPath, MakeUpPath, PointsPath},
        shown_time,
    },
    forms::{ACTION, Form, action_of, anchor, content, link, row, text},
    markup::{IntoMarkup, Markup},
};

pub struct CellPage {
    pub class: Class,
    pub span: Span,
    pub column: Column,
    pub pupil: Pupil,
    /// This pupil's, the oldest first.
    pub changes: Vec<MarkChange>,
}

pub fn cell_page(site: &Site, cell: &CellPage) -> Markup {
    let column = &cell.column;
    let pupil = cell.pupil.id;
    let is_set = column.results(pupil).next().is_some();
    let path = CellPath {
        work: column.original.work.id,
        pupil,
    };
    let chooser = view! { <div class="journal-chooser">{chooser_buttons()}</div> };
    let chooser = Form::new(&path, vec![content(chooser.into_markup())]).without_key();
    let now = t!(
        "journal-cell-now",
        entry = entry_words(column.cell(pupil).entry)
    );
    let body = view! {
        <div class="journal-sheet">
            {is_set.then(|| (text("", now), chooser.render()))}
            <div class="journal-details" data-sheet>
                {text("quiet", column_words(column, cell.class.zone))}
                {sources(cell)}
                {history(cell)}
                {actions(cell, is_set)}
            </div>
        </div>
    };
    let trail = journal_trail(&cell.class, cell.span);
    page(site, &cell.pupil.name, trail, vec![body.into_markup()])
}

pub(super) fn chooser_buttons() -> Vec<Markup> {
    let button = |command: CellCommand| {
        let face = match command.entry() {
            Some(entry) => mark(entry),
            None => t!("journal-clear").into_markup(),
        };
        view! { <button name=ACTION value=action_of(&command)>{face}</button> }.into_markup()
    };
    CellCommand::ALL.into_iter().map(button).collect()
}

/// A line for the work and for each make-up that the pupil was set.
fn sources(cell: &CellPage) -> Markup {
    let mut lines = Vec::new();
    for marked in cell.column.works() {
        if let Some(result) = marked.results.of(cell.pupil.id)
            && !marked.work.state.tasks.is_empty()
        {
            lines.push(source(marked, result));
        }
    }
    lines.into_markup()
}

fn source(marked: &MarkedWork, result: &PupilResult) -> Markup {
    let work = marked.work.id;
    let pupil = result.pupil.id;
    let assignment = &marked.work.state.assignment;
    let name = match &assignment.brought_from {
        Some(class) => t!("journal-brought-answers", class = class),
        None if assignment.makes_up_for.is_some() => t!("journal-make-up-answers"),
        None => t!("journal-answers"),
    };
    let outcome = match result.points {
        Some(points) => t!(
            "journal-share",
            earned = points,
            possible = result.most_points
        ),
        None => t!("journal-no-answers"),
    };
    let is_by_scale = result.mark.is_some() && result.participation.mark.is_none();
    let waiting = if result.awaits_marking() {
        Some(t!("journal-to-marking"))
    } else {
        (is_by_scale && assignment.awaits_approval).then(|| t!("journal-to-approval"))
    };
    view! {
        <p class="journal-source">
            <span>
                {anchor(name, AnswersPath { work, pupil })}
                <small>{outcome}</small>
                {waiting.map(|words| anchor(words, PointsPath { work }))}
            </span>
            {marked.entry(pupil).map(mark)}
        </p>
    }
    .into_markup()
}

fn history(cell: &CellPage) -> Option<Markup> {
    let line = |change: &MarkChange| {
        let when = shown_time(change.at, cell.class.zone);
        let what = format!(
            "{} → {}",
            entry_words(change.was),
            entry_words(change.became)
        );
        view! { <li><span>{when}</span>" "<b>{what}</b></li> }.into_markup()
    };
    let lines: Vec<Markup> = cell.changes.iter().rev().map(line).collect();
    if lines.is_empty() {
        return None;
    }
    let list = view! {
        <p class="eyebrow">{t!("journal-history")}</p>
        <ul class="journal-history">{lines}</ul>
    };
    Some(list.into_markup())
}

fn actions(cell: &CellPage, is_set: bool) -> Vec<Markup> {
    let work = cell.column.original.work.id;
    let mut parts = Vec::new();
    if !is_set {
        parts.push(text("", t!("journal-problem-not-set")));
    }
    if cell.column.can_be_made_up() && !cell.class.is_archived && !cell.pupil.is_removed {
        let make_up = format!("{}?uchenik={}", MakeUpPath { work }, cell.pupil.id);
        let words = if is_set {
            t!("journal-make-up")
        } else {
            t!("journal-set-again")
        };
        parts.push(row(vec![link(words, make_up)]));
    }
    parts
}
