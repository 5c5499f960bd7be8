//! What the worker finds out about a race, and how that is put into words.

use i18n::{Decimal, t};
use jobs::{MeasureRace, RaceReport};
use leptos::prelude::*;
use nardy::{MEAN_ROLL, Method, Position, Side};

use super::NardyPicture;
use crate::ui::{JobState, Readout, ReadoutParts, Reply, ask_worker};

/// The report on a position that changes; `first_report` spares the worker the first one.
pub(super) fn race_report(
    position: Signal<Position>,
    first_report: Option<RaceReport>,
) -> Signal<JobState<RaceReport>> {
    let first_position = position.get_untracked();
    let known = move || {
        if position.get() == first_position {
            first_report
        } else {
            None
        }
    };
    let measured = ask_worker(move || match known() {
        Some(_) => None,
        None => Some(MeasureRace {
            position: position.get(),
        }),
    });
    Signal::derive(move || match known() {
        Some(report) => JobState::Done(report),
        None => measured.get(),
    })
}

/// Each side's pips with its waste.
pub(super) fn effective_pips_readouts(
    picture: Signal<NardyPicture>,
    report: Signal<JobState<RaceReport>>,
) -> impl IntoView {
    [Side::Us, Side::Them].map(move |side| {
        let parts =
            Signal::derive(move || effective_pips(&picture.read(), side, report.get().done()));
        view! { <Readout parts /> }
    })
}

fn effective_pips(picture: &NardyPicture, side: Side, report: Option<RaceReport>) -> ReadoutParts {
    let note = match report {
        Some(report) => sum_with_waste(&picture.position, side, report.wastage[side as usize]),
        None => t!("thinking"),
    };
    ReadoutParts {
        name: t!("side-name", side = picture.colour(side).name()),
        figure: picture.position.pips(side).to_string(),
        note,
    }
}

fn sum_with_waste(position: &Position, side: Side, waste: f32) -> String {
    let total = position.pips(side) as f32 + waste;
    let is_home = position.rearmost(side) <= 6;
    t!(
        "waste-sum",
        waste = Decimal::rounded(waste, 1).to_string(),
        total = Decimal::rounded(total, 1).to_string(),
        rolls = Decimal::rounded(total / MEAN_ROLL, 2).to_string(),
        sign = if is_home { "=" } else { "≈" },
    )
}

/// The chance of the side on roll, once the worker has found it.
pub(super) fn chance_reply(picture: &NardyPicture, report: JobState<RaceReport>) -> Reply {
    match report {
        JobState::Done(report) => Reply::plain(winning_chance(picture, report)),
        other => other.complaint().unwrap_or_default(),
    }
}

fn winning_chance(picture: &NardyPicture, report: RaceReport) -> String {
    let side = picture.colour(Side::Us).name();
    match report.race {
        None if picture.position.has_contact() => t!("race-contact"),
        None => t!("race-over"),
        Some(race) if race.method == Method::Estimate => {
            let percent = Decimal::rounded(100.0 * race.win, 0).to_string();
            t!("race-estimate", side = side, percent = percent)
        }
        Some(race) => {
            let percent = Decimal::rounded(100.0 * race.win, 1).to_string();
            t!("race-computed", side = side, percent = percent)
        }
    }
}
