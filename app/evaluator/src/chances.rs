use nardy::{Position, Side};
use serde::{Deserialize, Serialize};

use crate::Worth;

/// For the side on roll: the chances to win 1, 2 and 3 points, then to lose them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Chances(pub [f32; 6]);

impl Chances {
    /// What the rules or the bear-off table say, where they do.
    pub(crate) fn known(position: &Position) -> Option<Self> {
        let (ours, theirs) = (position.at(Side::Us, 0), position.at(Side::Them, 0));
        if theirs == 15 {
            let mut lost = Self::default();
            lost.0[2 + usize::from(position.flipped().points_won()?)] = 1.0;
            return Some(lost);
        }
        let win = if ours > 0 && theirs > 0 {
            position.home_chance()?
        } else {
            return None;
        };
        Some(Self([win, 0.0, 0.0, 1.0 - win, 0.0, 0.0]))
    }

    pub fn win(self) -> f32 {
        self.0[..3].iter().sum()
    }

    /// The points to expect without a cube.
    pub fn equity(self) -> f32 {
        Worth::MONEY.of(self)
    }

    pub fn flipped(mut self) -> Self {
        self.0.rotate_left(3);
        self
    }

    pub(crate) fn plus(self, other: Self, share: f32) -> Self {
        Self(std::array::from_fn(|outcome| {
            self.0[outcome] + share * other.0[outcome]
        }))
    }
}
