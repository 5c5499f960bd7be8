//! The geometry of a network that has no layout of its own.

use std::f32::consts::TAU;

use dots::{Ends, Layout};

use super::geometry::{Geometry, Stroke, string_name};
use crate::ui::{Point, offset, squared_distance};

/// How far past the ring of coins a string to the ground reaches.
const TETHER: f32 = 75.0;

impl Geometry {
    /// Coins stand in a ring, so that no string runs through one; strings to the ground point
    /// outwards.
    pub(crate) fn ring(coins: usize, strings: &[Ends]) -> Self {
        let ring = Ring::new(coins);
        let side = 2 * (ring.half_side as i32);
        let strokes = (0..strings.len())
            .map(|index| ring.string(strings[index], spread(strings, index)))
            .collect();
        Self {
            size: (side, side),
            strokes,
            centres: (0..coins).map(|coin| ring.centre_of(coin)).collect(),
            boxes: Vec::new(),
            dots: Vec::new(),
            // Strings cross at their middles, so the handles are off the middle.
            handle_way: 58,
        }
    }
}

/// Strings with the same two ends fan out. This is one's place in its fan, between −1 and 1.
fn spread(strings: &[Ends], index: usize) -> f32 {
    let [one, other] = strings[index];
    let count_twins = |among: &[Ends]| {
        among
            .iter()
            .filter(|&&ends| ends == [one, other] || ends == [other, one])
            .count() as f32
    };
    let earlier = count_twins(&strings[..index]);
    let all = count_twins(strings);
    (2.0 * earlier + 1.0 - all) / all.max(3.0)
}

struct Ring {
    coins: usize,
    radius: f32,
    /// Half the side of the square picture.
    half_side: f32,
}

impl Ring {
    fn new(coins: usize) -> Self {
        let radius = (coins as f32 * 17.0).max(85.0);
        Self {
            coins,
            radius,
            half_side: radius + TETHER + 14.0,
        }
    }

    /// `place` counts coins clockwise from the top, and may fall between two.
    fn point(&self, place: f32, from_centre: f32) -> Point {
        let angle = TAU * place / self.coins.max(1) as f32;
        let (sine, cosine) = angle.sin_cos();
        let x = self.half_side + from_centre * sine;
        let y = self.half_side - from_centre * cosine;
        (x.round() as i32, y.round() as i32)
    }

    fn centre_of(&self, coin: usize) -> Point {
        self.point(coin as f32, self.radius)
    }

    /// A string runs from its higher coin to its lower one, or to the ground.
    fn string(&self, ends: Ends, spread: f32) -> Stroke {
        let [one, other] = ends;
        let higher = one.max(other).unwrap_or(0);
        let from = self.centre_of(higher);
        let name = string_name(ends);
        let Some(lower) = one.min(other) else {
            let fan_width = (self.coins as f32 / 14.0).min(0.5);
            let ground = self.point(higher as f32 + spread * fan_width, self.radius + TETHER);
            return Stroke::straight(from, ground, name);
        };
        let to = self.centre_of(lower);
        let length = (squared_distance(from, to).max(1) as f32).sqrt();
        let bow = spread * 110.0 / length;
        let (x, y) = Layout::middle(&[from, to]);
        let (dx, dy) = offset(from, to);
        Stroke {
            from,
            bend: (x + (dy as f32 * bow) as i32, y - (dx as f32 * bow) as i32),
            to,
            name,
        }
    }
}
