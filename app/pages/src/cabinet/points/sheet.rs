//! What is stored of a work's points, and the pieces of the page that change with it.

use std::collections::{BTreeMap, HashSet};

use gradebook::{BadFilling, MarkedWork, RowState, Slot};
use i18n::t;
use leptos::prelude::*;
use live::{Attempt, Class, PupilId, PupilResult, TaskResult, WorkState};
use serde::Serialize;

use super::{CellName, approval, commands::cell_text, table, written};
use crate::markup::{IntoMarkup, Markup};

/// So many rows of the most tasks still fit in one request.
pub(super) const ROWS_IN_A_PART: usize = 50;

pub struct Sheet {
    pub class: Class,
    pub marked: MarkedWork,
    pub attempts: Vec<Attempt>,
    /// Those who have been set a catch-up or a retake of it.
    pub making_up: HashSet<PupilId>,
    /// Which part of a long list is shown, from 0.
    pub part: usize,
}

/// A cell that was not saved.
pub struct RefusedCell {
    pub name: CellName,
    pub typed: String,
    pub cause: BadFilling,
}

impl Sheet {
    pub(super) fn state(&self) -> &WorkState {
        &self.marked.work.state
    }

    /// Everyone who is still in the class and has something to do.
    pub(super) fn pupils(&self) -> impl Iterator<Item = &PupilResult> {
        let results = self.marked.results.listed();
        results.filter(|result| result.most_points > 0)
    }

    pub(super) fn rows(&self) -> impl Iterator<Item = &PupilResult> {
        let first = self.part.saturating_mul(ROWS_IN_A_PART);
        self.pupils().skip(first).take(ROWS_IN_A_PART)
    }

    pub(super) fn count_rows(&self, state: RowState) -> usize {
        let states = self.pupils().map(|row| RowState::of(self.state(), row));
        states.filter(|&found| found == state).count()
    }

    pub fn has_answers(&self, result: &PupilResult) -> bool {
        let author = result.participation.author();
        result.participation.started.is_some()
            || self.attempts.iter().any(|attempt| attempt.pupil == author)
    }

    /// As in «Ли Анна, задача 3».
    pub(super) fn cell_title(result: &PupilResult, slot: Slot) -> String {
        let name = &result.pupil.name;
        match slot {
            Slot::Variant => t!("points-cell-variant", name = name),
            Slot::Task(task) => t!("points-cell-task", name = name, number = task + 1),
            Slot::Mark => t!("points-cell-mark", name = name),
        }
    }

    pub(super) fn complaint(&self, refused: &RefusedCell) -> String {
        let slot = refused.name.slot;
        let Some(result) = self.marked.results.of(refused.name.pupil) else {
            return t!("points-no-cell");
        };
        let Some(range) = slot.range(self.state(), result) else {
            return t!("points-no-cell");
        };
        if refused.cause == BadFilling::WasPresent {
            return t!("points-was-present", name = &result.pupil.name);
        }
        let cell = Self::cell_title(result, slot);
        let rule = t!("points-range", least = *range.start(), most = *range.end());
        format!("{cell}: {rule}")
    }
}

/// What the desk gave for a task, which an empty cell shows faintly.
pub(super) fn desk_points(result: &PupilResult, slot: Slot) -> String {
    let Slot::Task(task) = slot else {
        return String::new();
    };
    match result.tasks[task] {
        TaskResult::Right { .. } | TaskResult::Wrong { .. } => result.points_for(task).to_string(),
        TaskResult::Unmarked => "?".into(),
        _ => String::new(),
    }
}

/// A piece of the page that a script replaces after each entry.
#[derive(Clone, Copy)]
pub(super) enum Piece<'a> {
    Progress,
    Total(&'a PupilResult),
    Mark(&'a PupilResult),
    Success(usize),
    MeanMark,
    Unread(usize),
    Tally,
    Absent,
}

impl Piece<'_> {
    fn name(self) -> String {
        match self {
            Self::Progress => "progress".into(),
            Self::Total(result) => format!("total-{}", result.pupil.id),
            Self::Mark(result) => format!("mark-{}", result.pupil.id),
            Self::Success(task) => format!("success-{task}"),
            Self::MeanMark => "mean".into(),
            Self::Unread(task) => format!("unread-{task}"),
            Self::Tally => "tally".into(),
            Self::Absent => "absent".into(),
        }
    }

    fn content(self, sheet: &Sheet) -> Markup {
        match self {
            Self::Progress => table::progress(sheet),
            Self::Total(result) => table::total(result),
            Self::Mark(result) => table::row_mark(sheet, result),
            Self::Success(task) => table::success(sheet, task),
            Self::MeanMark => table::mean_mark(sheet),
            Self::Unread(task) => written::unread(sheet, task),
            Self::Tally => approval::tally(sheet),
            Self::Absent => approval::absent(sheet),
        }
    }

    pub(super) fn render(self, sheet: &Sheet) -> Markup {
        view! { <div data-piece=self.name()>{self.content(sheet)}</div> }.into_markup()
    }
}

/// The page as it now should be, for its script.
#[derive(Default, Serialize)]
pub struct SheetUpdate {
    cells: BTreeMap<String, CellUpdate>,
    pieces: BTreeMap<String, String>,
    complaints: Vec<String>,
}

#[derive(Serialize)]
struct CellUpdate {
    value: String,
    placeholder: String,
}

impl SheetUpdate {
    pub fn new(sheet: &Sheet, refused: &[RefusedCell]) -> Self {
        let mut update = Self::default();
        let mut pieces = vec![
            Piece::Progress,
            Piece::MeanMark,
            Piece::Tally,
            Piece::Absent,
        ];
        for (task, spec) in sheet.state().tasks.iter().enumerate() {
            pieces.push(Piece::Success(task));
            if spec.is_written() {
                pieces.push(Piece::Unread(task));
            }
        }
        for result in sheet.rows() {
            pieces.extend([Piece::Total(result), Piece::Mark(result)]);
            for slot in Slot::all(sheet.state()) {
                let pupil = result.pupil.id;
                let cell = CellUpdate {
                    value: cell_text(slot.filling(&result.participation)),
                    placeholder: desk_points(result, slot),
                };
                update.cells.insert(CellName { pupil, slot }.field(), cell);
            }
        }
        for piece in pieces {
            let html = piece.content(sheet).to_html();
            update.pieces.insert(piece.name(), html);
        }
        update.complaints = refused.iter().map(|cell| sheet.complaint(cell)).collect();
        update
    }
}
