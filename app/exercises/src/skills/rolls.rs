//! Sets of the 36 rolls, and the ways of miscounting them.

use i18n::Message;
use nardy::{Dice, Event};

use crate::{Cells, Marks};

/// The count that a mistake gives.
pub(super) struct Miscount {
    pub(super) count: u32,
    pub(super) why: Message,
    /// The cells where it goes wrong.
    pub(super) cells: Event,
}

impl Miscount {
    /// Counting the cells of `counted` instead of those of `right`.
    pub(super) fn instead(why: Message, right: Event, counted: Event) -> Self {
        Self {
            count: counted.count(),
            why,
            cells: Event::of(|dice| right.contains(dice) != counted.contains(dice)),
        }
    }

    /// Counting the cells of `twice` two times.
    pub(super) fn repeating(why: Message, right: Event, twice: Event) -> Self {
        Self {
            count: right.count() + twice.count(),
            why,
            cells: twice,
        }
    }

    pub(super) fn marks(&self) -> Marks {
        let cells = Cells {
            flagged: self.cells,
            ..Cells::default()
        };
        Marks {
            cells,
            ..Marks::default()
        }
    }
}

/// The rolls of `event` for which `holds` is true.
pub(super) fn only(event: Event, holds: impl Fn(Dice) -> bool) -> Event {
    Event::of(|dice| event.contains(dice) && holds(dice))
}

pub(super) fn opposite(event: Event) -> Event {
    Event::of(|dice| !event.contains(dice))
}

/// With 2-1 and 1-2 taken for one roll.
pub(super) fn unordered(event: Event) -> Event {
    only(event, |dice| dice == dice.larger_first())
}

pub(super) fn with_any_face(faces: &[u8]) -> Event {
    Event::of(|dice| dice.faces().iter().any(|face| faces.contains(face)))
}

/// The rolls in words, each in one order only.
pub(super) fn listed(event: Event) -> String {
    let rolls: Vec<String> = Dice::distinct()
        .filter(|&dice| event.contains(dice))
        .map(|dice| dice.to_string())
        .collect();
    rolls.join(", ")
}
