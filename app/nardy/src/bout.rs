//! The score of a match.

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
        if self.length == 0 {
            return None;
        }
        let score = self.score();
        score.iter().position(|&points| points >= self.length)
    }

    pub fn next_stakes(&self) -> Stakes {
        self.stakes_at(self.score())
    }

    /// The Crawford game is the first in which a player lacks one point.
    pub(crate) fn stakes_at(&self, score: [u32; 2]) -> Stakes {
        let was_match_point = self
            .games
            .last()
            .is_some_and(|game| self.is_match_point(game.stakes().score));
        Stakes {
            length: self.length,
            score,
            is_crawford: self.is_match_point(score) && !was_match_point,
        }
    }

    fn is_match_point(&self, score: [u32; 2]) -> bool {
        self.length > 0 && score.contains(&(self.length - 1))
    }
}
