use i18n::t;
use leptos::prelude::*;

use crate::kit::{Chart, Drawing, Point, Switch, circle, line};

const SIZE: Point = (720, 96);
const AXIS: i32 = 36;

/// Years to scale on an axis, each tied to its button in the even row below.
fn draw(years: &[i32], chosen: usize) -> Drawing {
    let (first, last) = (
        years.first().copied().unwrap_or(0),
        years.last().copied().unwrap_or(0),
    );
    let x = |year: i32| 24 + (SIZE.0 - 48) * (year - first) / (last - first).max(1);
    let mut drawing = Drawing::default();
    drawing.shape("axis", line((4, AXIS), (SIZE.0 - 4, AXIS)));
    let step = ((last - first) / 70 + 1) * 10;
    for year in (first..=last).filter(|year| year % step == 0) {
        drawing.shape("axis", line((x(year), AXIS - 5), (x(year), AXIS)));
        drawing.label("tick", year.to_string(), (x(year), AXIS - 22));
    }
    for (index, &year) in years.iter().enumerate() {
        let (top, foot) = (
            x(year),
            SIZE.0 * (2 * index as i32 + 1) / (2 * years.len() as i32),
        );
        let tie = format!("M{top} {AXIS}C{top} 72 {foot} 60 {foot} {}", SIZE.1);
        drawing.shape(if index == chosen { "curve" } else { "guide" }, tie);
        drawing.shape("milestone", circle((top, AXIS), 5));
    }
    drawing.place(
        "now",
        circle((0, 0), 8),
        (x(years.get(chosen).copied().unwrap_or(first)), AXIS),
    );
    drawing
}

/// The texts come as children, one element each, and stay out of the wasm.
#[island(lazy)]
pub fn Timeline(years: Vec<i32>, children: Children) -> impl IntoView {
    let chosen = RwSignal::new(0);
    let cards = NodeRef::<leptos::html::Div>::new();
    Effect::new(move || {
        let shown = format!(".milestone-card:nth-of-type({})", chosen.get() + 1);
        for (selector, is_current) in [(".current", false), (&shown, true)] {
            if let Some(card) = cards
                .get_untracked()
                .and_then(|cards| cards.query_selector(selector).ok()?)
            {
                card.set_class_name(if is_current {
                    "milestone-card current"
                } else {
                    "milestone-card"
                });
            }
        }
    });
    let options = years.iter().map(i32::to_string).collect();
    view! {
        <Chart size=SIZE name=Signal::stored(t!("timeline")) drawing=Signal::derive(move || draw(&years, chosen.get())) />
        <Switch name=t!("timeline-year") options chosen=chosen.into() on_choose=Callback::new(move |index| chosen.set(index)) />
        <div class="milestones" node_ref=cards aria-live="polite">{children()}</div>
    }
}
