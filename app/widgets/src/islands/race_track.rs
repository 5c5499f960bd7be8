use i18n::{Decimal, t};
use leptos::prelude::*;

use crate::kit::{
    Chart, Drawing, Point, Readout, Reply, Slider, Status, Switch, circle, line, polyline,
    rounded_box,
};

const SIZE: Point = (440, 220);
const FINISH: i32 = 420;
const PIPS: (i32, i32) = (20, 150);
/// Lengths are in sixths of a pip, in which the mean roll is whole.
const MEAN_ROLL: i32 = 49;
/// What the rule of thumb counts for a roll, and for being on roll.
const ROLL: i32 = 8;
const TURN: i32 = ROLL / 2;

fn draw(pips: [i32; 2], on_roll: usize) -> Drawing {
    let longest = 6 * pips[0].max(pips[1]).max(110);
    let x = |sixths: i32| FINISH - 390 * sixths / longest;
    let mut drawing = Drawing::default();
    for (side, y, class, name) in [
        (0, 84, "stride blue", "race-you"),
        (1, 136, "stride red", "race-rival"),
    ] {
        let start = 6 * pips[side];
        for left in (1..=start).rev().step_by(MEAN_ROLL as usize) {
            let width = x((left - MEAN_ROLL).max(0)) - x(left) - 2;
            drawing.shape(
                class,
                rounded_box(
                    (x(left) + 1, y - 15),
                    (width.max(1), 30),
                    (width / 2).clamp(0, 4),
                ),
            );
        }
        drawing.place(
            ["checker white", "checker black"][side],
            circle((0, 0), 12) + &circle((0, 0), 7),
            (x(start) - 13, y),
        );
        let text = t!(
            name,
            rolls = Decimal::ratio(start, MEAN_ROLL, 1),
            turn = if on_roll == side { "yes" } else { "no" }
        );
        drawing.label("note end", text, (FINISH - 8, [50, 170][side]));
    }
    drawing.shape("finish", line((FINISH + 3, 36), (FINISH + 3, 184)));
    drawing.label("tick end", t!("race-finish"), (FINISH + 16, 22));
    if pips[0] != pips[1] {
        let [from, to] = pips.map(|pips| x(6 * pips));
        drawing.shape(
            "bracket",
            polyline(&[(from, 188), (from, 194), (to, 194), (to, 188)]),
        );
        drawing.shape(
            "guide",
            line((from, 100), (from, 188)) + &line((to, 152), (to, 188)),
        );
        drawing.label(
            "note",
            t!("pips", pips = (pips[0] - pips[1]).abs()),
            (((from + to) / 2).max(40), 208),
        );
    }
    drawing
}

#[island(lazy)]
pub fn RaceTrack(ours: i32, theirs: i32) -> impl IntoView {
    let (ours, theirs, on_roll) = (RwSignal::new(ours), RwSignal::new(theirs), RwSignal::new(0));
    let lead = move || theirs.get() - ours.get();
    let state = |lead: i32| ["behind", "level", "ahead"][(lead.signum() + 1) as usize];
    let figure = move || {
        let rolls = Decimal::ratio(lead().abs(), ROLL, 1);
        [
            t!("race-lead", state = state(lead())),
            lead().abs().to_string(),
            t!("race-in-rolls", pips = lead().abs(), rolls = rolls),
        ]
    };
    let reply = move || {
        let corrected = lead() + [TURN, -TURN][on_roll.get()];
        Reply::plain(t!(
            "race-with-turn",
            who = ["you", "rival"][on_roll.get()],
            state = state(corrected),
            pips = corrected.abs()
        ))
    };
    view! {
        <Chart size=SIZE name=Signal::stored(t!("race-chart")) drawing=Signal::derive(move || draw([ours.get(), theirs.get()], on_roll.get())) />
        <div class="panel">
            <Slider name=t!("race-ours") range=PIPS value=ours />
            <Slider name=t!("race-theirs") range=PIPS value=theirs />
            <Switch name=t!("race-turn") options=vec![t!("race-your-turn"), t!("race-their-turn")] chosen=on_roll.into() on_choose=Callback::new(move |side| on_roll.set(side)) />
        </div>
        <div class="footing">
            <Readout parts=Signal::derive(figure) />
            <Status reply=Signal::derive(reply) />
        </div>
    }
}
