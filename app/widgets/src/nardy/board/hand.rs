//! Picking a checker up and putting it down, by taps or by dragging.

use super::picture::{BoardPicture, Colour, Slot, Stack};
use crate::ui::{Gesture, Point};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum BoardChoice {
    /// A checker was sent to a slot, welcome there or not.
    Move {
        colour: Colour,
        from: Slot,
        to: Slot,
    },
    /// A slot with nothing to pick up was tapped.
    Tap(Slot),
}

/// The top checker of a slot, which the reader has picked up.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Held {
    pub(super) slot: Slot,
    /// `None` if it was tapped, and still lies on its stack.
    pub(super) dragged_to: Option<Point>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Hand {
    pub(super) held: Option<Held>,
}

impl Hand {
    /// Returns the reader's choice, if this gesture completes one.
    pub(super) fn update(
        &mut self,
        picture: &BoardPicture,
        gesture: Gesture,
    ) -> Option<BoardChoice> {
        match gesture {
            Gesture::Tap(at) => return self.tap(picture, at),
            Gesture::Drop { from, at } => return self.end_drag(picture, from, at),
            Gesture::Drag { from, at } => {
                let stack = movable_stack_at(picture, from);
                self.held = stack.map(|stack| Held {
                    slot: stack.slot,
                    dragged_to: Some(at),
                });
            }
            Gesture::Leave => {
                if self.held.is_some_and(|held| held.dragged_to.is_some()) {
                    self.held = None;
                }
            }
            Gesture::Escape => self.held = None,
            Gesture::Hover(_) => {}
        }
        None
    }

    fn tap(&mut self, picture: &BoardPicture, at: Point) -> Option<BoardChoice> {
        let slot = picture.slot_at(at)?;
        let can_pick_up = movable_stack_at(picture, at).is_some();
        if let Some(from) = self.held.and_then(|held| picture.stack(held.slot)) {
            let takes_another = can_pick_up && slot != from.slot && !from.may_go_to(slot);
            if !takes_another {
                return self.put_down(from, slot);
            }
        }
        if !can_pick_up {
            return Some(BoardChoice::Tap(slot));
        }
        self.pick_up(slot);
        None
    }

    fn end_drag(&mut self, picture: &BoardPicture, from: Point, at: Point) -> Option<BoardChoice> {
        self.held = None;
        let stack = movable_stack_at(picture, from)?;
        let slot = picture.slot_at(at)?;
        if slot == stack.slot {
            // A shaky finger still picks the checker up.
            self.pick_up(slot);
            return None;
        }
        self.put_down(stack, slot)
    }

    fn pick_up(&mut self, slot: Slot) {
        self.held = Some(Held {
            slot,
            dragged_to: None,
        });
    }

    fn put_down(&mut self, from: &Stack, slot: Slot) -> Option<BoardChoice> {
        self.held = None;
        let to = slot.for_colour(from.colour);
        if to == from.slot {
            return None;
        }
        Some(BoardChoice::Move {
            colour: from.colour,
            from: from.slot,
            to,
        })
    }
}

pub(super) fn movable_stack_at(picture: &BoardPicture, at: Point) -> Option<&Stack> {
    let slot = picture.slot_at(at)?;
    picture
        .stack(slot)
        .filter(|stack| stack.destinations.is_some())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// White may go from 8 to 6, and may pick up from 6 and 13 too.
    fn picture() -> BoardPicture {
        let white = Colour::White;
        let mut picture =
            BoardPicture::with_stacks(&[(white, 8, 2), (white, 6, 2), (white, 13, 2)]);
        picture.stacks[0].destinations = Some(vec![Slot::Point(6)]);
        picture.stacks[1].destinations = Some(Vec::new());
        picture.stacks[2].destinations = Some(Vec::new());
        picture
    }

    fn on_point(point: u8) -> Point {
        picture().layout().inner_end(Slot::Point(point))
    }

    fn choices(gestures: &[Gesture]) -> Vec<BoardChoice> {
        let mut hand = Hand::default();
        gestures
            .iter()
            .filter_map(|&gesture| hand.update(&picture(), gesture))
            .collect()
    }

    fn tap(point: u8) -> Gesture {
        Gesture::Tap(on_point(point))
    }

    fn white_move(from: u8, to: u8) -> BoardChoice {
        BoardChoice::Move {
            colour: Colour::White,
            from: Slot::Point(from),
            to: Slot::Point(to),
        }
    }

    #[test]
    fn two_taps_move_a_checker() {
        assert_eq!(choices(&[tap(8), tap(6)]), [white_move(8, 6)]);
    }

    #[test]
    fn a_tap_on_another_stack_takes_its_checker_instead() {
        assert_eq!(choices(&[tap(8), tap(13), tap(2)]), [white_move(13, 2)]);
    }

    #[test]
    fn a_second_tap_puts_the_checker_back() {
        assert_eq!(
            choices(&[tap(8), tap(8), tap(2)]),
            [BoardChoice::Tap(Slot::Point(2))]
        );
    }

    #[test]
    fn a_drag_that_ends_where_it_began_picks_the_checker_up() {
        let shaky_tap = Gesture::Drop {
            from: on_point(8),
            at: on_point(8),
        };
        assert_eq!(
            choices(&[shaky_tap, Gesture::Leave, tap(6)]),
            [white_move(8, 6)]
        );
    }
}
