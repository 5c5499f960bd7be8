//! Glicko-2. Each game is a rating period, and so is each week without one.

use serde::{Deserialize, Serialize};
use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2_rating_period},
};

use crate::{AccountId, Millis};

const WEEK: Millis = 7 * 24 * 3_600_000;
/// With a larger deviation, a rating is provisional. The leaders' index in the database has this
/// number too.
const SETTLED: f64 = 110.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    pub value: f64,
    pub deviation: f64,
    pub volatility: f64,
}

/// A game's result for one of its players.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GameResult {
    Won,
    Tie,
    Lost,
}

/// One game of a rating period.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RatedGame {
    pub opponent: Rating,
    pub result: GameResult,
}

/// A player's rating, as shown, before a game and once the game is counted. Its JSON is a pair.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "(i32, Option<i32>)", into = "(i32, Option<i32>)")]
pub struct RatingChange {
    pub before: i32,
    pub after: Option<i32>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Player {
    pub id: AccountId,
    pub name: String,
    pub rating: Rating,
    pub games: u32,
    pub last_played: Millis,
    pub is_banned: bool,
}

impl From<(i32, Option<i32>)> for RatingChange {
    fn from((before, after): (i32, Option<i32>)) -> Self {
        Self { before, after }
    }
}

impl From<RatingChange> for (i32, Option<i32>) {
    fn from(change: RatingChange) -> Self {
        (change.before, change.after)
    }
}

impl From<Rating> for Glicko2Rating {
    fn from(rating: Rating) -> Self {
        Self {
            rating: rating.value,
            deviation: rating.deviation,
            volatility: rating.volatility,
        }
    }
}

impl From<Glicko2Rating> for Rating {
    fn from(glicko: Glicko2Rating) -> Self {
        Self {
            value: glicko.rating,
            deviation: glicko.deviation,
            volatility: glicko.volatility,
        }
    }
}

impl Default for Rating {
    fn default() -> Self {
        Glicko2Rating::new().into()
    }
}

impl GameResult {
    /// `winner` is a seat, or `None` for a tie.
    pub fn for_seat(seat: usize, winner: Option<usize>) -> Self {
        match winner {
            None => Self::Tie,
            Some(winner) if winner == seat => Self::Won,
            Some(_) => Self::Lost,
        }
    }

    fn outcome(self) -> Outcomes {
        match self {
            Self::Won => Outcomes::WIN,
            Self::Tie => Outcomes::DRAW,
            Self::Lost => Outcomes::LOSS,
        }
    }
}

impl Rating {
    pub fn shown(self) -> i32 {
        self.value.round() as i32
    }

    pub fn is_provisional(self) -> bool {
        self.deviation > SETTLED
    }

    /// The rating after a period with these games.
    pub fn after(self, games: &[RatedGame]) -> Self {
        let results: Vec<(Glicko2Rating, Outcomes)> = games
            .iter()
            .map(|game| (game.opponent.into(), game.result.outcome()))
            .collect();
        glicko2_rating_period(&self.into(), &results, &Glicko2Config::new()).into()
    }
}

impl Player {
    /// The rating, less sure for each idle week.
    pub fn rating_at(&self, now: Millis) -> Rating {
        if self.games == 0 {
            return self.rating;
        }
        let idle_weeks = (now - self.last_played) / WEEK;
        let mut rating = Glicko2Rating::from(self.rating);
        for _ in 0..idle_weeks {
            rating = decay_deviation(&rating);
        }
        rating.into()
    }

    /// Both players after their game. They come by seat, and `winner` is a seat.
    pub fn after_game(players: &[Self; 2], winner: Option<usize>, now: Millis) -> [Self; 2] {
        let [first, second] = players;
        [
            first.after_playing(second, GameResult::for_seat(0, winner), now),
            second.after_playing(first, GameResult::for_seat(1, winner), now),
        ]
    }

    fn after_playing(&self, opponent: &Self, result: GameResult, now: Millis) -> Self {
        let game = RatedGame {
            opponent: opponent.rating_at(now),
            result,
        };
        Self {
            rating: self.rating_at(now).after(&[game]),
            games: self.games + 1,
            last_played: now,
            ..self.clone()
        }
    }
}
