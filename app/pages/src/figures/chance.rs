//! The figures about the 36 rolls.

use book::LabelledEvent;
use i18n::t;
use leptos::prelude::*;
use nardy::{Dice, Event};
use widgets::chance::{DiceExperiment, MeanRoll, RollGrid};

use super::FigureView;

pub(super) fn mean_roll() -> FigureView {
    FigureView::new("halves", view! { <MeanRoll /> })
}

pub(super) fn roll_grid(events: &[LabelledEvent], is_blank: bool) -> FigureView {
    let labels: Vec<String> = events.iter().map(|item| item.label.clone()).collect();
    let events: Vec<Vec<u8>> = events.iter().map(|item| outcomes_of(item.event)).collect();
    FigureView::new("halves", view! { <RollGrid events labels is_blank /> })
}

/// With no event, the experiment measures the mean roll.
pub(super) fn dice_experiment(event: Option<&LabelledEvent>) -> FigureView {
    let outcomes = match event {
        Some(item) => outcomes_of(item.event),
        None => Vec::new(),
    };
    let label = match event {
        Some(item) => item.label.clone(),
        None => t!("mean-roll"),
    };
    FigureView::new("even", view! { <DiceExperiment outcomes label /> })
}

/// The indices of an event's rolls.
fn outcomes_of(event: Event) -> Vec<u8> {
    Dice::all()
        .filter(|&dice| event.contains(dice))
        .map(|dice| dice.index() as u8)
        .collect()
}
