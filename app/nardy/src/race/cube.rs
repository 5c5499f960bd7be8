//! Equities with the cube, in money play without gammons.

use serde::{Deserialize, Serialize};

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
        match self.double_take {
            taken if taken.min(1.0) < self.no_double - ROUNDING => CubeAction::NoDouble,
            taken if taken > 1.0 + ROUNDING => CubeAction::DoublePass,
            _ => CubeAction::DoubleTake,
        }
    }

    pub fn equity(self) -> f32 {
        self.no_double.max(self.double_take.min(1.0))
    }

    /// What the doubler and the taker lose together by following `advice`.
    pub fn loss(self, advice: CubeAction) -> f32 {
        let doubler = self.equity()
            - if advice == CubeAction::NoDouble {
                self.no_double
            } else {
                self.double_take.min(1.0)
            };
        let taker = if advice == CubeAction::DoublePass {
            1.0
        } else {
            self.double_take
        } - self.double_take.min(1.0);
        doubler + taker
    }

    /// How far the nearest other advice is from being right.
    pub fn margin(self) -> f32 {
        (self.no_double - self.double_take.min(1.0))
            .abs()
            .min((self.double_take - 1.0).abs())
    }
}

/// Our equity without a cube, and with it centred, ours and theirs.
#[derive(Clone, Copy, Default)]
pub(super) struct Equities(pub(super) [f32; 4]);

impl Equities {
    pub(super) const LOST: Self = Self([-1.0; 4]);

    /// Janowski's blend of a dead cube and a perfectly live one.
    pub(super) fn estimated(win: f32, liveness: f32) -> Self {
        let live = |from: f32, to: f32| (2.0 * (win - from) / (to - from) - 1.0).clamp(-1.0, 1.0);
        let dead = 2.0 * win - 1.0;
        Self(
            [dead, live(0.2, 0.8), live(0.0, 0.8), live(0.2, 1.0)]
                .map(|live| dead + liveness * (live - dead)),
        )
    }

    /// For a centred cube and for our own, if these are the equities of rolling on.
    pub(super) fn decisions(self) -> [CubeDecision; 2] {
        let [_, centred, owned, theirs] = self.0;
        [centred, owned].map(|no_double| CubeDecision {
            no_double,
            double_take: 2.0 * theirs,
        })
    }

    /// What the other side has when it passes us the turn and we may still double.
    pub(super) fn for_the_other(self) -> Self {
        let [centred, owned] = self.decisions().map(CubeDecision::equity);
        Self([-self.0[0], -centred, -self.0[3], -owned])
    }

    pub(super) fn plus(self, other: Self, share: f32) -> Self {
        Self(std::array::from_fn(|kind| {
            self.0[kind] + share * other.0[kind]
        }))
    }

    pub(super) fn best(self, other: Self) -> Self {
        Self(std::array::from_fn(|kind| {
            if other.0[kind] > self.0[kind] {
                other.0[kind]
            } else {
                self.0[kind]
            }
        }))
    }
}
