//! A backgammon position with its marks and with the checkers that may be moved.

use std::ops::Range;

use nardy::{BAR, OFF, Position, Side, Step};
use serde::{Deserialize, Serialize};

use crate::nardy::board::{Colour, Cube, Die};

/// A position as an island receives it.
#[derive(Clone, Serialize, Deserialize)]
pub struct Diagram {
    pub position_id: String,
    pub black_on_roll: bool,
}

impl Diagram {
    pub(crate) fn position(&self) -> Position {
        Position::from_id(&self.position_id).unwrap_or(Position::start())
    }

    pub(crate) fn picture(&self) -> NardyPicture {
        NardyPicture::of(self.position(), self.black_on_roll)
    }
}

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

    pub(crate) fn theirs(point: u8) -> Self {
        Self {
            side: Side::Them,
            point,
        }
    }

    /// The same place in a side's numbers. Either half of the bar is its bar, and either tray is
    /// its tray.
    pub(crate) fn point_for(self, side: Side) -> u8 {
        if side == self.side || matches!(self.point, OFF | BAR) {
            self.point
        } else {
            BAR - self.point
        }
    }
}

/// What the reader did on the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Choice {
    /// A checker was sent to a point in its own side's numbers, welcome there or not.
    Move { from: Spot, to: u8 },
    /// A spot with nothing to pick up was tapped.
    Tap(Spot),
}

/// One checker's way from a point to another, in its side's numbers.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Leg {
    pub from: u8,
    pub to: u8,
}

/// Arrows for a side's steps, taken one after another from `start`.
#[derive(Clone, PartialEq)]
pub(crate) struct Trail {
    pub(crate) start: Position,
    pub(crate) side: Side,
    pub(crate) legs: Vec<Leg>,
}

impl Trail {
    /// The steps of the side on roll.
    pub(crate) fn of(start: Position, steps: &[Step]) -> Self {
        let legs = steps
            .iter()
            .map(|step| Leg {
                from: step.from,
                to: step.to,
            })
            .collect();
        Self {
            start,
            side: Side::Us,
            legs,
        }
    }
}

/// A checker that may be picked up, with the points where it is welcome.
#[derive(Clone, PartialEq)]
pub(crate) struct Grip {
    pub(crate) from: Spot,
    pub(crate) to: Vec<u8>,
}

/// Checkers that are struck out, counted from the foot of a stack.
#[derive(Clone, PartialEq)]
pub(crate) struct StruckCheckers {
    pub(crate) spot: Spot,
    pub(crate) count: u8,
}

/// The outline of a checker that is not there.
#[derive(Clone, PartialEq)]
pub(crate) struct Ghost {
    pub(crate) spot: Spot,
    /// Its height in the stack, from 0.
    pub(crate) index: u8,
}

#[derive(Clone, PartialEq)]
pub(crate) struct SpotTag {
    pub(crate) spot: Spot,
    pub(crate) text: String,
}

#[derive(Clone, PartialEq)]
pub(crate) struct NardyPicture {
    pub(crate) position: Position,
    pub(crate) black_on_roll: bool,
    /// Whether the side on roll has its home in the upper half.
    pub(crate) home_on_top: bool,
    pub(crate) dice: Vec<Die>,
    pub(crate) cube: Option<Cube>,
    pub(crate) grips: Vec<Grip>,
    /// The stacks whose top checker is ringed.
    pub(crate) rings: Vec<Spot>,
    pub(crate) trail: Option<Trail>,
    pub(crate) struck: Vec<StruckCheckers>,
    pub(crate) ghosts: Vec<Ghost>,
    pub(crate) tags: Vec<SpotTag>,
}

impl NardyPicture {
    pub(crate) fn of(position: Position, black_on_roll: bool) -> Self {
        Self {
            position,
            black_on_roll,
            home_on_top: false,
            dice: Vec::new(),
            cube: None,
            grips: Vec::new(),
            rings: Vec::new(),
            trail: None,
            struck: Vec::new(),
            ghosts: Vec::new(),
            tags: Vec::new(),
        }
    }

    pub(crate) fn colour(&self, side: Side) -> Colour {
        let on_roll = if self.black_on_roll {
            Colour::Black
        } else {
            Colour::White
        };
        match side {
            Side::Us => on_roll,
            Side::Them => on_roll.other(),
        }
    }

    pub(crate) fn count(&self, spot: Spot) -> u8 {
        self.position.at(spot.side, spot.point)
    }

    pub(crate) fn struck_count(&self, spot: Spot) -> u8 {
        let here = self.struck.iter().filter(|struck| struck.spot == spot);
        here.map(|struck| struck.count).max().unwrap_or(0)
    }

    pub(crate) fn tag(&mut self, spot: Spot, text: String) {
        self.tags.push(SpotTag { spot, text });
    }

    pub(crate) fn strike(&mut self, spot: Spot, count: u8) {
        self.struck.push(StruckCheckers { spot, count });
    }

    pub(crate) fn outline_missing_checker(&mut self, spot: Spot, index: u8) {
        self.ghosts.push(Ghost { spot, index });
    }

    /// Lets a checker go to any of these points that is open to it, whatever the dice.
    pub(crate) fn allow_moves(&mut self, from: Spot, points: Range<u8>) {
        let position = self.position;
        let is_open =
            |&to: &u8| to != from.point && position.relocated(from.side, from.point, to).is_some();
        let to = points.filter(is_open).collect();
        self.grips.push(Grip { from, to });
    }

    /// Lets each of a side's checkers on the board go to any open point, or off.
    pub(crate) fn allow_free_moves(&mut self, side: Side) {
        for (point, _) in self.position.stacks(side) {
            self.allow_moves(Spot { side, point }, OFF..BAR);
        }
    }
}
