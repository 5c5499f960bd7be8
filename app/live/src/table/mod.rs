//! A game between people at different screens, in a lesson or online: who sits where, their
//! clocks, and how it ended. The rules of the game itself are behind [`Game`].

mod bots;
mod clocks;
mod dots_game;
mod game;
mod rated;
mod released;
mod rematch;
mod replay;
mod requests;
mod seat;
mod view;

use serde::{Deserialize, Serialize};

pub use bots::{BotMove, BotTurn};
use clocks::Clocks;
pub use clocks::Pace;
pub use game::Game;
use game::Outcome;
pub use released::ReleasedGame;
pub use replay::ReplayStep;
pub use requests::{Accepted, Request, TableRefusal};
pub use seat::{GuestId, Person, Seat};
pub use view::GameView;

use crate::{Millis, RatingChange};

/// For each side's first move in a rated game; past it the game is aborted, not lost.
const FIRST_MOVE: Millis = 45_000;
/// After a restart, for the pages to reconnect.
const TIME_TO_RETURN: Millis = 15_000;

const DAY: Millis = 24 * 3_600_000;
const DAYS_KEPT_UNPLAYED: i64 = 2;
const DAYS_KEPT: i64 = 90;

/// How a game ended before its last move.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    /// With the seat that lost.
    Resigned(usize),
    /// With the seat that lost.
    OutOfTime(usize),
    Aborted,
}

/// Seats are numbered from 0, in the order of play.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Table {
    game: Game,
    seats: Vec<Seat>,
    /// For the bots' choices.
    seed: u32,
    clocks: Option<Clocks>,
    ending: Option<Ending>,
    /// The seats that have asked for a rematch.
    wants_rematch: Vec<usize>,
    /// The code of an online game's rematch.
    rematch_code: Option<String>,
    /// One for each seat in a rated game, and none in any other.
    ratings: Vec<RatingChange>,
}

impl Table {
    /// `game` must be for as many players as there are seats. With no pace there are no clocks.
    pub fn new(game: Game, seats: Vec<Seat>, seed: u32, pace: Option<Pace>, now: Millis) -> Self {
        let clocks = pace.map(|pace| Clocks::new(pace, seats.len(), now));
        Self {
            game,
            seats,
            seed,
            clocks,
            ending: None,
            wants_rematch: Vec::new(),
            rematch_code: None,
            ratings: Vec::new(),
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn seats(&self) -> &[Seat] {
        &self.seats
    }

    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// The game as text that fits in a link.
    pub fn record(&self) -> String {
        self.game.record(&self.seats, self.seed)
    }

    pub fn is_over(&self) -> bool {
        self.ending.is_some() || self.game.outcome().is_some()
    }

    /// `None` for a tie, and for a game that is aborted or not over.
    pub fn winner(&self) -> Option<usize> {
        match self.ending {
            Some(Ending::Resigned(loser) | Ending::OutOfTime(loser)) => Some(1 - loser),
            Some(Ending::Aborted) => None,
            None => match self.game.outcome()? {
                Outcome::Won(winner) => Some(winner),
                Outcome::Tie => None,
            },
        }
    }

    pub fn seat_of(&self, person: Person) -> Option<usize> {
        let taken = Seat::Taken(person);
        self.seats.iter().position(|&seat| seat == taken)
    }

    /// Everyone who has a seat, in the order of their seats.
    pub fn people(&self) -> Vec<Person> {
        self.seats.iter().filter_map(|seat| seat.person()).collect()
    }

    /// Takes a free seat, if there is one and this person has none.
    pub fn sit(&mut self, person: Person) {
        if self.is_over() || self.seat_of(person).is_some() {
            return;
        }
        if let Some(free) = self.seats.iter_mut().find(|seat| **seat == Seat::Free) {
            *free = Seat::Taken(person);
        }
    }

    /// Tells the players where their rematch is.
    pub fn link_rematch(&mut self, code: String) {
        self.rematch_code = Some(code);
    }

    /// When the game will end by itself.
    pub fn deadline(&self) -> Option<Millis> {
        if self.is_over() {
            return None;
        }
        let clocks = self.clocks.as_ref()?;
        match self.seat_on_the_clock() {
            Some(seat) => Some(clocks.since + clocks.left[seat]),
            None if self.is_rated() => Some(clocks.since + FIRST_MOVE),
            None => None,
        }
    }

    /// Ends the turn of a player whose time has run out.
    pub fn check_clock(&mut self, now: Millis) {
        let is_late = self.deadline().is_some_and(|deadline| now >= deadline);
        if is_late && let Some(seat) = self.game.to_act() {
            self.forfeit(seat, Ending::OutOfTime(seat), now);
        }
    }

    /// Starts the present turn afresh, so that an outage costs nobody.
    pub fn resume(&mut self, now: Millis) {
        if let Some(clocks) = &mut self.clocks {
            clocks.since = now + TIME_TO_RETURN;
        }
    }

    pub fn abort(&mut self, now: Millis) {
        if !self.is_over() {
            self.stop_clock(now);
            self.ending = Some(Ending::Aborted);
        }
    }

    /// When an online game that is saved now may be forgotten. One that counts for ratings stays.
    pub fn expiry(&self, now: Millis) -> Option<Millis> {
        if self.counts_for_ratings() {
            return None;
        }
        let days = if self.game.moves_made() == 0 {
            DAYS_KEPT_UNPLAYED
        } else {
            DAYS_KEPT
        };
        // Whole days, so that most moves leave the database's index of expiry alone.
        let next_midnight = (now / DAY + 1) * DAY;
        Some(next_midnight + days * DAY)
    }

    pub fn has_free_seat(&self) -> bool {
        self.seats.contains(&Seat::Free)
    }

    /// Until there have been as many moves as seats, no clock runs and nobody can lose.
    fn has_begun(&self) -> bool {
        self.game.moves_made() >= self.seats.len() && !self.has_free_seat()
    }

    /// The seat whose time is being spent. A bot's never is, as it waits only for the server.
    fn seat_on_the_clock(&self) -> Option<usize> {
        let seat = self.game.to_act()?;
        if self.has_begun() && self.ending.is_none() && self.seats[seat] != Seat::Bot {
            Some(seat)
        } else {
            None
        }
    }

    fn stop_clock(&mut self, now: Millis) {
        let running = self.seat_on_the_clock();
        if let Some(clocks) = &mut self.clocks {
            clocks.stop(running, now);
        }
    }

    /// Of three players, the other two go on, with a bot in the loser's seat.
    fn forfeit(&mut self, seat: usize, ending: Ending, now: Millis) {
        if !self.has_begun() {
            self.abort(now);
            return;
        }
        self.stop_clock(now);
        if self.seats.len() > 2 {
            self.seats[seat] = Seat::Bot;
        } else {
            self.ending = Some(ending);
        }
    }
}
