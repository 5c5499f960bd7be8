//! The addresses and fields of the page of points.

use std::collections::BTreeMap;

use axum_extra::routing::TypedPath;
use gradebook::{Filling, Slot};
use i18n::t;
use live::{Participation, PupilId, WorkId, WorkState};
use serde::{Deserialize, Serialize};

use crate::forms::{Command, PostedFields};

/// Takes the cells that a script has changed, and answers with a [`super::SheetUpdate`].
#[derive(Clone, Copy, TypedPath, Deserialize)]
#[typed_path("/kabinet/rabota/{work}/bally/vvod")]
pub struct EntryPath {
    pub work: WorkId,
}

/// The key, as a piece of the page.
#[derive(Clone, Copy, TypedPath, Deserialize)]
#[typed_path("/kabinet/rabota/{work}/bally/otvety")]
pub struct KeyPath {
    pub work: WorkId,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(default)]
pub struct PointsQuery {
    /// Which part of a long list, from 0.
    #[serde(deserialize_with = "live::from_text")]
    pub chast: usize,
    /// Whose key to show: a variant's on paper, and a pupil's in work at desks.
    #[serde(deserialize_with = "live::from_text")]
    pub variant: u8,
    #[serde(deserialize_with = "live::from_text")]
    pub uchenik: i64,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PointsAction {
    Approve,
    WithdrawApproval,
    OpenKeys,
    WithholdKeys,
    #[serde(other)]
    Save,
}

impl Command for PointsAction {}

#[derive(Deserialize)]
pub struct PointsForm {
    pub action: PointsAction,
    #[serde(flatten)]
    pub fields: PostedFields,
}

/// Its field is named as in `17.3`, `17.variant` or `17.mark`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct CellName {
    pub pupil: PupilId,
    pub slot: Slot,
}

impl CellName {
    pub fn field(self) -> String {
        let pupil = self.pupil;
        match self.slot {
            Slot::Variant => format!("{pupil}.variant"),
            Slot::Task(task) => format!("{pupil}.{task}"),
            Slot::Mark => format!("{pupil}.mark"),
        }
    }

    fn of_field(field: &str) -> Option<Self> {
        let (pupil, slot) = field.split_once('.')?;
        let slot = match slot {
            "variant" => Slot::Variant,
            "mark" => Slot::Mark,
            task => Slot::Task(task.parse().ok()?),
        };
        let pupil = pupil.parse().ok()?;
        Some(Self { pupil, slot })
    }
}

/// A plain form sends every cell. So it also sends each row as it was shown, and only what differs
/// is saved: a stale tab then leaves alone what another has entered.
pub(super) struct ShownRow {
    pub(super) field: String,
    pub(super) value: String,
}

const BETWEEN_CELLS: &str = "_";

impl ShownRow {
    pub(super) fn new(work: &WorkState, participation: &Participation) -> Self {
        let slots = Slot::all(work).into_iter();
        let cells: Vec<String> = slots
            .map(|slot| cell_text(slot.filling(participation)))
            .collect();
        Self {
            field: Self::field_of(participation.pupil),
            value: cells.join(BETWEEN_CELLS),
        }
    }

    fn field_of(pupil: PupilId) -> String {
        format!("{pupil}.shown")
    }
}

impl PointsForm {
    /// What was typed in the cells that have changed, row by row and from the left.
    pub fn changed_cells(&self, work: &WorkState) -> BTreeMap<CellName, &str> {
        let slots = Slot::all(work);
        let shown = |name: CellName| {
            let row = self.fields.get(&ShownRow::field_of(name.pupil))?;
            let place = slots.iter().position(|&slot| slot == name.slot)?;
            row.split(BETWEEN_CELLS).nth(place)
        };
        let mut cells = BTreeMap::new();
        for (field, typed) in &self.fields {
            if let Some(name) = CellName::of_field(field)
                && shown(name) != Some(typed.trim())
            {
                cells.insert(name, typed.trim());
            }
        }
        cells
    }
}

pub(super) fn cell_text(filling: Filling) -> String {
    match filling {
        Filling::Blank => String::new(),
        Filling::Number(number) => number.to_string(),
        Filling::Absent => t!("mark-absent"),
    }
}

/// In a task's cell, `worth` is what a plus stands for. `None` for what makes no sense.
pub fn read_cell(typed: &str, worth: Option<u8>) -> Option<Filling> {
    match typed {
        "" => Some(Filling::Blank),
        "+" => worth.map(Filling::Number),
        "-" | "−" => worth.and(Some(Filling::Number(0))),
        _ if typed.to_lowercase() == t!("mark-absent") => Some(Filling::Absent),
        _ => typed.parse().ok().map(Filling::Number),
    }
}
