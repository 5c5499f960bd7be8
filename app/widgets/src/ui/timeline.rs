//! Years on an axis, with a card of text for each.

use i18n::t;
use leptos::{html::Div, prelude::*};
use web_sys::Element;

use super::{Chart, Drawing, Point, Switch, circle, line};

const WIDTH: i32 = 720;
const HEIGHT: i32 = 96;
const SIZE: Point = (WIDTH, HEIGHT);
const MARGIN: i32 = 24;
const AXIS_Y: i32 = 36;

/// Years to scale on an axis, each tied to its button in the even row below.
fn draw(years: &[i32], chosen: usize) -> Drawing {
    let first = years.first().copied().unwrap_or(0);
    let last = years.last().copied().unwrap_or(0);
    let x_of = |year: i32| MARGIN + (WIDTH - 2 * MARGIN) * (year - first) / (last - first).max(1);

    let mut drawing = Drawing::default();
    drawing.shape("axis", line((4, AXIS_Y), (WIDTH - 4, AXIS_Y)));
    let tick_step = ((last - first) / 70 + 1) * 10;
    for year in (first..=last).filter(|year| year % tick_step == 0) {
        let x = x_of(year);
        drawing.shape("axis", line((x, AXIS_Y - 5), (x, AXIS_Y)));
        drawing.label("tick", year.to_string(), (x, AXIS_Y - 22));
    }
    for (index, &year) in years.iter().enumerate() {
        let x = x_of(year);
        let button_x = WIDTH * (2 * index as i32 + 1) / (2 * years.len() as i32);
        let class = if index == chosen { "curve" } else { "guide" };
        let tie = format!("M{x} {AXIS_Y}C{x} 72 {button_x} 60 {button_x} {HEIGHT}");
        drawing.shape(class, tie);
        drawing.shape("milestone", circle((x, AXIS_Y), 5));
    }
    let chosen_year = years.get(chosen).copied().unwrap_or(first);
    drawing.place("now", circle((0, 0), 8), (x_of(chosen_year), AXIS_Y));
    drawing
}

fn show_card(cards: &Element, index: usize) {
    if let Ok(Some(card)) = cards.query_selector(".current") {
        card.set_class_name("milestone-card");
    }
    let selector = format!(".milestone-card:nth-of-type({})", index + 1);
    if let Ok(Some(card)) = cards.query_selector(&selector) {
        card.set_class_name("milestone-card current");
    }
}

/// The texts come as children, one element each, and stay out of the wasm.
#[island(lazy)]
pub fn Timeline(years: Vec<i32>, children: Children) -> impl IntoView {
    let chosen = RwSignal::new(0_usize);
    let cards = NodeRef::<Div>::new();
    Effect::new(move || {
        let index = chosen.get();
        if let Some(cards) = cards.get_untracked() {
            show_card(&cards, index);
        }
    });
    let options: Vec<String> = years.iter().map(i32::to_string).collect();
    let drawing = Signal::derive(move || draw(&years, chosen.get()));
    let choose = Callback::new(move |index: usize| chosen.set(index));
    view! {
        <Chart size=SIZE name=Signal::stored(t!("timeline")) drawing />
        <Switch name=t!("timeline-year") options chosen=chosen.into() on_choose=choose />
        <div class="milestones" node_ref=cards aria-live="polite">
            {children()}
        </div>
    }
}
