//! Equities with the cube, in money play without gammons.

use serde::{Deserialize, Serialize};

/// What the doubler gets if the double is passed.
const PASS: f32 = 1.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CubeAction {
    NoDouble,
    DoubleTake,
    DoublePass,
}

/// What the side on roll expects, in units of the cube's present value. A pass always gives it 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct CubeDecision {
    pub no_double: f32,
    pub double_take: f32,
}

impl CubeDecision {
    /// Where doubling and waiting are equal, it doubles.
    pub fn action(self) -> CubeAction {
        const ROUNDING: f32 = 1e-5;
        if self.doubled() < self.no_double - ROUNDING {
            CubeAction::NoDouble
        } else if self.double_take > PASS + ROUNDING {
            CubeAction::DoublePass
        } else {
            CubeAction::DoubleTake
        }
    }

    pub fn equity(self) -> f32 {
        self.no_double.max(self.doubled())
    }

    /// What the doubler and the taker lose together by following `advice`.
    pub fn loss(self, advice: CubeAction) -> f32 {
        let doubler_gets = match advice {
            CubeAction::NoDouble => self.no_double,
            CubeAction::DoubleTake | CubeAction::DoublePass => self.doubled(),
        };
        let taker_gives = match advice {
            CubeAction::NoDouble | CubeAction::DoubleTake => self.double_take,
            CubeAction::DoublePass => PASS,
        };
        let doublers_loss = self.equity() - doubler_gets;
        let takers_loss = taker_gives - self.doubled();
        doublers_loss + takers_loss
    }

    /// How far the nearest other advice is from being right.
    pub fn margin(self) -> f32 {
        let doublers_margin = (self.no_double - self.doubled()).abs();
        let takers_margin = (self.double_take - PASS).abs();
        doublers_margin.min(takers_margin)
    }

    /// The equity of a double that gets the right answer.
    fn doubled(self) -> f32 {
        self.double_take.min(PASS)
    }
}

/// Our equity for each place of the cube.
#[derive(Clone, Copy, Default)]
pub(super) struct Equities {
    pub(super) cubeless: f32,
    centred: f32,
    our_cube: f32,
    their_cube: f32,
}

impl Equities {
    pub(super) const WON: Self = Self::all(1.0);
    pub(super) const LOST: Self = Self::all(-1.0);

    const fn all(equity: f32) -> Self {
        Self {
            cubeless: equity,
            centred: equity,
            our_cube: equity,
            their_cube: equity,
        }
    }

    /// Janowski's blend of a dead cube and a perfectly live one.
    pub(super) fn estimated(win: f32, liveness: f32) -> Self {
        let dead = 2.0 * win - 1.0;
        let blend = |live: f32| dead + liveness * (live - dead);
        Self {
            cubeless: dead,
            centred: blend(live_equity(win, 0.2, 0.8)),
            our_cube: blend(live_equity(win, 0.0, 0.8)),
            their_cube: blend(live_equity(win, 0.2, 1.0)),
        }
    }

    /// Whether to double, if these are the equities of rolling on.
    pub(super) fn centred_decision(self) -> CubeDecision {
        CubeDecision {
            no_double: self.centred,
            double_take: 2.0 * self.their_cube,
        }
    }

    /// Whether to redouble, if these are the equities of rolling on.
    pub(super) fn owned_decision(self) -> CubeDecision {
        CubeDecision {
            no_double: self.our_cube,
            double_take: 2.0 * self.their_cube,
        }
    }

    /// What the other side has when it passes us the turn and we may still double.
    pub(super) fn for_the_other_side(self) -> Self {
        Self {
            cubeless: -self.cubeless,
            centred: -self.centred_decision().equity(),
            our_cube: -self.their_cube,
            their_cube: -self.owned_decision().equity(),
        }
    }

    /// Adds a share of the other equities.
    #[inline]
    pub(super) fn plus(self, other: Self, share: f32) -> Self {
        Self {
            cubeless: self.cubeless + share * other.cubeless,
            centred: self.centred + share * other.centred,
            our_cube: self.our_cube + share * other.our_cube,
            their_cube: self.their_cube + share * other.their_cube,
        }
    }

    /// The better of the two for each place of the cube, since the best play may depend on it.
    #[inline]
    pub(super) fn best(self, other: Self) -> Self {
        Self {
            cubeless: larger(self.cubeless, other.cubeless),
            centred: larger(self.centred, other.centred),
            our_cube: larger(self.our_cube, other.our_cube),
            their_cube: larger(self.their_cube, other.their_cube),
        }
    }
}

/// With a perfectly live cube, equity is a straight line between the chances at which the game is
/// as good as lost and as good as won.
fn live_equity(win: f32, lost_at: f32, won_at: f32) -> f32 {
    let equity = 2.0 * (win - lost_at) / (won_at - lost_at) - 1.0;
    equity.clamp(-1.0, 1.0)
}

/// One instruction, where `f32::max` needs several to allow for NaN.
#[inline]
fn larger(one: f32, other: f32) -> f32 {
    if other > one { other } else { one }
}
