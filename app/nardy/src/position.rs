//! The checkers on the board.

use serde::{Deserialize, Serialize};

use crate::points::{highest, rear_first};

pub const OFF: u8 = 0;
pub const BAR: u8 = 25;
/// The highest point of a side's home.
pub(crate) const HOME: u8 = 6;
pub(crate) const CHECKERS: u8 = 15;

/// Checkers by point, counted from the owner's side; [`OFF`] and [`BAR`] are points too.
pub(crate) type Checkers = [u8; 26];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "bool", from = "bool")]
pub enum Side {
    /// The side on roll.
    Us,
    Them,
}

impl Side {
    pub fn other(self) -> Self {
        match self {
            Self::Us => Self::Them,
            Self::Them => Self::Us,
        }
    }
}

impl From<bool> for Side {
    fn from(is_us: bool) -> Self {
        if is_us { Self::Us } else { Self::Them }
    }
}

impl From<Side> for bool {
    fn from(side: Side) -> Self {
        side == Side::Us
    }
}

/// Fifteen checkers a side, with no point shared.
/// ```
/// # use nardy::{Position, Side};
/// assert_eq!(Position::start().pips(Side::Us), 167);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Position {
    /// Indexed by [`Side`].
    sides: [Checkers; 2],
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum BadPosition {
    #[error("a side has more than 15 checkers")]
    TooManyCheckers,
    #[error("both sides have checkers on the mover's {0}-point")]
    SharedPoint(u8),
    #[error("the board has no checkers")]
    Empty,
    #[error("a Position ID is 14 letters, digits, + or /; an XGID starts with XGID=")]
    NotAnId,
    #[error("the Position ID has bits left over after both sides")]
    StrayBits,
    #[error(
        "an XGID's board is 26 characters: -, A to O or a to o, with each bar holding its own side"
    )]
    XgidBoard,
    #[error("an XGID's fourth field is the side on roll: 1 or -1")]
    XgidTurn,
    #[error(
        "checkers are written POINT:COUNT, each point from 1 to 25 once, with | between the sides"
    )]
    PointList,
}

impl Position {
    pub fn start() -> Self {
        let mut checkers = Checkers::default();
        checkers[24] = 2;
        checkers[13] = 5;
        checkers[8] = 3;
        checkers[6] = 5;
        Self {
            sides: [checkers; 2],
        }
    }

    /// Each side's `(point, count)` in its own numbers, ours first. Checkers not listed are off.
    pub fn of_stacks(stacks: [&[(u8, u8)]; 2]) -> Result<Self, BadPosition> {
        let [ours, theirs] = stacks;
        Self::new(add_up_stacks(ours)?, add_up_stacks(theirs)?)
    }

    /// Checks the checkers on the board and counts the rest as off.
    pub(crate) fn new(ours: Checkers, theirs: Checkers) -> Result<Self, BadPosition> {
        let position = Self {
            sides: [with_the_rest_off(ours)?, with_the_rest_off(theirs)?],
        };
        for point in 1..BAR {
            if position.at(Side::Us, point) > 0 && position.facing(point) > 0 {
                return Err(BadPosition::SharedPoint(point));
            }
        }
        if position.on_board(Side::Us) == 0 && position.on_board(Side::Them) == 0 {
            return Err(BadPosition::Empty);
        }
        Ok(position)
    }

    #[inline]
    pub(crate) fn checkers(&self, side: Side) -> &Checkers {
        &self.sides[side as usize]
    }

    /// The caller must leave fifteen checkers a side, and no point shared.
    #[inline]
    pub(crate) fn checkers_mut(&mut self, side: Side) -> &mut Checkers {
        &mut self.sides[side as usize]
    }

    /// A side's checkers on a point in its own numbers; 0 for a point that does not exist.
    #[inline]
    pub fn at(&self, side: Side, point: u8) -> u8 {
        let checkers = self.checkers(side);
        checkers.get(usize::from(point)).copied().unwrap_or(0)
    }

    /// Their checkers on one of the 24 points, in our numbers.
    pub fn facing(&self, point: u8) -> u8 {
        if (1..BAR).contains(&point) {
            self.at(Side::Them, BAR - point)
        } else {
            0
        }
    }

    /// A side's occupied points with their counts, from the bar down to the 1-point.
    #[inline]
    pub fn stacks(&self, side: Side) -> impl Iterator<Item = (u8, u8)> + use<> {
        let checkers = *self.checkers(side);
        rear_first(self.points(side, 1)).map(move |point| (point as u8, checkers[point]))
    }

    #[inline]
    pub fn pips(&self, side: Side) -> u32 {
        let checkers = self.checkers(side);
        let pips: u16 = (0..checkers.len())
            .map(|point| point as u16 * u16::from(checkers[point]))
            .sum();
        u32::from(pips)
    }

    /// Their pips less ours: positive when we are ahead.
    pub fn lead(&self) -> i32 {
        self.pips(Side::Them) as i32 - self.pips(Side::Us) as i32
    }

    #[inline]
    pub fn on_board(&self, side: Side) -> u8 {
        CHECKERS - self.at(side, OFF)
    }

    /// The highest point that a side occupies; [`OFF`] if it has borne off.
    pub fn rearmost(&self, side: Side) -> u8 {
        highest(self.points(side, 1)) as u8
    }

    /// Whether any checker still has to pass one of the other side's.
    pub fn has_contact(&self) -> bool {
        self.rearmost(Side::Us) + self.rearmost(Side::Them) > BAR
    }

    /// The same board with the other side on roll.
    #[inline]
    pub fn flipped(&self) -> Self {
        let [ours, theirs] = self.sides;
        Self {
            sides: [theirs, ours],
        }
    }

    /// Puts one checker elsewhere, in its side's numbers, whatever the dice and direction. `None`
    /// if there is no such checker, the other side stands there, or the board would be empty.
    pub fn relocated(&self, side: Side, from: u8, to: u8) -> Option<Self> {
        if self.at(side, from) == 0 || to > BAR {
            return None;
        }
        let mut moved = *self;
        let checkers = moved.checkers_mut(side);
        checkers[usize::from(from)] -= 1;
        checkers[usize::from(to)] += 1;
        let [ours, theirs] = moved.sides;
        Self::new(ours, theirs).ok()
    }

    /// What we have won once our last checker is off: 1, 2 for a gammon or 3 for a backgammon.
    pub fn points_won(&self) -> Option<u8> {
        if self.on_board(Side::Us) > 0 {
            return None;
        }
        Some(self.flipped().points_at_risk() as u8)
    }

    /// What we would lose if the other side's last checker came off now.
    pub fn points_at_risk(&self) -> u32 {
        const THEIR_HOME: u8 = BAR - HOME;
        if self.at(Side::Us, OFF) > 0 {
            1
        } else if self.rearmost(Side::Us) < THEIR_HOME {
            2
        } else {
            3
        }
    }
}

fn add_up_stacks(stacks: &[(u8, u8)]) -> Result<Checkers, BadPosition> {
    let mut checkers = Checkers::default();
    for &(point, count) in stacks {
        let Some(on_point) = checkers.get_mut(usize::from(point)) else {
            return Err(BadPosition::PointList);
        };
        *on_point = on_point.saturating_add(count);
    }
    Ok(checkers)
}

fn with_the_rest_off(mut checkers: Checkers) -> Result<Checkers, BadPosition> {
    let on_board: u32 = checkers[1..].iter().map(|&count| u32::from(count)).sum();
    if on_board > u32::from(CHECKERS) {
        return Err(BadPosition::TooManyCheckers);
    }
    checkers[usize::from(OFF)] = CHECKERS - on_board as u8;
    Ok(checkers)
}
