//! Where things lie on the backgammon board.

use nardy::{BAR, OFF, Side};

use crate::kit::{Point, rounded_box};

pub(super) const SIZE: Point = (648, 520);
pub(super) const COLUMN: i32 = 44;
pub(super) const RADIUS: i32 = 20;
pub(super) const RAIL: i32 = 28;
pub(super) const MIDDLE: i32 = SIZE.1 / 2;
pub(super) const HALVES: [i32; 2] = [12, 12 + 7 * COLUMN];
/// Checkers beyond this many lie on the last, under a number.
pub(super) const TALLEST: u8 = 5;
const BAR_X: i32 = HALVES[1] - COLUMN / 2;
const TRAY_X: i32 = SIZE.0 - 10 - COLUMN / 2;

/// A point, a half of the bar or a tray, named by the side that counts it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Spot {
    pub(crate) side: Side,
    pub(crate) point: u8,
}

impl Spot {
    pub(crate) fn ours(point: u8) -> Self {
        Self {
            side: Side::Us,
            point,
        }
    }

    /// The same place in a side's numbers. Either half of the bar is its bar, and either tray its tray.
    pub(crate) fn for_side(self, side: Side) -> Self {
        let is_shared = side == self.side || matches!(self.point, OFF | BAR);
        Self {
            side,
            point: if is_shared {
                self.point
            } else {
                BAR - self.point
            },
        }
    }

    /// Each place once: our points, bar and tray, and their bar.
    pub(super) fn all() -> impl Iterator<Item = Self> {
        (OFF..=BAR).rev().map(Self::ours).chain([Self {
            side: Side::Them,
            point: BAR,
        }])
    }
}

/// Which way up the side on roll sits.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Seat {
    pub(crate) home_on_top: bool,
}

impl Seat {
    /// The middle of a spot's column, and whether it is in the upper half.
    fn column(self, spot: Spot) -> (i32, bool) {
        let home_on_top = self.home_on_top != (spot.side == Side::Them);
        let from_right = |count: i32| {
            HALVES[1] + 6 * COLUMN - COLUMN / 2 - COLUMN * (count + i32::from(count >= 6))
        };
        match spot.point {
            OFF => (TRAY_X, home_on_top),
            BAR => (BAR_X, !home_on_top),
            point @ ..=12 => (from_right(i32::from(point) - 1), home_on_top),
            point => (from_right(24 - i32::from(point)), !home_on_top),
        }
    }

    /// The place `depth` in from the spot's own edge of the field.
    pub(super) fn along(self, spot: Spot, depth: i32) -> Point {
        let (x, on_top) = self.column(spot);
        (
            x,
            if on_top {
                RAIL + depth
            } else {
                SIZE.1 - RAIL - depth
            },
        )
    }

    /// The centre of a spot's checker, counted from 0.
    pub(super) fn checker(self, spot: Spot, index: u8) -> Point {
        let stacked = i32::from(index.min(TALLEST - 1)) * 2 * RADIUS;
        let depth = match spot.point {
            OFF => 9 + 14 * i32::from(index),
            BAR => 9 * RADIUS + 1 - stacked,
            _ => RADIUS + 1 + stacked,
        };
        self.along(spot, depth)
    }

    pub(super) fn area(self, spot: Spot) -> String {
        let (x, on_top) = self.column(spot);
        let height = MIDDLE - RAIL - 8;
        rounded_box(
            (x - COLUMN / 2, if on_top { RAIL } else { MIDDLE + 8 }),
            (COLUMN, height),
            5,
        )
    }

    pub(super) fn spot_at(self, (x, y): Point) -> Option<Spot> {
        let is_near =
            (-COLUMN..SIZE.0 + COLUMN).contains(&x) && (-COLUMN..SIZE.1 + COLUMN).contains(&y);
        let spots = Spot::all()
            .chain([Spot {
                side: Side::Them,
                point: OFF,
            }])
            .filter(|_| is_near);
        spots
            .filter(|&spot| self.column(spot).1 == (y < MIDDLE))
            .min_by_key(|&spot| (self.column(spot).0 - x).abs())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tap_on_a_checker_finds_its_spot() {
        for seat in [false, true].map(|home_on_top| Seat { home_on_top }) {
            for spot in Spot::all() {
                assert_eq!(
                    [0, 4].map(|index| seat.spot_at(seat.checker(spot, index))),
                    [Some(spot); 2]
                );
            }
        }
    }

    #[test]
    fn their_point_is_ours_counted_from_the_other_end() {
        let seat = Seat::default();
        assert_eq!(
            seat.checker(
                Spot {
                    side: Side::Them,
                    point: 6
                },
                0
            ),
            seat.checker(Spot::ours(19), 0)
        );
    }
}
