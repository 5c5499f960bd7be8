//! The keys of the figures about the 36 rolls.

use crate::{
    model::{FigureKind, LabelledEvent},
    reading::{Field, Fields},
};

/// The event under `key`, and the key `label`.
pub(super) fn labelled_event(fields: &Fields, key: &'static str) -> Option<LabelledEvent> {
    let event = fields.parsed(key);
    let label = fields.string("label");
    Some(LabelledEvent {
        event: event?,
        label: label?,
    })
}

pub(super) fn mean_roll(_: &Fields) -> Option<FigureKind> {
    Some(FigureKind::MeanRoll)
}

pub(super) fn roll_grid(fields: &Fields) -> Option<FigureKind> {
    let is_blank = fields.flag("blank");
    let events = fields.required("events")?.each(grid_event)?;
    Some(FigureKind::RollGrid { events, is_blank })
}

fn grid_event(item: &Field) -> Option<LabelledEvent> {
    let fields = item.table()?;
    labelled_event(&fields, "rule")
}

pub(super) fn dice_experiment(fields: &Fields) -> Option<FigureKind> {
    let has_event = fields.optional("event").is_some();
    let has_label = fields.optional("label").is_some();
    let event = if has_event || has_label {
        Some(labelled_event(fields, "event")?)
    } else {
        None
    };
    Some(FigureKind::DiceExperiment { event })
}
