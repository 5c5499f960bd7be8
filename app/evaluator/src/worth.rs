//! What a game's outcomes are worth.

use nardy::{Stakes, State};

use crate::{Chances, score::Score};

/// What each of the six outcomes is worth to a player.
#[derive(Clone, Copy, Debug)]
pub struct Worth(pub(crate) [f32; 6]);

impl Worth {
    pub const MONEY: Self = Self([1.0, 2.0, 3.0, -1.0, -2.0, -3.0]);

    /// At this score and cube, a gammon may be worth much or nothing.
    pub fn to_mover(stakes: &Stakes, state: &State) -> Self {
        let score = Score::of(stakes, state.mover);
        let cube = i64::from(state.cube);
        let Self(worths) = score.outcomes(cube);
        Self(worths.map(|worth| score.scaled(worth, cube)))
    }

    pub fn of(self, chances: Chances) -> f32 {
        let Self(worths) = self;
        let Chances(chances) = chances;
        chances
            .iter()
            .zip(worths)
            .map(|(chance, worth)| chance * worth)
            .sum()
    }
}
