//! The experiment's mean against the number of throws, which is on a logarithmic axis.

use std::f32::consts::LN_10;

use i18n::t;

use super::state::{Experiment, Measure, Tally, grouped};
use crate::ui::{Drawing, Point, circle, line, polyline};

/// Until then the reader is left to guess where the curve is heading.
const THROWS_BEFORE_EXACT: u32 = 1000;
pub(super) const SIZE: Point = (440, 300);
const LEFT: i32 = 46;
const RIGHT: i32 = 416;
const CENTRE: i32 = (LEFT + RIGHT) / 2;
const TOP: i32 = 56;
const BOTTOM: i32 = 256;
/// How many steps of the scale lie between the bottom and the top.
const STEPS: u32 = 4;

struct Axes {
    /// The mean at the bottom.
    lowest: u32,
    step: u32,
    /// The power of ten at the right edge.
    decades: u32,
}

impl Axes {
    fn of(experiment: &Experiment) -> Self {
        let throws = experiment.tally.throws.max(2);
        let decades = (throws - 1).ilog10().max(1) + 1;
        if experiment.measure == Measure::Pips {
            return Self {
                lowest: 5,
                step: 2,
                decades,
            };
        }
        let exact = experiment.exact();
        let step = match exact.total / exact.throws {
            ..8 => 4,
            8..20 => 10,
            _ => 25,
        };
        Self {
            lowest: 0,
            step,
            decades,
        }
    }

    fn x(&self, throws: u32) -> i32 {
        let width = (RIGHT - LEFT) as f32;
        LEFT + (width * (throws as f32).ln() / (self.decades as f32 * LN_10)) as i32
    }

    fn y(&self, mean: f32) -> i32 {
        let share = (mean - self.lowest as f32) / (STEPS * self.step) as f32;
        BOTTOM - ((BOTTOM - TOP) as f32 * share.clamp(0.0, 1.0)) as i32
    }

    fn point(&self, tally: Tally) -> Point {
        let mean = tally.total as f32 / tally.throws as f32;
        (self.x(tally.throws), self.y(mean))
    }

    fn draw(&self, measure: Measure, drawing: &mut Drawing) {
        let unit = match measure {
            Measure::Pips => "",
            Measure::Frequency => "\u{a0}%",
        };
        for index in 0..=STEPS {
            let mean = self.lowest + index * self.step;
            let y = self.y(mean as f32);
            drawing.shape("rule", line((LEFT, y), (RIGHT, y)));
            drawing.label("tick end", format!("{mean}{unit}"), (LEFT - 6, y));
        }
        for power in 0..=self.decades {
            let throws = 10_u32.pow(power);
            let x = self.x(throws).min(RIGHT - 8);
            drawing.label("tick", grouped(throws), (x, BOTTOM + 16));
        }
        drawing.label("tick", t!("experiment-axis"), (CENTRE, BOTTOM + 35));
    }
}

pub(super) fn draw(experiment: &Experiment) -> Drawing {
    let axes = Axes::of(experiment);
    let mut drawing = Drawing::default();
    axes.draw(experiment.measure, &mut drawing);
    let Some(dice) = experiment.last_throw else {
        let at = (CENTRE, (TOP + BOTTOM) / 2 - 24);
        drawing.label("invitation", t!("experiment-empty"), at);
        return drawing;
    };

    if experiment.tally.throws >= THROWS_BEFORE_EXACT {
        let exact = experiment.exact();
        let (_, y) = axes.point(exact);
        drawing.shape("exact", line((LEFT, y), (RIGHT, y)));
        let text = t!("experiment-exact", value = experiment.mean_text(exact));
        drawing.label("exact-text end", text, (RIGHT, 24));
    }

    let now = axes.point(experiment.tally);
    let mut curve: Vec<Point> = experiment
        .history
        .iter()
        .map(|&tally| axes.point(tally))
        .collect();
    curve.push(now);
    drawing.shape("curve", polyline(&curve));
    drawing.shape("now", circle(now, 5));

    let [blue, red] = dice.faces();
    drawing.die("die blue", blue, (LEFT + 18, 24));
    drawing.die("die red", red, (LEFT + 62, 24));
    drawing
}
