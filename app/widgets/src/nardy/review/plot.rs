//! One player's chance to win through a game, with a dot at each mistake of either.

use evaluator::{MISTAKE, Moment};

use crate::ui::{Drawing, Point, circle, line, polyline};

pub(super) const SIZE: Point = (340, 130);
const LEFT: i32 = 44;
const WIDTH: i32 = 286;
const TOP: i32 = 10;
const HEIGHT: i32 = 110;

fn moment_x(index: usize, count: usize) -> i32 {
    let gaps = (count as i32 - 1).max(1);
    LEFT + WIDTH * index as i32 / gaps
}

fn chance_y(moment: &Moment, viewer: usize) -> i32 {
    let chance = if moment.state.mover == viewer {
        moment.win
    } else {
        1.0 - moment.win
    };
    TOP + (HEIGHT as f32 * (1.0 - chance)) as i32
}

/// The index of the moment nearest to `x`, of `count` in all.
pub(super) fn moment_at(x: i32, count: usize) -> usize {
    (0..count)
        .min_by_key(|&index| (moment_x(index, count) - x).abs())
        .unwrap_or(0)
}

pub(super) fn draw(moments: &[Moment], viewer: usize, shown_index: usize) -> Drawing {
    let mut drawing = Drawing::default();
    for percent in [0, 50, 100] {
        let y = TOP + HEIGHT * (100 - percent) / 100;
        let class = if percent == 50 { "axis" } else { "rule" };
        drawing.shape(class, line((LEFT, y), (LEFT + WIDTH, y)));
        drawing.label("tick end", format!("{percent}\u{a0}%"), (LEFT - 5, y));
    }
    let shown_x = moment_x(shown_index, moments.len());
    drawing.shape("picked-move", line((shown_x, TOP), (shown_x, TOP + HEIGHT)));

    let mut curve = Vec::new();
    let mut mistakes = String::new();
    for (index, moment) in moments.iter().enumerate() {
        let point = (moment_x(index, moments.len()), chance_y(moment, viewer));
        curve.push(point);
        if moment.loss >= MISTAKE {
            mistakes += &circle(point, 3);
        }
    }
    drawing.shape("curve", polyline(&curve));
    drawing.shape("slip", mistakes);
    drawing
}
