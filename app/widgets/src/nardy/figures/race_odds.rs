//! The chance to win a race, by its length and the lead.

use i18n::{Decimal, t};
use leptos::prelude::*;

use super::Span;
use crate::ui::{Chart, Drawing, Point, Readout, ReadoutParts, Slider, circle, line, polyline};

pub const ODDS_LENGTHS: Span = Span {
    least: 40,
    most: 140,
};
/// The pips between the lengths of neighbouring curves.
pub const ODDS_LENGTH_STEP: i32 = 10;
pub const ODDS_LEADS: Span = Span {
    least: -20,
    most: 25,
};
const SIZE: Point = (440, 300);
/// The edges of the plot.
const LEFT: i32 = 44;
const BOTTOM: i32 = 256;

fn lead_x(lead: i32) -> i32 {
    LEFT + (lead - ODDS_LEADS.least) * 382 / (ODDS_LEADS.most - ODDS_LEADS.least)
}

fn chance_y(thousandths: u16) -> i32 {
    BOTTOM - i32::from(thousandths) * 236 / 1000
}

fn curve_for(curves: &[Vec<u16>], length: i32) -> &[u16] {
    &curves[((length - ODDS_LENGTHS.least) / ODDS_LENGTH_STEP) as usize]
}

fn chance_at(curve: &[u16], lead: i32) -> u16 {
    curve[(lead - ODDS_LEADS.least) as usize]
}

fn outline(curve: &[u16]) -> String {
    let point = |lead: i32| (lead_x(lead), chance_y(chance_at(curve, lead)));
    let points: Vec<Point> = ODDS_LEADS.values().map(point).collect();
    polyline(&points)
}

fn draw(curves: &[Vec<u16>], length: i32, lead: i32) -> Drawing {
    let mut drawing = Drawing::default();
    for percent in [0, 25, 50, 75, 100] {
        let y = chance_y(10 * percent);
        drawing.shape("rule", line((LEFT, y), (lead_x(ODDS_LEADS.most), y)));
        drawing.label("tick end", format!("{percent}\u{a0}%"), (38, y));
    }
    for tick in ODDS_LEADS.values().step_by(10) {
        drawing.label("tick", Decimal::from(tick).signed(), (lead_x(tick), 270));
    }
    drawing.label("tick", t!("odds-axis"), (235, 291));
    let faint_curves: String = curves
        .iter()
        .step_by(5)
        .map(|curve| outline(curve))
        .collect();
    drawing.shape("rule", faint_curves);

    let curve = curve_for(curves, length);
    let x = lead_x(lead);
    let y = chance_y(chance_at(curve, lead));
    drawing.shape("curve", outline(curve));
    drawing.shape(
        "guide",
        line((LEFT, y), (x, y)) + &line((x, BOTTOM), (x, y)),
    );
    drawing.place("now", circle((0, 0), 6), (x, y));
    drawing
}

fn readout(curves: &[Vec<u16>], length: i32, lead: i32) -> ReadoutParts {
    let thousandths = chance_at(curve_for(curves, length), lead);
    ReadoutParts {
        name: t!("odds-race", ours = length, theirs = length + lead),
        figure: format!("≈\u{a0}{}\u{a0}%", Decimal::ratio(thousandths, 10, 0)),
        note: t!("odds-estimate"),
    }
}

/// `curves` are the chances, in thousandths, for each length and each lead.
#[island(lazy)]
pub fn RaceOdds(length: i32, lead: i32, curves: Vec<Vec<u16>>) -> impl IntoView {
    let length = RwSignal::new(length);
    let lead = RwSignal::new(lead);
    let curves = StoredValue::new(curves);
    let drawing = Signal::derive(move || draw(&curves.read_value(), length.get(), lead.get()));
    let parts = Signal::derive(move || readout(&curves.read_value(), length.get(), lead.get()));
    view! {
        <Chart size=SIZE name=Signal::stored(t!("odds-chart")) drawing />
        <div class="panel sums">
            <Readout parts />
            <Slider
                name=t!("rule-length")
                range=ODDS_LENGTHS.ends()
                step=ODDS_LENGTH_STEP
                value=length
            />
            <Slider name=t!("rule-lead") range=ODDS_LEADS.ends() value=lead />
        </div>
    }
}
