//! Games as release 0.1 stored them. They are read in this form and saved again as a [`Table`].

use serde::{Deserialize, Deserializer, de::Error};

use super::{Clocks, Ending, Game, GuestId, Person, Seat, Table, dots_game::DotsGame};
use crate::{AccountId, PupilId, RatingChange};

#[derive(Deserialize)]
pub struct ReleasedGame {
    #[serde(deserialize_with = "read_record")]
    record: dots::Record,
    /// `None` for a bot or a free seat, and a negative number for a guest.
    players: Vec<Option<i64>>,
    wants_rematch: Vec<usize>,
    clocks: Option<Clocks>,
    ending: Option<Ending>,
    #[serde(default)]
    ratings: Vec<RatingChange>,
    next: Option<String>,
}

fn read_record<'de, D: Deserializer<'de>>(input: D) -> Result<dots::Record, D::Error> {
    let text = String::deserialize(input)?;
    text.parse().map_err(D::Error::custom)
}

impl ReleasedGame {
    /// Accounts played only rated games, so a positive number in any other is a pupil's.
    fn person(&self, number: i64) -> Person {
        if number < 0 {
            Person::Guest(GuestId::from_hash(number.cast_unsigned()))
        } else if self.ratings.is_empty() {
            Person::Pupil(PupilId::new(number))
        } else {
            Person::Account(AccountId::new(number))
        }
    }

    fn seats(&self) -> Vec<Seat> {
        let mut seats = Vec::new();
        for (player, bot) in self.players.iter().zip(&self.record.seats) {
            seats.push(match (player, bot) {
                (Some(number), _) => Seat::Taken(self.person(*number)),
                (None, Some(_)) => Seat::Bot,
                (None, None) => Seat::Free,
            });
        }
        seats
    }
}

impl From<ReleasedGame> for Table {
    fn from(released: ReleasedGame) -> Self {
        Self {
            game: Game::Dots(DotsGame::from_record(&released.record)),
            seats: released.seats(),
            seed: released.record.seed,
            clocks: released.clocks,
            ending: released.ending,
            wants_rematch: released.wants_rematch,
            rematch_code: released.next,
            ratings: released.ratings,
        }
    }
}
