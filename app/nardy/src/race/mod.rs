//! Races: chances, rolls and the cube once no checker can be hit. Gammons are left out.

mod cube;
mod home;
mod one_checker;
mod one_sided;
mod outside;
mod rolls;
mod tidy;
mod two_sided;

use serde::{Deserialize, Serialize};

use self::{cube::Equities, two_sided::TwoSided};
pub use self::{
    cube::{CubeAction, CubeDecision},
    one_sided::OneSided,
    tidy::TidyRaces,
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
        }
        if self.has_contact() {
            return Err(NotARace::Contact);
        }
        match (self.home_index(Side::Us), self.home_index(Side::Them)) {
            (Some(ours), Some(theirs)) => Ok(Race::at_home(ours, theirs)),
            _ => Ok(Race::estimated(self)),
        }
    }

    /// Our cubeless chance by the one-sided table, if both sides are home.
    pub fn home_chance(&self) -> Option<f32> {
        let ours = self.home_index(Side::Us)?;
        let theirs = self.home_index(Side::Them)?;
        Some(OneSided::get().chance(ours, theirs))
    }

    /// The mean number of rolls that a side needs if nothing is in its way; exact if it is home.
    pub fn mean_rolls(&self, side: Side) -> f32 {
        match self.home_index(side) {
            Some(index) => OneSided::get().mean_rolls[index],
            None => outside::rolls(*self.checkers(side)).mean(),
        }
    }

    /// The pips that a side will roll in vain while bearing off, on average.
    pub fn wastage(&self, side: Side) -> f32 {
        self.mean_rolls(side) * MEAN_ROLL - self.pips(side) as f32
    }

    /// A side's place in the tables; `None` if it has a checker outside its home.
    fn home_index(&self, side: Side) -> Option<usize> {
        let checkers = self.checkers(side);
        if checkers[7..].iter().any(|&count| count > 0) {
            return None;
        }
        Some(home::index(&home::of(checkers)))
    }
}

impl Race {
    /// `rolling` is what we have if we roll without doubling.
    fn new(method: Method, win: f32, mean_rolls: [f32; 2], rolling: Equities) -> Self {
        Self {
            method,
            win: win.clamp(0.0, 1.0),
            mean_rolls,
            centred: rolling.centred_decision(),
            owned: rolling.owned_decision(),
        }
    }

    fn at_home(ours: usize, theirs: usize) -> Self {
        let one_sided = OneSided::get();
        let mean_rolls = [one_sided.mean_rolls[ours], one_sided.mean_rolls[theirs]];
        if TwoSided::covers(ours, theirs) {
            let rolling = TwoSided::get().rolling(ours, theirs);
            let win = (rolling.cubeless + 1.0) / 2.0;
            Self::new(Method::Exact, win, mean_rolls, rolling)
        } else {
            let rolling = look_ahead(ours, theirs, HOME_PLIES);
            let win = one_sided.chance(ours, theirs);
            Self::new(Method::Home, win, mean_rolls, rolling)
        }
    }

    fn estimated(position: &Position) -> Self {
        let ours = outside::rolls(*position.checkers(Side::Us));
        let theirs = outside::rolls(*position.checkers(Side::Them));
        let win = ours.beats(&theirs);
        let rolling = one_checker::equities(win, ours.mean());
        Self::new(Method::Estimate, win, [ours.mean(), theirs.mean()], rolling)
    }
}

/// Our equities if we roll without doubling and both sides bear off as fast as they can.
fn look_ahead(ours: usize, theirs: usize, plies: u8) -> Equities {
    const LIVENESS: f32 = 0.6;
    if theirs == home::EMPTY {
        return Equities::LOST;
    }
    if TwoSided::covers(ours, theirs) {
        return TwoSided::get().rolling(ours, theirs);
    }
    let one_sided = OneSided::get();
    if plies == 0 {
        return Equities::estimated(one_sided.chance(ours, theirs), LIVENESS);
    }
    let mut mean = Equities::default();
    for (dice, result) in Dice::distinct().zip(one_sided.best_results[ours]) {
        let their_equities = look_ahead(theirs, usize::from(result), plies - 1);
        mean = mean.plus(their_equities.for_the_other_side(), dice.chance());
    }
    mean
}
