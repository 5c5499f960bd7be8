//! How the share of hits settles as the throws add up. `outcomes` is how many of the 36 are hits.

use i18n::{Decimal, t};

use super::tally::Total;
use crate::ui::{Drawing, Point, circle, line, polygon, polyline};

pub(super) const CHART_SIZE: Point = (440, 280);
const LEFT: i32 = 48;
const RIGHT: i32 = 424;
const BOTTOM: i32 = 250;
const HEIGHT: f32 = 230.0;
/// Each edge of the usual band is drawn through this many points.
const BAND_POINTS: u32 = 40;

/// The hits that theory expects.
pub(super) struct Usual {
    pub(super) mean: f32,
    /// Two standard deviations, either side of the mean.
    pub(super) spread: f32,
}

impl Usual {
    pub(super) fn of(throws: u32, outcomes: u32) -> Self {
        let chance = outcomes as f32 / 36.0;
        let mean = throws as f32 * chance;
        let spread = 2.0 * (mean * (1.0 - chance)).sqrt();
        Self { mean, spread }
    }
}

struct Axes {
    most_throws: u32,
    top_percent: u32,
}

impl Axes {
    fn y(&self, percent: f32) -> i32 {
        let share = (percent / self.top_percent as f32).clamp(0.0, 1.0);
        BOTTOM - (HEIGHT * share) as i32
    }

    fn point(&self, throws: u32, hits: f32) -> Point {
        let width = (RIGHT - LEFT) as f32;
        let x = LEFT + (width * throws as f32 / self.most_throws as f32) as i32;
        (x, self.y(100.0 * hits / throws as f32))
    }

    fn level_line(&self, percent: f32) -> String {
        line((LEFT, self.y(percent)), (RIGHT, self.y(percent)))
    }

    /// Along the upper edge, and back along the lower.
    fn usual_band(&self, outcomes: u32) -> String {
        let mut upper = Vec::new();
        let mut lower = Vec::new();
        for part in 1..=BAND_POINTS {
            let throws = (self.most_throws * part / BAND_POINTS).max(1);
            let usual = Usual::of(throws, outcomes);
            upper.push(self.point(throws, usual.mean + usual.spread));
            lower.push(self.point(throws, usual.mean - usual.spread));
        }
        lower.reverse();
        polygon(&[upper, lower].concat())
    }
}

pub(super) fn draw_tally(totals: &[Total], outcomes: u32, shows_theory: bool) -> Drawing {
    let throws = totals.last().map_or(0, |total| total.throws);
    let exact_percent = outcomes * 100 / 36;
    let axes = Axes {
        most_throws: throws.max(1),
        top_percent: (exact_percent / 20 + 2).min(5) * 20,
    };

    let mut drawing = Drawing::default();
    for percent in (0..=axes.top_percent).step_by(20) {
        let place = (LEFT - 6, axes.y(percent as f32));
        drawing.shape("rule", axes.level_line(percent as f32));
        drawing.label("tick end", format!("{percent}\u{a0}%"), place);
    }
    if shows_theory && !totals.is_empty() {
        drawing.shape("zone wait", axes.usual_band(outcomes));
        drawing.shape("exact", axes.level_line(100.0 * outcomes as f32 / 36.0));
    }

    let curve: Vec<Point> = totals
        .iter()
        .map(|total| axes.point(total.throws, total.hits as f32))
        .collect();
    let newest = curve.last().map(|&last| circle(last, 5));
    drawing.shape("curve", polyline(&curve));
    drawing.shape("now", newest.unwrap_or_default());

    let caption = t!(
        "tally-axis",
        throws = Decimal::from(throws as i32).to_string()
    );
    drawing.label("tick end", caption, (RIGHT, BOTTOM + 18));
    drawing
}
