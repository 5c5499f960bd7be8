//! The page on which a teacher enters paper results and marks written answers.

mod approval;
mod commands;
mod key;
mod sheet;
mod table;
mod written;

use gradebook::{Span, variants};
use i18n::t;
use leptos::prelude::*;
use live::{NumberedTask, WorkId};

pub use approval::KeyRisk;
pub use commands::{
    CellName, EntryPath, KeyPath, PointsAction, PointsForm, PointsQuery, read_cell,
};
pub use key::{KeyOwner, SheetKey, key_list};
use sheet::{Piece, ROWS_IN_A_PART};
pub use sheet::{RefusedCell, Sheet, SheetUpdate};

use super::{
    icon::{Icon, icon_link},
    journal::span_address,
    paths::{JournalPath, MistakesPath, PointsPath},
    shown_date, trail_links, wide_page, work_trail,
};
use crate::{
    Site,
    forms::{ACTION, action_of, text},
    markup::{IntoMarkup, Markup},
};

pub struct PointsPage {
    pub sheet: Sheet,
    pub teachers_tasks: Vec<NumberedTask>,
    /// At desks there is none until a row is chosen.
    pub key: Option<SheetKey>,
    pub risks: Vec<KeyRisk>,
    pub refused: Vec<RefusedCell>,
    /// The term that the work is in.
    pub span: Span,
}

pub fn points(site: &Site, page: &PointsPage) -> Markup {
    let sheet = &page.sheet;
    let work = sheet.marked.work.id;
    let mut marking = vec![parts_of_list(sheet)];
    for refused in &page.refused {
        marking.push(text("reply wrong", sheet.complaint(refused)));
    }
    for task in &page.teachers_tasks {
        let answers = written::written_task(sheet, task, &page.refused);
        marking.extend(answers.map(|answers| cells_form(sheet, answers)));
    }
    marking.push(cells_form(sheet, table::table(sheet, &page.refused)));
    marking.push(legend(sheet));
    let body = view! {
        <div
            class="points-page"
            data-script="points"
            data-entry=format!("{}?chast={}", EntryPath { work }, sheet.part)
            data-absent=t!("mark-absent")
            data-range=t!("points-range", least = "{least}", most = "{most}")
            data-too-wide=t!("points-paste-too-wide")
            data-too-long=t!("points-paste-too-long")
            data-no-pupil=t!("points-no-pupil", name = "{name}")
        >
            <div class="points-main">{status_bar(sheet)}{marking}</div>
            <p class="points-complaint" role="alert"></p>
            <div class="points-side">
                {key_pane(page)}
                {approval::marks_pane(sheet)}
            </div>
            {approval::solutions_pane(page).into_markup()}
        </div>
    };
    let trail = trail_links(work_trail(&sheet.class, &sheet.marked.work));
    wide_page(site, vec![trail, heading(page), body.into_markup()])
}

fn heading(page: &PointsPage) -> Markup {
    let class = &page.sheet.class;
    let work = &page.sheet.marked.work;
    let date = shown_date(work.created, class.zone);
    let journal = span_address(&JournalPath { class: class.id }, page.span);
    let mistakes = span_address(&MistakesPath { class: class.id }, page.span);
    view! {
        <header class="page-head">
            <div>
                <p class="eyebrow">{t!("points-eyebrow", class = &class.name, date = date)}</p>
                <h1>{work.title.clone()}</h1>
            </div>
            <div class="actions">
                {icon_link("button", Icon::SEARCH, t!("mistakes-title"), mistakes)}
                {icon_link("button", Icon::TABLE, t!("points-to-journal"), journal)}
            </div>
        </header>
    }
    .into_markup()
}

/// With a script each cell saves itself, and the button is hidden.
fn cells_form(sheet: &Sheet, cells: Markup) -> Markup {
    let work = sheet.marked.work.id;
    view! {
        <form class="cells-form" method="post" action=part_address(sheet.part, work)>
            {cells}
            <button class="button soft" name=ACTION value=action_of(&PointsAction::Save)>
                {t!("points-save")}
            </button>
        </form>
    }
    .into_markup()
}

fn part_address(part: usize, work: WorkId) -> String {
    format!("{}?chast={part}", PointsPath { work })
}

/// Links to the parts of a list that is too long for one page.
fn parts_of_list(sheet: &Sheet) -> Markup {
    let count = sheet.pupils().count();
    if count <= ROWS_IN_A_PART {
        return ().into_markup();
    }
    let link = |part: usize| {
        let first = part * ROWS_IN_A_PART + 1;
        let last = count.min(first + ROWS_IN_A_PART - 1);
        let address = part_address(part, sheet.marked.work.id);
        tab(format!("{first}–{last}"), address, part == sheet.part)
    };
    let links = (0..count.div_ceil(ROWS_IN_A_PART)).map(link).collect();
    tabs(t!("points-parts"), links)
}

pub(super) fn tab(words: String, address: String, is_current: bool) -> Markup {
    view! { <a href=address aria-current=is_current.then_some("page")>{words}</a> }.into_markup()
}

pub(super) fn tabs(name: String, links: Vec<Markup>) -> Markup {
    view! { <nav class="segmented" aria-label=name>{links}</nav> }.into_markup()
}

fn status_bar(sheet: &Sheet) -> Markup {
    let saving = view! {
        <p
            class="points-saving"
            role="status"
            data-saved=t!("points-saved")
            data-saving=t!("points-saving")
            data-offline=t!("points-offline")
            data-signed-out=t!("points-signed-out")
            data-gone=t!("points-gone")
            data-archived=t!("today-archived")
        ></p>
    };
    view! {
        <div class="points-bar">
            {Piece::Progress.render(sheet)}
            {saving.into_markup()}
            <input type="search" aria-label=t!("points-find") placeholder=t!("points-find") />
            <p class="points-answer" data-words=t!("marking-key")></p>
            <button type="button" class="button" data-mark-absent=t!("points-choose-row")>{t!("points-mark-absent")}</button>
        </div>
    }
    .into_markup()
}

fn legend(sheet: &Sheet) -> Markup {
    let line =
        |key: String, words: String| view! { <li><kbd>{key}</kbd>{words}</li> }.into_markup();
    let lines = vec![
        line("+".into(), t!("points-key-full")),
        line("−".into(), t!("points-key-zero")),
        line(t!("mark-absent"), t!("points-key-absent")),
        line("Enter".into(), t!("points-key-next")),
        line("/".into(), t!("points-key-find")),
        line("Ctrl+Z".into(), t!("points-key-undo")),
        line("Ctrl+V".into(), t!("points-key-paste")),
    ];
    let mut notes = Vec::new();
    if sheet.state().is_at_desks() {
        notes.push(text("notes", t!("points-desk-note")));
    }
    if sheet
        .rows()
        .any(|row| row.participation.paper_points.is_some())
    {
        notes.push(text("notes", t!("points-bare-note")));
    }
    view! { <ul class="points-legend">{lines}</ul>{notes} }.into_markup()
}

fn key_pane(page: &PointsPage) -> Markup {
    let sheet = &page.sheet;
    let work = sheet.marked.work.id;
    let state = sheet.state();
    let list = match &page.key {
        Some(key) => key_list(key),
        None => text("notes", t!("points-key-choose")),
    };
    let owner = if state.is_at_desks() {
        "uchenik"
    } else {
        "variant"
    };
    let address = format!("{}?{owner}=", KeyPath { work });
    let mut parts = vec![
        view! { <div data-key=address data-no-variant=t!("points-key-no-variant")>{list}</div> }
            .into_markup(),
    ];
    if let Some(KeyOwner::Variant(shown)) = page.key.as_ref().map(|key| &key.owner)
        && variants(state) > 1
    {
        let link = |variant: u8| {
            let address = format!("{}&variant={variant}", part_address(sheet.part, work));
            tab(variant.to_string(), address, variant == *shown)
        };
        let links = (1..=variants(state)).map(link).collect();
        parts.push(tabs(t!("points-key-variants"), links));
    }
    approval::pane("points-key", t!("points-key"), parts)
}
