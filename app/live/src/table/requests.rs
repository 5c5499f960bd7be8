//! What players ask of a table, and what it answers.

use serde::{Deserialize, Serialize};

use super::{Ending, Person, Seat, Table, game::Intent};
use crate::Millis;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Request {
    /// `number` is how many moves were made before it.
    Line {
        number: usize,
        line: usize,
    },
    /// Before everyone has moved, this aborts.
    Resign,
    Abort,
    /// Give the free seats to a bot; if none is free, the seats of players who left.
    TakeBot,
    Rematch,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Accepted {
    Done,
    /// The request was the last that a rematch needed. The caller stores this new table.
    Rematch(Box<Table>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TableRefusal {
    NotAPlayer,
    OutOfTurn,
    /// Meant for another moment of the game.
    Stale,
    Illegal,
}

impl Table {
    /// A refused request changes nothing, except that the clock is checked first.
    pub fn apply(
        &mut self,
        person: Person,
        request: Request,
        now: Millis,
        has_left: impl Fn(Person) -> bool,
    ) -> Result<Accepted, TableRefusal> {
        self.check_clock(now);
        let seat = self.seat_of(person).ok_or(TableRefusal::NotAPlayer)?;
        // Whoever asks is here, however long that page has been silent.
        let has_left = |other: Person| other != person && has_left(other);
        match request {
            Request::Line { number, line } => {
                self.make_move(seat, number, Intent::DrawLine(line), now)?;
            }
            Request::Abort if self.has_begun() => return Err(TableRefusal::Stale),
            Request::Abort | Request::Resign => self.resign(seat, now)?,
            Request::TakeBot => self.seat_bots(now, has_left)?,
            Request::Rematch => return self.ask_for_rematch(seat, now, has_left),
        }
        Ok(Accepted::Done)
    }

    /// A move carries its number, so one that is sent again is accepted and made once.
    pub(super) fn make_move(
        &mut self,
        seat: usize,
        number: usize,
        intent: Intent,
        now: Millis,
    ) -> Result<(), TableRefusal> {
        if self.game.has_logged(number, seat, intent) {
            return Ok(());
        }
        if self.is_over() || number != self.game.moves_made() {
            return Err(TableRefusal::Stale);
        }
        if self.game.to_act() != Some(seat) || self.has_free_seat() {
            return Err(TableRefusal::OutOfTurn);
        }
        let running = self.seat_on_the_clock();
        self.game.apply(intent).map_err(|_| TableRefusal::Illegal)?;
        if let Some(clocks) = &mut self.clocks {
            clocks.finish_move(running, now);
        }
        Ok(())
    }

    fn resign(&mut self, seat: usize, now: Millis) -> Result<(), TableRefusal> {
        if self.is_over() {
            return Err(TableRefusal::Stale);
        }
        self.forfeit(seat, Ending::Resigned(seat), now);
        Ok(())
    }

    fn seat_bots(
        &mut self,
        now: Millis,
        has_left: impl Fn(Person) -> bool,
    ) -> Result<(), TableRefusal> {
        if self.is_over() {
            return Err(TableRefusal::Stale);
        }
        if self.is_rated() {
            return Err(TableRefusal::Illegal);
        }
        self.stop_clock(now);
        // While a seat is free, a player who is away may be sending the link.
        let is_under_way = !self.has_free_seat();
        self.seats = self.seats_with_bots(|person| is_under_way && has_left(person));
        Ok(())
    }

    /// The seats, with a bot in each that is free or whose player is gone.
    pub(super) fn seats_with_bots(&self, is_gone: impl Fn(Person) -> bool) -> Vec<Seat> {
        let filled = |&seat: &Seat| match seat {
            Seat::Taken(person) if !is_gone(person) => seat,
            _ => Seat::Bot,
        };
        self.seats.iter().map(filled).collect()
    }
}
