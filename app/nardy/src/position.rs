pub const OFF: u8 = 0;
pub const BAR: u8 = 25;
pub(crate) const CHECKERS: u8 = 15;

/// Checkers by point, counted from the owner's side; [`OFF`] and [`BAR`] are points too.
pub(crate) type Checkers = [u8; 26];

/// The points whose bits are set, from the highest down.
#[inline]
pub(crate) fn rear_first(mut points: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || points.checked_ilog2().inspect(|point| points ^= 1 << point))
        .map(|point| point as usize)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(into = "bool", from = "bool")]
pub enum Side {
    /// The side on roll.
    Us,
    Them,
}

impl Side {
    pub fn other(self) -> Self {
        if self == Self::Us {
            Self::Them
        } else {
            Self::Us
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
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize,
)]
#[serde(into = "String", try_from = "String")]
pub struct Position {
    pub(crate) sides: [Checkers; 2],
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
        let mut side = Checkers::default();
        (side[24], side[13], side[8], side[6]) = (2, 5, 3, 5);
        Self { sides: [side; 2] }
    }

    /// Each side's `(point, count)` in its own numbers, ours first. Checkers not listed are off.
    pub fn of_stacks(stacks: [&[(u8, u8)]; 2]) -> Result<Self, BadPosition> {
        let mut sides = [Checkers::default(); 2];
        for (side, &(point, count)) in
            (0..2).flat_map(|side| stacks[side].iter().map(move |stack| (side, stack)))
        {
            let checkers = sides[side]
                .get_mut(usize::from(point))
                .ok_or(BadPosition::PointList)?;
            *checkers = checkers.saturating_add(count);
        }
        Self::new(sides)
    }

    /// Checks the checkers on the board and counts the rest as off.
    pub(crate) fn new(mut sides: [Checkers; 2]) -> Result<Self, BadPosition> {
        for side in &mut sides {
            let on_board = side[1..]
                .iter()
                .fold(0, |sum: u8, &count| sum.saturating_add(count));
            side[0] = CHECKERS
                .checked_sub(on_board)
                .ok_or(BadPosition::TooManyCheckers)?;
        }
        let position = Self { sides };
        match (1..BAR).find(|&point| position.at(Side::Us, point) > 0 && position.facing(point) > 0)
        {
            Some(point) => Err(BadPosition::SharedPoint(point)),
            None if sides.iter().all(|side| side[0] == CHECKERS) => Err(BadPosition::Empty),
            None => Ok(position),
        }
    }

    /// A side's checkers on a point in its own numbers; 0 for a point that does not exist.
    pub fn at(&self, side: Side, point: u8) -> u8 {
        self.sides[side as usize]
            .get(usize::from(point))
            .copied()
            .unwrap_or(0)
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
        let checkers = self.sides[side as usize];
        rear_first(self.points(side, 1)).map(move |point| (point as u8, checkers[point]))
    }

    #[inline]
    pub fn pips(&self, side: Side) -> u32 {
        let checkers = &self.sides[side as usize];
        (0..checkers.len())
            .map(|point| point as u16 * u16::from(checkers[point]))
            .sum::<u16>()
            .into()
    }

    /// Their pips less ours: positive when we are ahead.
    pub fn lead(&self) -> i32 {
        self.pips(Side::Them) as i32 - self.pips(Side::Us) as i32
    }

    pub fn on_board(&self, side: Side) -> u8 {
        CHECKERS - self.at(side, OFF)
    }

    /// The same board with the other side on roll.
    pub fn flipped(&self) -> Self {
        Self {
            sides: [self.sides[1], self.sides[0]],
        }
    }

    /// Puts one checker elsewhere, in its side's numbers, whatever the dice and direction.
    /// `None` if there is no such checker, the other side stands there, or the board would be empty.
    pub fn relocated(&self, side: Side, from: u8, to: u8) -> Option<Self> {
        let mut sides = self.sides;
        let checkers = &mut sides[side as usize];
        checkers[usize::from(from)] = checkers.get(usize::from(from))?.checked_sub(1)?;
        *checkers.get_mut(usize::from(to))? += 1;
        Self::new(sides).ok()
    }

    /// What we have won once our last checker is off: 1, 2 for a gammon or 3 for a backgammon.
    pub fn points_won(&self) -> Option<u8> {
        (self.on_board(Side::Us) == 0).then(|| self.flipped().points_at_risk() as u8)
    }

    /// What we would lose if the other side's last checker came off now.
    pub fn points_at_risk(&self) -> u32 {
        match (self.at(Side::Us, OFF), self.rearmost(Side::Us)) {
            (1.., _) => 1,
            (0, ..=18) => 2,
            (0, 19..) => 3,
        }
    }

    /// The highest point that a side occupies; [`OFF`] if it has borne off.
    pub fn rearmost(&self, side: Side) -> u8 {
        self.points(side, 1)
            .checked_ilog2()
            .map_or(OFF, |point| point as u8)
    }
}
