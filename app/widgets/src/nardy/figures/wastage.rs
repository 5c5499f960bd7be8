//! The pips that a position wastes in bearing off.

use i18n::t;
use jobs::RaceReport;
use leptos::prelude::*;
use nardy::Side;

use crate::{
    nardy::{
        Choice, Diagram, NardyBoard, NardyPicture,
        race_report::{chance_reply, effective_pips_readouts, race_report},
    },
    ui::{Button, Status},
};

/// `report` is of the diagram's own position.
#[island(lazy)]
pub fn Wastage(diagram: Diagram, report: RaceReport) -> impl IntoView {
    let first = diagram.position();
    let black_on_roll = diagram.black_on_roll;
    let position = RwSignal::new(first);
    let report = race_report(position.into(), Some(report));
    let picture = Signal::derive(move || {
        let mut picture = NardyPicture::of(position.get(), black_on_roll);
        picture.allow_free_moves(Side::Us);
        picture.allow_free_moves(Side::Them);
        picture
    });
    let on_choice = move |choice: Choice| {
        if let Choice::Move { from, to } = choice
            && let Some(moved) = position
                .get_untracked()
                .relocated(from.side, from.point, to)
        {
            position.set(moved);
        }
    };
    view! {
        <NardyBoard picture on_choice=Callback::new(on_choice) />
        <div class="panel sums">
            {effective_pips_readouts(picture, report)}
            <Status reply=Signal::derive(move || chance_reply(&picture.read(), report.get())) />
            <div class="controls">
                <Button label=t!("restart") on_press=Callback::new(move |()| position.set(first)) />
            </div>
        </div>
    }
}
