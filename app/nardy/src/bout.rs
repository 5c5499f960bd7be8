use serde::{Deserialize, Serialize};

use crate::{Game, Phase, Stakes};

/// A match, or a run of single games.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Bout {
    pub names: [String; 2],
    /// 0 for single games.
    pub length: u32,
    pub games: Vec<Game>,
}

impl Bout {
    /// With the last game's result, if it has one.
    pub fn score(&self) -> [u32; 2] {
        let Some(game) = self.games.last() else {
            return [0; 2];
        };
        let mut score = game.stakes().score;
        if let Phase::Over { winner, points } = game.state().phase {
            score[winner] = score[winner].saturating_add(points);
        }
        score
    }

    pub fn winner(&self) -> Option<usize> {
        self.score()
            .iter()
            .position(|&points| self.length > 0 && points >= self.length)
    }

    pub fn next_stakes(&self) -> Stakes {
        self.stakes_at(self.score())
    }

    /// The Crawford game is the first in which a player lacks one point.
    pub(crate) fn stakes_at(&self, score: [u32; 2]) -> Stakes {
        let is_at_the_gate =
            |score: [u32; 2]| self.length > 0 && score.contains(&(self.length - 1));
        let was_before = self
            .games
            .last()
            .is_some_and(|game| is_at_the_gate(game.stakes().score));
        Stakes {
            length: self.length,
            score,
            is_crawford: is_at_the_gate(score) && !was_before,
        }
    }
}
