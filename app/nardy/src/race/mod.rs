//! Races: chances, rolls and the cube once no checker can be hit. Gammons are left out.

mod cube;
mod home;
mod one_checker;
mod outside;
mod rolls;
mod tidy;
mod two_sided;

pub use cube::{CubeAction, CubeDecision};
pub use home::OneSided;
use serde::{Deserialize, Serialize};
pub use tidy::TidyRaces;

use self::{
    cube::Equities,
    rolls::{LongRolls, Rolls},
    two_sided::{SIDE, TwoSided},
};
use crate::{Dice, Position, Side};

pub const MEAN_ROLL: f32 = 49.0 / 6.0;
/// Rolls looked ahead before the cube's worth is estimated in a bear-off.
const HOME_PLIES: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Method {
    /// Up to six checkers a side, all home: everything is exact.
    Exact,
    /// All home: the rolls are exact, the chance nearly so, and the cube an estimate.
    Home,
    Estimate,
}

/// Pairs are ours first, and the cube is ours to turn.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Race {
    pub method: Method,
    pub win: f32,
    pub mean_rolls: [f32; 2],
    pub centred: CubeDecision,
    pub owned: CubeDecision,
}

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum NotARace {
    #[error("the position has contact: a checker can still be hit, so it is not a race")]
    Contact,
    #[error("the game is over: one side has no checkers left")]
    Over,
}

impl Position {
    /// ```
    /// let race = "1:4 | 6:1".parse::<nardy::Position>()?.race().unwrap();
    /// assert!((race.win - 0.375).abs() < 1e-6);
    /// # Ok::<(), nardy::BadPosition>(())
    /// ```
    pub fn race(&self) -> Result<Race, NotARace> {
        if self.on_board(Side::Us) == 0 || self.on_board(Side::Them) == 0 {
            return Err(NotARace::Over);
        } else if self.has_contact() {
            return Err(NotARace::Contact);
        }
        let table = OneSided::get();
        let (method, win, mean_rolls, rolling) =
            match [Side::Us, Side::Them].map(|side| self.home(side)) {
                [Some(ours), Some(theirs)] if ours.max(theirs) < SIDE => {
                    let rolling = TwoSided::get().rolling(ours, theirs);
                    (
                        Method::Exact,
                        (rolling.0[0] + 1.0) / 2.0,
                        [table.means[ours], table.means[theirs]],
                        rolling,
                    )
                }
                [Some(ours), Some(theirs)] => {
                    let win = table.rolls[ours].beats(&table.rolls[theirs]);
                    (
                        Method::Home,
                        win,
                        [table.means[ours], table.means[theirs]],
                        look_ahead(ours, theirs, HOME_PLIES),
                    )
                }
                _ => {
                    let [ours, theirs] = self.sides.map(outside::rolls);
                    let win = ours.beats(&theirs);
                    (
                        Method::Estimate,
                        win,
                        [&ours, &theirs].map(LongRolls::mean),
                        one_checker::equities(win, ours.mean()),
                    )
                }
            };
        let [centred, owned] = rolling.decisions();
        Ok(Race {
            method,
            win: win.clamp(0.0, 1.0),
            mean_rolls,
            centred,
            owned,
        })
    }

    /// Our cubeless chance by the one-sided table, if both sides are home.
    pub fn home_chance(&self) -> Option<f32> {
        let (ours, theirs, table) = (
            self.home(Side::Us)?,
            self.home(Side::Them)?,
            OneSided::get(),
        );
        Some(table.rolls[ours].beats(&table.rolls[theirs]))
    }

    /// The mean number of rolls that a side needs if nothing is in its way; exact if it is home.
    pub fn mean_rolls(&self, side: Side) -> f32 {
        self.home(side).map_or_else(
            || outside::rolls(self.sides[side as usize]).mean(),
            |home| OneSided::get().means[home],
        )
    }

    /// The pips that a side will roll in vain while bearing off, on average.
    pub fn wastage(&self, side: Side) -> f32 {
        self.mean_rolls(side) * MEAN_ROLL - self.pips(side) as f32
    }

    fn home(&self, side: Side) -> Option<usize> {
        let checkers = &self.sides[side as usize];
        checkers[7..]
            .iter()
            .all(|&count| count == 0)
            .then(|| home::index(&std::array::from_fn(|point| checkers[point + 1])))
    }
}

/// Our equities if we roll without doubling and both sides bear off as fast as they can.
fn look_ahead(ours: usize, theirs: usize, plies: u8) -> Equities {
    const LIVENESS: f32 = 0.6;
    let table = OneSided::get();
    if theirs == 0 {
        return Equities::LOST;
    } else if ours.max(theirs) < SIDE {
        return TwoSided::get().rolling(ours, theirs);
    } else if plies == 0 {
        return Equities::estimated(
            Rolls::beats(&table.rolls[ours], &table.rolls[theirs]),
            LIVENESS,
        );
    }
    Dice::distinct()
        .zip(table.next[ours])
        .fold(Equities::default(), |sum, (dice, next)| {
            sum.plus(
                look_ahead(theirs, next.into(), plies - 1).for_the_other(),
                dice.chance(),
            )
        })
}
