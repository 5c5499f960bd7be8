//! Rules of thumb for the cube in a race.

use crate::{CubeAction, Position, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RaceRule {
    /// Double from a lead of 7 and take up to 10 at 60 pips; 10 and 13 at 100; a straight line
    /// through both.
    Magriel,
    /// The rule of 62.
    Trice,
}

/// The leads, in pips, at which a rule changes its advice to the side on roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Window {
    pub double: i32,
    /// `None` where the rule names no figure.
    pub redouble: Option<i32>,
    pub last_take: i32,
}

impl RaceRule {
    /// `pips` is the leader's count.
    /// ```
    /// # use nardy::RaceRule;
    /// assert_eq!([60, 80, 100].map(|pips| RaceRule::Magriel.window(pips).double), [7, 9, 10]);
    /// assert_eq!([60, 62, 100].map(|pips| RaceRule::Trice.window(pips).last_take), [7, 8, 12]);
    /// ```
    pub fn window(self, pips: u16) -> Window {
        let pips = i32::from(pips);
        match self {
            Self::Magriel => {
                // Three pips more for every forty, rounded to the nearest.
                let double = 7 + (3 * (pips - 60) + 20).div_euclid(40);
                Window {
                    double,
                    redouble: None,
                    last_take: double + 3,
                }
            }
            Self::Trice => {
                let last_take = if pips >= 62 {
                    pips / 10 + 2
                } else {
                    (pips - 5).div_euclid(7)
                };
                Window {
                    double: last_take - 3,
                    redouble: Some(last_take - 2),
                    last_take,
                }
            }
        }
    }
}

impl Window {
    pub fn action(self, lead: i32) -> CubeAction {
        if lead < self.double {
            CubeAction::NoDouble
        } else if lead <= self.last_take {
            CubeAction::DoubleTake
        } else {
            CubeAction::DoublePass
        }
    }
}

impl Position {
    /// Pips with Tom Keith's penalties for low stacks and high gaps, before the seventh for being
    /// on roll.
    /// ```
    /// # use nardy::{Position, Side};
    /// let stacked: Position = "6:3 3:4 1:4 | 6:1".parse()?;
    /// assert_eq!(stacked.keith_count(Side::Us), 34 + 6 + 1 + 2);
    /// # Ok::<(), nardy::BadPosition>(())
    /// ```
    pub fn keith_count(&self, side: Side) -> u32 {
        let stacks = 2 * self.checkers_beyond(side, 1, 1)
            + self.checkers_beyond(side, 2, 1)
            + self.checkers_beyond(side, 3, 3);
        let gaps = (4..=6).filter(|&point| self.at(side, point) == 0).count();
        self.pips(side) + stacks + gaps as u32
    }

    /// The checkers on a point past the first `free`, which a count lets go without penalty.
    pub(crate) fn checkers_beyond(&self, side: Side, point: u8, free: u8) -> u32 {
        u32::from(self.at(side, point).saturating_sub(free))
    }
}
