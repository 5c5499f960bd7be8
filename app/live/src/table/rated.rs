//! The ratings that a game is played for.

use super::{Ending, Table};
use crate::{AccountId, Millis, Player, RatingChange};

impl Table {
    /// The seated accounts, in the order of their seats. Only they play rated games.
    pub fn accounts(&self) -> Vec<AccountId> {
        self.seats
            .iter()
            .filter_map(|seat| seat.account())
            .collect()
    }

    /// Makes the game rated. `players` are in the order of their seats.
    pub fn play_for_ratings(&mut self, players: &[Player; 2]) {
        let uncounted = |player: &Player| RatingChange {
            before: player.rating.shown(),
            after: None,
        };
        self.ratings = players.iter().map(uncounted).collect();
    }

    pub fn is_rated(&self) -> bool {
        !self.ratings.is_empty()
    }

    /// `None` in an unrated game.
    pub fn rating_change(&self, seat: usize) -> Option<RatingChange> {
        self.ratings.get(seat).copied()
    }

    pub(super) fn counts_for_ratings(&self) -> bool {
        self.is_rated() && self.ending != Some(Ending::Aborted)
    }

    /// The table itself remembers whether its result was counted, so none is counted twice.
    pub fn has_uncounted_result(&self) -> bool {
        let is_uncounted = self.ratings.iter().all(|change| change.after.is_none());
        self.counts_for_ratings() && self.is_over() && is_uncounted
    }

    /// Returns both players with their new ratings, to be stored together with the table.
    pub fn count_result(&mut self, players: &[Player; 2], now: Millis) -> [Player; 2] {
        let rated = Player::after_game(players, self.winner(), now);
        for (change, player) in self.ratings.iter_mut().zip(&rated) {
            change.after = Some(player.rating.shown());
        }
        rated
    }
}
