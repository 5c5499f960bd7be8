//! A draft as a sheet of paper. It carries, as JSON, all that the script must know of the draft.

use book::paths;
use drafts::{Draft, MarkRange, Removed, Source};
use gradebook::Entry;
use i18n::t;
use leptos::prelude::*;
use live::DraftId;
use serde::{Deserialize, Serialize};

use super::{controls::worded_button, sheet_head::head, sheet_task::task_row};
use crate::{
    Site,
    cabinet::{
        icon::Icon,
        mark::mark,
        paths::{
            DraftPath, NewDraftPath, PrintDraftPath, PrintGuestDraftPath, SetDraftPath,
            ShowDraftPath, ShowGuestDraftPath,
        },
    },
    forms::text,
    markup::{IntoMarkup, Markup},
};

/// Which draft of the account, and as of which save.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Stored {
    pub id: DraftId,
    pub revision: u32,
}

#[derive(Clone, Copy)]
pub enum Keeper {
    Browser,
    /// `None` until there is something to store.
    Account(Option<Stored>),
}

pub struct Sheet {
    pub draft: Draft,
    pub keeper: Keeper,
    /// The place of the teacher's own task whose editor is open.
    pub editing: Option<usize>,
    /// By the edits that led to this sheet.
    pub removed: Vec<Removed>,
    /// Why one of those edits was refused.
    pub complaint: Option<String>,
}

#[derive(Serialize)]
struct State<'a> {
    draft: &'a Draft,
    stored: Option<Stored>,
    is_empty: bool,
    removed: &'a [Removed],
    complaint: &'a Option<String>,
    /// Why it cannot be set, printed or shown yet.
    obstacle: Option<String>,
    addresses: Addresses,
}

#[derive(Default, Serialize)]
struct Addresses {
    open: String,
    set: String,
    print: String,
    show: String,
}

impl Sheet {
    pub fn new(draft: Draft, keeper: Keeper) -> Self {
        Self {
            draft,
            keeper,
            editing: None,
            removed: Vec::new(),
            complaint: None,
        }
    }

    fn state(&self) -> String {
        let state = State {
            draft: &self.draft,
            stored: match self.keeper {
                Keeper::Browser => None,
                Keeper::Account(stored) => stored,
            },
            is_empty: self.draft.is_empty(),
            removed: &self.removed,
            complaint: &self.complaint,
            obstacle: self.obstacle(),
            addresses: self.keeper.addresses(),
        };
        serde_json::to_string(&state).expect("a sheet holds only text and numbers")
    }

    fn obstacle(&self) -> Option<String> {
        if self.draft.tasks.is_empty() {
            return Some(t!("builder-add-first"));
        }
        self.draft.faults().first().map(|fault| fault.words())
    }
}

impl Keeper {
    fn addresses(self) -> Addresses {
        match self {
            Self::Browser => Addresses {
                open: paths::BANK.into(),
                set: paths::CABINET.into(),
                print: PrintGuestDraftPath.to_string(),
                show: ShowGuestDraftPath.to_string(),
            },
            Self::Account(None) => Addresses {
                open: NewDraftPath.to_string(),
                ..Addresses::default()
            },
            Self::Account(Some(Stored { id: draft, .. })) => Addresses {
                open: DraftPath { draft }.to_string(),
                set: SetDraftPath { draft }.to_string(),
                print: PrintDraftPath { draft }.to_string(),
                show: ShowDraftPath { draft }.to_string(),
            },
        }
    }
}

/// The script lays a new sheet over the old one part by part, so what comes and goes stands last.
pub fn sheet(site: &Site, sheet: &Sheet) -> Markup {
    let draft = &sheet.draft;
    let mut rows = Vec::new();
    for (place, task) in draft.tasks.iter().enumerate() {
        rows.push(task_row(site, task, place, sheet.editing == Some(place)));
    }
    let has_tasks = !draft.tasks.is_empty();
    let write = t!("builder-write-own");
    view! {
        <div class="draft-paper" data-state=sheet.state()>
            {head(draft)}
            <ol class="draft-tasks">{rows}</ol>
            <div class="draft-end">
                <p class="draft-empty" hidden=has_tasks>{t!("builder-empty")}</p>
                {worded_button("draft-write", "write", Some(Icon::PENCIL), write)}
                {own_numbers_note(draft)}
            </div>
            {scale(draft)}
        </div>
    }
    .into_markup()
}

fn own_numbers_note(draft: &Draft) -> Option<Markup> {
    let mut sources = draft.tasks.iter().map(|task| &task.source);
    let is_needed =
        sources.any(|source| matches!(source, Source::Bank(task) if task.has_own_numbers));
    is_needed.then(|| text("draft-note", t!("builder-own-numbers-note")))
}

fn scale(draft: &Draft) -> Option<Markup> {
    if draft.tasks.is_empty() {
        return None;
    }
    let ranges = draft.scale();
    let shown: Vec<Markup> = ranges.iter().map(shown_range).collect();
    let total = draft.most_points();
    let fields: Vec<Markup> = ranges
        .iter()
        .map(|range| range_field(range, total))
        .collect();
    let scale = view! {
        <details class="draft-scale">
            <summary>
                <span>{t!("builder-marks")}</span>
                {shown}
                <span class="draft-change">{t!("builder-change")}</span>
            </summary>
            <div class="draft-least">{fields}</div>
            <p class="draft-note">{t!("builder-scale-note")}</p>
        </details>
    };
    Some(scale.into_markup())
}

fn shown_range(range: &MarkRange) -> Markup {
    let least = *range.points.start();
    let most = *range.points.end();
    let words = if range.points.is_empty() {
        t!("builder-no-points")
    } else if least == most {
        t!("builder-points-short", points = least)
    } else {
        t!("builder-points-short", points = format!("{least}–{most}"))
    };
    view! { <span class="draft-range">{mark(Entry::Mark(range.mark))} " " {words}</span> }
        .into_markup()
}

fn range_field(range: &MarkRange, total: u32) -> Markup {
    view! {
        <label class="select">
            <span>{t!("builder-least-points", mark = range.mark)}</span>
            <input
                type="number"
                min="1"
                max=total.to_string()
                value=range.points.start().to_string()
                data-edit="scale"
                data-mark=range.mark.to_string()
            />
        </label>
    }
    .into_markup()
}
