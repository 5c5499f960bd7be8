//! Offers of another game.

use super::{Accepted, Person, Seat, Table, TableRefusal};
use crate::Millis;

impl Table {
    /// The seats whose offers stand. An offer lapses when its maker leaves. When a pupil leaves,
    /// the partner's lapses too, so that the partner can ask again and be given a bot.
    pub(super) fn standing_offers(&self, has_left: impl Fn(Person) -> bool) -> Vec<usize> {
        let mut offers = self.wants_rematch.clone();
        if offers.is_empty() || self.rematch_code.is_some() {
            return offers;
        }
        for (number, seat) in self.seats.iter().enumerate() {
            match seat.person().filter(|&person| has_left(person)) {
                Some(Person::Pupil(_)) => offers.clear(),
                Some(_) => offers.retain(|&maker| maker != number),
                None => {}
            }
        }
        offers
    }

    /// The next game begins once all who will play it have asked, with each moved on by a seat.
    pub(super) fn ask_for_rematch(
        &mut self,
        seat: usize,
        now: Millis,
        has_left: impl Fn(Person) -> bool,
    ) -> Result<Accepted, TableRefusal> {
        let offers = self.standing_offers(&has_left);
        if !self.is_over() || offers.contains(&seat) {
            return Err(TableRefusal::Stale);
        }
        self.wants_rematch = offers;
        self.wants_rematch.push(seat);

        // A lesson cannot wait for a pupil who has left. Online, the others may yet come back.
        let is_gone = |person: Person| matches!(person, Person::Pupil(_)) && has_left(person);
        let mut seats = self.seats_with_bots(is_gone);
        let is_ready = |seat: usize| seats[seat] == Seat::Bot || self.wants_rematch.contains(&seat);
        if !(0..seats.len()).all(is_ready) {
            return Ok(Accepted::Done);
        }
        if seats != self.seats {
            // A bot has taken the offer up, so the pupil who comes back must not be shown it.
            self.wants_rematch.clear();
        }
        seats.rotate_left(1);
        let seed = self.seed.wrapping_add(1);
        let pace = self.clocks.as_ref().map(|clocks| clocks.pace);
        let next = Self::new(self.game.restarted(), seats, seed, pace, now);
        Ok(Accepted::Rematch(Box::new(next)))
    }
}
