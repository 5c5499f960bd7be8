use serde::{Deserialize, Serialize};

use crate::{Ending, Id, Match, Millis};

/// A game as one player or a spectator sees it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameView {
    pub id: Id,
    /// The text of a `dots::Record`.
    pub record: String,
    pub seat: Option<usize>,
    /// Empty for a bot or a guest.
    pub names: Vec<String>,
    pub free_seats: Vec<usize>,
    /// The seats whose players have been gone for a minute.
    pub away: Vec<usize>,
    pub has_begun: bool,
    pub is_over: bool,
    pub ending: Option<Ending>,
    pub winner: Option<usize>,
    /// Empty in an untimed game.
    pub clocks: Vec<Millis>,
    /// The seat whose clock is going.
    pub ticking: Option<usize>,
    pub ratings: Vec<(i32, Option<i32>)>,
    /// A seat is free, or an opponent has been gone long enough for a bot to take over.
    pub offers_bot: bool,
    pub wants_rematch: Vec<usize>,
    pub next: Option<String>,
}

impl Match {
    pub fn view(
        &self,
        id: Id,
        viewer: Option<Id>,
        names: Vec<String>,
        now: Millis,
        has_left: impl Fn(Id) -> bool,
    ) -> GameView {
        let (seat, free_seats) = (
            viewer.and_then(|viewer| self.seat_of(viewer)),
            self.free_seats(),
        );
        let is_away =
            |&other: &usize| Some(other) != seat && self.players[other].is_some_and(&has_left);
        let away: Vec<usize> = (0..self.players.len()).filter(is_away).collect();
        let lacks_players = !away.is_empty() || !free_seats.is_empty();
        GameView {
            id,
            record: self.record.to_string(),
            seat,
            names,
            free_seats,
            away,
            has_begun: self.has_begun(),
            is_over: self.is_over(),
            ending: self.ending,
            winner: self.winner(),
            clocks: self
                .clocks
                .as_ref()
                .map(|clocks| clocks.at(self.running(), now))
                .unwrap_or_default(),
            ticking: self.running().filter(|_| {
                self.clocks
                    .as_ref()
                    .is_some_and(|clocks| clocks.since <= now)
            }),
            ratings: self.ratings.clone(),
            offers_bot: lacks_players && seat.is_some() && !self.is_over() && !self.is_rated(),
            wants_rematch: self.wants_rematch.clone(),
            next: self.next.clone(),
        }
    }
}
