//! What a page is told of a table.

use serde::{Deserialize, Serialize};

use super::{Ending, Person, Seat, Table};
use crate::{GameId, Millis, RatingChange};

/// A game as one player or a spectator sees it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameView {
    pub id: GameId,
    /// The text of a `dots::Record`.
    pub record: String,
    /// The viewer's own; `None` for a spectator.
    pub seat: Option<usize>,
    /// Empty for a bot or a guest.
    pub names: Vec<String>,
    pub free_seats: Vec<usize>,
    /// The seats whose players have left.
    pub away: Vec<usize>,
    pub has_begun: bool,
    pub is_over: bool,
    pub ending: Option<Ending>,
    pub winner: Option<usize>,
    /// Empty in an untimed game.
    pub clocks: Vec<Millis>,
    /// The seat whose clock is going.
    pub ticking: Option<usize>,
    /// Empty in an unrated game.
    pub ratings: Vec<RatingChange>,
    /// A seat is free, or an opponent has been gone long enough for a bot to take over.
    pub offers_bot: bool,
    /// The seats whose offers of a rematch stand.
    pub wants_rematch: Vec<usize>,
    /// The code of an online game's rematch.
    pub next: Option<String>,
}

impl GameView {
    pub fn is_rated(&self) -> bool {
        !self.ratings.is_empty()
    }
}

impl Table {
    /// `names` has one for each seat.
    pub fn view(
        &self,
        id: GameId,
        viewer: Option<Person>,
        names: Vec<String>,
        now: Millis,
        has_left: impl Fn(Person) -> bool,
    ) -> GameView {
        let own_seat = viewer.and_then(|viewer| self.seat_of(viewer));
        let has_left = |person: Person| Some(person) != viewer && has_left(person);
        let mut free_seats = Vec::new();
        let mut away = Vec::new();
        for (number, &seat) in self.seats.iter().enumerate() {
            match seat {
                Seat::Free => free_seats.push(number),
                Seat::Taken(person) if has_left(person) => away.push(number),
                Seat::Taken(_) | Seat::Bot => {}
            }
        }
        let lacks_players = !away.is_empty() || !free_seats.is_empty();
        let may_seat_bot = own_seat.is_some() && !self.is_over() && !self.is_rated();

        let running = self.seat_on_the_clock();
        let mut time_left = Vec::new();
        let mut ticking = None;
        if let Some(clocks) = &self.clocks {
            time_left = clocks.left_at(running, now);
            if clocks.since <= now {
                ticking = running;
            }
        }

        GameView {
            id,
            record: self.record(),
            seat: own_seat,
            names,
            free_seats,
            away,
            has_begun: self.has_begun(),
            is_over: self.is_over(),
            ending: self.ending,
            winner: self.winner(),
            clocks: time_left,
            ticking,
            ratings: self.ratings.clone(),
            offers_bot: lacks_players && may_seat_bot,
            wants_rematch: self.standing_offers(has_left),
            next: self.rematch_code.clone(),
        }
    }
}
