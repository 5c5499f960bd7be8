//! The chances of a game's six outcomes.

use nardy::{OFF, Position, Side};
use serde::{Deserialize, Serialize};

use crate::Worth;

// Where the wins and the losses begin among the outcomes. Each is a single game, and is followed by
// the gammon and the backgammon.
pub(crate) const WINS: usize = 0;
pub(crate) const LOSSES: usize = 3;

/// For the side on roll: the chances to win 1, 2 and 3 points, then to lose them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Chances(pub [f32; 6]);

impl Chances {
    /// What the rules or the bear-off table say, where they do.
    pub(crate) fn known(position: &Position) -> Option<Self> {
        if position.on_board(Side::Them) == 0 {
            let points = position.flipped().points_won()?;
            let mut outcomes = [0.0; 6];
            outcomes[LOSSES + usize::from(points) - 1] = 1.0;
            return Some(Self(outcomes));
        }
        // The table knows no gammons.
        if can_be_gammoned(position, Side::Us) || can_be_gammoned(position, Side::Them) {
            return None;
        }
        let win = position.home_chance()?;
        Some(Self([win, 0.0, 0.0, 1.0 - win, 0.0, 0.0]))
    }

    pub fn win(self) -> f32 {
        let Self(outcomes) = self;
        outcomes[WINS..LOSSES].iter().sum()
    }

    /// The chance to lose a gammon or a backgammon.
    pub(crate) fn gammon_loss(self) -> f32 {
        let Self([.., lose_gammon, lose_backgammon]) = self;
        lose_gammon + lose_backgammon
    }

    /// The chance that the game ends with no gammon, whoever wins it.
    pub(crate) fn single_game(self) -> f32 {
        let Self(outcomes) = self;
        outcomes[WINS] + outcomes[LOSSES]
    }

    /// The points to expect without a cube.
    pub fn equity(self) -> f32 {
        Worth::MONEY.of(self)
    }

    pub fn flipped(self) -> Self {
        let Self(mut outcomes) = self;
        outcomes.rotate_left(LOSSES);
        Self(outcomes)
    }

    /// Adds a share of the other chances.
    pub(crate) fn plus(self, other: Self, share: f32) -> Self {
        let Self(mut outcomes) = self;
        let Self(others) = other;
        for (chance, more) in outcomes.iter_mut().zip(others) {
            *chance += share * more;
        }
        Self(outcomes)
    }
}

#[inline(always)]
pub(crate) fn can_be_gammoned(position: &Position, side: Side) -> bool {
    position.at(side, OFF) == 0
}
