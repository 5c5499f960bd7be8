//! A player's rating, game by game.

use i18n::t;
use leptos::prelude::*;

use crate::ui::{Chart, Drawing, Point, circle, line, polyline};

const SIZE: Point = (480, 140);
const LEFT: i32 = 46;
const RIGHT: i32 = 470;
const BOTTOM: i32 = 130;
const HEIGHT: i32 = 120;
/// The scale begins and ends at a multiple of this.
const ROUND: i32 = 50;

fn draw(ratings: &[i32]) -> Drawing {
    let least = ratings.iter().min().copied().unwrap_or(0);
    let most = ratings.iter().max().copied().unwrap_or(0);
    let low = least.div_euclid(ROUND) * ROUND;
    let high = (most.div_euclid(ROUND) + 1) * ROUND;
    let steps = (ratings.len() as i32 - 1).max(1);
    let x = |index: usize| LEFT + (RIGHT - LEFT) * index as i32 / steps;
    let y = |rating: i32| BOTTOM - HEIGHT * (rating - low) / (high - low);

    let mut drawing = Drawing::default();
    for level in [low, (low + high) / 2, high] {
        drawing.shape("rule", line((LEFT, y(level)), (RIGHT, y(level))));
        drawing.label("tick end", level.to_string(), (LEFT - 6, y(level)));
    }
    let points: Vec<Point> = ratings
        .iter()
        .enumerate()
        .map(|(index, &rating)| (x(index), y(rating)))
        .collect();
    drawing.shape("curve", polyline(&points));
    if let Some(&last) = points.last() {
        drawing.shape("now", circle(last, 5));
    }
    drawing
}

/// `ratings` begin with the oldest; there are at least two.
pub fn rating_plot(ratings: Vec<i32>) -> impl IntoView {
    let first = ratings.first().copied().unwrap_or(0);
    let last = ratings.last().copied().unwrap_or(0);
    let name = Signal::stored(t!("rating-plot", from = first, to = last));
    let drawing = Signal::stored(draw(&ratings));
    view! { <Chart size=SIZE name drawing /> }
}
