//! Where things lie on the board.

use super::picture::{Colour, Place, Slot};
use crate::ui::{Point, rounded_box};

pub(super) const WIDTH: i32 = 648;
pub(super) const HEIGHT: i32 = 520;
pub(super) const SIZE: Point = (WIDTH, HEIGHT);
/// The width of a point, of the bar and of a tray.
pub(super) const COLUMN: i32 = 44;
/// Of a checker.
pub(super) const RADIUS: i32 = 20;
/// The frame above and below the field, which bears the points' numbers.
pub(super) const RAIL: i32 = 28;
pub(super) const MIDDLE_Y: i32 = HEIGHT / 2;
/// The left edges of the field's two halves.
pub(super) const LEFT_FIELD_X: i32 = 12;
pub(super) const RIGHT_FIELD_X: i32 = LEFT_FIELD_X + 7 * COLUMN;
pub(super) const BAR_X: i32 = RIGHT_FIELD_X - COLUMN / 2;
const TRAY_X: i32 = WIDTH - 10 - COLUMN / 2;
/// Checkers beyond this many lie on the last, under a number.
pub(super) const TALLEST: u8 = 5;

/// Which way up the board is.
#[derive(Clone, Copy)]
pub(super) struct Layout {
    /// Whose tray is in the lower half.
    pub(super) bottom: Colour,
}

impl Layout {
    fn is_on_top(self, slot: Slot) -> bool {
        match slot {
            Slot::Tray(colour) => colour != self.bottom,
            Slot::Bar(colour) => colour == self.bottom,
            Slot::Point(..=12) => self.bottom == Colour::Black,
            Slot::Point(_) => self.bottom == Colour::White,
        }
    }

    /// Whether a point has the shade of the lower right one, whichever way up the board is.
    pub(super) fn is_odd(self, point: u8) -> bool {
        point.is_multiple_of(2) == (self.bottom == Colour::Black)
    }

    /// The place `depth` in from the slot's own edge of the field.
    pub(super) fn along(self, slot: Slot, depth: i32) -> Point {
        let y = if self.is_on_top(slot) {
            RAIL + depth
        } else {
            HEIGHT - RAIL - depth
        };
        (column_x(slot), y)
    }

    /// The end of a slot that is nearest the middle of the board.
    pub(super) fn inner_end(self, slot: Slot) -> Point {
        self.along(slot, MIDDLE_Y - RAIL - 20)
    }

    /// The centre of a checker.
    pub(super) fn centre(self, place: Place) -> Point {
        let stacked = i32::from(place.index.min(TALLEST - 1)) * 2 * RADIUS;
        let depth = match place.slot {
            Slot::Tray(_) => 9 + 14 * i32::from(place.index),
            Slot::Bar(_) => 9 * RADIUS + 1 - stacked,
            Slot::Point(_) => RADIUS + 1 + stacked,
        };
        self.along(place.slot, depth)
    }

    pub(super) fn outline(self, slot: Slot) -> String {
        let left = column_x(slot) - COLUMN / 2;
        let top = if self.is_on_top(slot) {
            RAIL
        } else {
            MIDDLE_Y + 8
        };
        rounded_box((left, top), (COLUMN, MIDDLE_Y - RAIL - 8), 5)
    }

    /// The slot under a finger, which may stray a little outside the board.
    pub(super) fn nearest(self, slots: &[Slot], (x, y): Point) -> Option<Slot> {
        let is_near =
            (-COLUMN..WIDTH + COLUMN).contains(&x) && (-COLUMN..HEIGHT + COLUMN).contains(&y);
        if !is_near {
            return None;
        }
        let is_on_top = y < MIDDLE_Y;
        slots
            .iter()
            .copied()
            .filter(|&slot| self.is_on_top(slot) == is_on_top)
            .min_by_key(|&slot| (column_x(slot) - x).abs())
    }
}

/// The middle of a slot's column.
fn column_x(slot: Slot) -> i32 {
    let points_to_the_right = match slot {
        Slot::Tray(_) => return TRAY_X,
        Slot::Bar(_) => return BAR_X,
        Slot::Point(point @ ..=12) => i32::from(point) - 1,
        Slot::Point(point) => 24 - i32::from(point),
    };
    let is_left_of_bar = points_to_the_right >= 6;
    let columns_to_the_right = points_to_the_right + i32::from(is_left_of_bar);
    RIGHT_FIELD_X + 6 * COLUMN - COLUMN / 2 - COLUMN * columns_to_the_right
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tap_on_a_checker_finds_its_slot() {
        let mut slots: Vec<Slot> = (1..=24).map(Slot::Point).collect();
        for colour in [Colour::White, Colour::Black] {
            slots.push(Slot::Bar(colour));
            slots.push(Slot::Tray(colour));
        }
        for bottom in [Colour::White, Colour::Black] {
            let layout = Layout { bottom };
            for &slot in &slots {
                for index in [0, 4] {
                    let centre = layout.centre(Place { slot, index });
                    assert_eq!(layout.nearest(&slots, centre), Some(slot));
                }
            }
        }
    }

    #[test]
    fn the_lower_right_point_has_one_shade_whichever_way_up_the_board_is() {
        let white_below = Layout {
            bottom: Colour::White,
        };
        let black_below = Layout {
            bottom: Colour::Black,
        };
        assert_eq!(
            white_below.along(Slot::Point(1), 0),
            black_below.along(Slot::Point(24), 0)
        );
        assert!(white_below.is_odd(1));
        assert!(black_below.is_odd(24));
    }
}
