//! The chance to win a match from each score, worked out from the model of the cube.

use std::sync::OnceLock;

use crate::{
    Chances,
    cube::{CubeModel, CubeOwner, LIVENESS},
    score::Score,
};

/// A player who needs more points than this is taken to need this many.
const FARTHEST: usize = 25;
/// A game that has not begun: a quarter of the wins are gammons.
const EVEN_GAME: Chances = Chances([0.37, 0.125, 0.005, 0.37, 0.125, 0.005]);

/// Our chance to win the match before the Crawford game has been played.
pub(crate) struct MatchTable {
    /// By the points that we and they need, from 1.
    chances: [[f32; FARTHEST + 1]; FARTHEST + 1],
}

impl MatchTable {
    pub(crate) fn get() -> &'static Self {
        static TABLE: OnceLock<MatchTable> = OnceLock::new();
        TABLE.get_or_init(Self::build)
    }

    pub(crate) fn chance(&self, we_need: i64, they_need: i64) -> f32 {
        self.chances[capped(we_need)][capped(they_need)]
    }

    fn build() -> Self {
        let mut table = Self {
            chances: [[0.5; FARTHEST + 1]; FARTHEST + 1],
        };
        for trailer in 1..=FARTHEST {
            for leader in 1..trailer {
                let worth = table.worth_of_next_game(trailer as i64, leader as i64);
                table.chances[trailer][leader] = (1.0 + worth) / 2.0;
                table.chances[leader][trailer] = (1.0 - worth) / 2.0;
            }
        }
        table
    }

    /// The scores that the game can lead to must be in the table already.
    fn worth_of_next_game(&self, we_need: i64, they_need: i64) -> f32 {
        let model = CubeModel {
            score: Score::Match {
                we_need,
                they_need,
                table: self,
            },
            chances: EVEN_GAME,
        };
        let is_crawford = they_need == 1;
        if is_crawford {
            model.with_dead_cube(1)
        } else {
            model.with_cube(1, CubeOwner::Nobody, LIVENESS)
        }
    }
}

/// The trailer doubles at once in every game, so each brings him 2, 4 or 6 points or ends the
/// match.
pub(crate) fn trailers_chance_after_crawford(needs: i64) -> f32 {
    /// The place of "needs no points". The places before it are for a win with points to spare.
    const WON: usize = 5;
    let Chances([single, gammon, backgammon, ..]) = EVEN_GAME;
    let mut chances: [f32; WON + FARTHEST + 1] = [1.0; WON + FARTHEST + 1];
    for place in WON + 1..chances.len() {
        chances[place] = single * chances[place - 2]
            + gammon * chances[place - 4]
            + backgammon * chances[place - 6];
    }
    chances[WON + capped(needs)]
}

fn capped(needs: i64) -> usize {
    needs.min(FARTHEST as i64) as usize
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The Rockwell–Kazaross table, which was made by rollouts.
    #[test]
    fn match_chances_are_near_the_published_ones() {
        for (we_need, they_need, published) in [
            (1, 2, 0.677),
            (1, 3, 0.751),
            (2, 3, 0.599),
            (2, 4, 0.669),
            (3, 5, 0.648),
            (1, 7, 0.907),
            (4, 7, 0.686),
        ] {
            let chance = MatchTable::get().chance(we_need, they_need);
            assert!(
                (chance - published).abs() < 0.02,
                "{we_need}-{they_need}: {chance}"
            );
        }
    }
}
