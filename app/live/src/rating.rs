//! Glicko-2. Each game is a rating period, and so is each week without one.

use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2_rating_period},
};

use crate::{Id, Millis};

const WEEK: Millis = 7 * 24 * 3_600_000;
/// With a larger deviation, a rating is provisional. The leaders' index in the database has this number too.
const SETTLED: f64 = 110.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    pub value: f64,
    pub deviation: f64,
    pub volatility: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Player {
    pub id: Id,
    pub name: String,
    pub rating: Rating,
    pub games: u32,
    pub last_played: Millis,
    pub is_banned: bool,
}

impl From<Rating> for Glicko2Rating {
    fn from(
        Rating {
            value,
            deviation,
            volatility,
        }: Rating,
    ) -> Self {
        Self {
            rating: value,
            deviation,
            volatility,
        }
    }
}

impl From<Glicko2Rating> for Rating {
    fn from(
        Glicko2Rating {
            rating,
            deviation,
            volatility,
        }: Glicko2Rating,
    ) -> Self {
        Self {
            value: rating,
            deviation,
            volatility,
        }
    }
}

impl Default for Rating {
    fn default() -> Self {
        Glicko2Rating::new().into()
    }
}

impl Rating {
    pub fn shown(self) -> i32 {
        self.value.round() as i32
    }

    pub fn is_provisional(self) -> bool {
        self.deviation > SETTLED
    }

    /// Each result is an opponent, and whether we won; `None` for a tie.
    pub fn after(self, results: &[(Self, Option<bool>)]) -> Self {
        let outcome = |won: Option<bool>| {
            won.map_or(Outcomes::DRAW, |won| {
                if won { Outcomes::WIN } else { Outcomes::LOSS }
            })
        };
        let results: Vec<_> = results
            .iter()
            .map(|&(other, won)| (other.into(), outcome(won)))
            .collect();
        glicko2_rating_period(&self.into(), &results, &Glicko2Config::new()).into()
    }
}

impl Player {
    /// The rating, less sure for each idle week.
    pub fn rating_at(&self, now: Millis) -> Rating {
        let weeks = if self.games == 0 {
            0
        } else {
            (now - self.last_played) / WEEK
        };
        (0..weeks)
            .fold(self.rating.into(), |rating, _| decay_deviation(&rating))
            .into()
    }

    /// Both players after their game.
    pub fn after_game(players: [Self; 2], winner: Option<usize>, now: Millis) -> [Self; 2] {
        let before = [0, 1].map(|seat| players[seat].rating_at(now));
        [0, 1].map(|seat| Self {
            rating: before[seat].after(&[(before[1 - seat], winner.map(|winner| winner == seat))]),
            games: players[seat].games + 1,
            last_played: now,
            ..players[seat].clone()
        })
    }
}
