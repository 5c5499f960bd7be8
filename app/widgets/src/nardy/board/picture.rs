//! What a board shows and allows, as plain data.

use i18n::t;

use super::geometry::Layout;
use crate::ui::Point;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Colour {
    White,
    Black,
}

impl Colour {
    pub(crate) fn other(self) -> Self {
        match self {
            Self::White => Self::Black,
            Self::Black => Self::White,
        }
    }

    /// The argument that picks a side's name in a message.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::White => "white",
            Self::Black => "black",
        }
    }
}

/// Somewhere that checkers can lie.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Slot {
    /// From 1, beside white's tray, round the board to 24, beside black's.
    Point(u8),
    Bar(Colour),
    Tray(Colour),
}

impl Slot {
    /// Where a checker lands when it is put here: either half of the bar counts as its own half,
    /// and either tray as its own tray.
    pub(super) fn for_colour(self, colour: Colour) -> Self {
        match self {
            Self::Point(_) => self,
            Self::Bar(_) => Self::Bar(colour),
            Self::Tray(_) => Self::Tray(colour),
        }
    }
}

/// The number that the reader knows a slot by. Messages take 25 for a bar and 0 for a tray.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct SlotLabel {
    pub(crate) slot: Slot,
    pub(crate) number: u8,
}

/// The room for one checker.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Place {
    pub(crate) slot: Slot,
    /// How many checkers lie below it.
    pub(crate) index: u8,
}

/// All the checkers of one slot.
#[derive(Clone, PartialEq)]
pub(crate) struct Stack {
    pub(crate) slot: Slot,
    pub(crate) colour: Colour,
    pub(crate) count: u8,
    /// How many are struck out, counted from the foot.
    pub(crate) struck: u8,
    /// Where the top checker is welcome; `None` if it cannot even be picked up.
    pub(crate) destinations: Option<Vec<Slot>>,
}

impl Stack {
    pub(super) fn may_go_to(&self, slot: Slot) -> bool {
        let Some(destinations) = &self.destinations else {
            return false;
        };
        destinations.contains(&slot.for_colour(self.colour))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Die {
    pub(crate) face: u8,
    pub(crate) is_used: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Cube {
    pub(crate) value: u32,
    /// `None` while it is in the middle.
    pub(crate) owner: Option<Colour>,
}

/// A few characters over a stack.
#[derive(Clone, PartialEq)]
pub(crate) struct Tag {
    pub(crate) slot: Slot,
    /// How many checkers it has to clear.
    pub(crate) height: u8,
    pub(crate) text: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Arrow {
    pub(crate) from: Place,
    pub(crate) to: Place,
}

#[derive(Clone, PartialEq)]
pub(crate) struct BoardPicture {
    /// What a screen reader says of the whole board.
    pub(crate) name: String,
    pub(crate) on_roll: Colour,
    /// Whose tray is in the lower half.
    pub(crate) bottom: Colour,
    /// The slots that the keyboard stops on, in its order. A point's number is also printed.
    pub(crate) labels: Vec<SlotLabel>,
    pub(crate) stacks: Vec<Stack>,
    pub(crate) dice: Vec<Die>,
    pub(crate) cube: Option<Cube>,
    pub(crate) rings: Vec<Place>,
    /// Outlines of checkers that are not there.
    pub(crate) ghosts: Vec<Place>,
    pub(crate) tags: Vec<Tag>,
    pub(crate) arrows: Vec<Arrow>,
}

impl BoardPicture {
    pub(super) fn layout(&self) -> Layout {
        Layout {
            bottom: self.bottom,
        }
    }

    pub(super) fn stack(&self, slot: Slot) -> Option<&Stack> {
        self.stacks.iter().find(|stack| stack.slot == slot)
    }

    /// How many checkers of one colour lie on a slot.
    pub(super) fn count(&self, slot: Slot, colour: Colour) -> u8 {
        match self.stack(slot) {
            Some(stack) if stack.colour == colour => stack.count,
            _ => 0,
        }
    }

    pub(super) fn slot_at(&self, at: Point) -> Option<Slot> {
        let mut slots: Vec<Slot> = self.labels.iter().map(|label| label.slot).collect();
        // The keyboard does not stop on the other side's tray, but a finger may.
        slots.push(Slot::Tray(self.on_roll.other()));
        self.layout().nearest(&slots, at)
    }

    /// What a screen reader says of one slot, while a checker from `held` is in the hand.
    pub(super) fn describe_slot(&self, label: SlotLabel, held: Option<Slot>) -> String {
        let slot = label.slot;
        let colour = match slot {
            Slot::Bar(colour) | Slot::Tray(colour) => colour,
            Slot::Point(_) => self.stack(slot).map_or(self.on_roll, |stack| stack.colour),
        };
        let state = match held.and_then(|held| self.stack(held)) {
            Some(from) if from.slot == slot => "held",
            Some(from) if from.may_go_to(slot) => "welcome",
            _ => "plain",
        };
        t!(
            "nardy-spot",
            point = label.number,
            count = self.count(slot, colour),
            side = colour.name(),
            state = state
        )
    }
}

#[cfg(test)]
impl BoardPicture {
    /// A board of 24 numbered points with only these stacks, none of which can be picked up.
    pub(super) fn with_stacks(stacks: &[(Colour, u8, u8)]) -> Self {
        let label = |number| SlotLabel {
            slot: Slot::Point(number),
            number,
        };
        let stack = |&(colour, point, count): &(Colour, u8, u8)| Stack {
            slot: Slot::Point(point),
            colour,
            count,
            struck: 0,
            destinations: None,
        };
        Self {
            name: String::new(),
            on_roll: Colour::White,
            bottom: Colour::White,
            labels: (1..=24).rev().map(label).collect(),
            stacks: stacks.iter().map(stack).collect(),
            dice: Vec::new(),
            cube: None,
            rings: Vec::new(),
            ghosts: Vec::new(),
            tags: Vec::new(),
            arrows: Vec::new(),
        }
    }
}
