//! A game of Dots and Boxes between people at different screens, in a lesson or online.

use dots::{Board, Bot, Level, Record};
use serde::{Deserialize, Serialize};

use crate::{Id, Millis, Pace, clocks::Clocks};

/// For each side's first line in a rated game; past it the game is aborted, not lost.
const FIRST_MOVE: Millis = 45_000;
/// After a restart, for the pages to reconnect.
const TIME_TO_RETURN: Millis = 15_000;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Request {
    /// `number` is how many lines were drawn before it.
    Line {
        number: usize,
        line: usize,
    },
    /// Before everyone has moved, this aborts.
    Resign,
    Abort,
    /// Give the free seats, and those of players who left, to a bot.
    TakeBot,
    Rematch,
}

/// How a game ended before its last line.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    /// With the seat that lost.
    Resigned(usize),
    OutOfTime(usize),
    Aborted,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    NotAPlayer,
    OutOfTurn,
    /// Meant for another moment of the game.
    Stale,
    Illegal,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Match {
    #[serde(with = "as_text")]
    pub record: Record,
    /// Who sits in each seat; `None` for a bot or a free seat.
    pub players: Vec<Option<Id>>,
    pub(crate) wants_rematch: Vec<usize>,
    #[serde(default)]
    pub(crate) clocks: Option<Clocks>,
    #[serde(default)]
    pub ending: Option<Ending>,
    /// In a rated game, each seat's rating before it and, once it is counted, after.
    #[serde(default)]
    pub ratings: Vec<(i32, Option<i32>)>,
    /// The code of an online game's rematch.
    #[serde(default)]
    pub next: Option<String>,
}

mod as_text {
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    pub(super) fn serialize<S: Serializer>(
        record: &dots::Record,
        out: S,
    ) -> Result<S::Ok, S::Error> {
        out.collect_str(record)
    }

    pub(super) fn deserialize<'a, D: Deserializer<'a>>(input: D) -> Result<dots::Record, D::Error> {
        String::deserialize(input)?
            .parse()
            .map_err(D::Error::custom)
    }
}

impl Match {
    /// Seats with no player stay free.
    pub fn open(
        board: Board,
        players: Vec<Option<Id>>,
        seed: u32,
        pace: Option<Pace>,
        now: Millis,
    ) -> Self {
        let record = Record {
            seed,
            ..Record::new(board, vec![None; players.len()])
        };
        let clocks = pace.map(|pace| Clocks::new(pace, players.len(), now));
        Self {
            record,
            players,
            wants_rematch: Vec::new(),
            clocks,
            ending: None,
            ratings: Vec::new(),
            next: None,
        }
    }

    /// Untimed, with a bot in each seat that has no player.
    pub fn new(board: Board, players: Vec<Option<Id>>, seed: u32) -> Self {
        let mut game = Self::open(board, players, seed, None, 0);
        game.seat_bots(|_| false);
        game
    }

    pub fn is_over(&self) -> bool {
        self.ending.is_some() || self.record.game.turn().is_none()
    }

    pub fn is_rated(&self) -> bool {
        !self.ratings.is_empty()
    }

    /// `None` for a tie, and for a game that is aborted or not over.
    pub fn winner(&self) -> Option<usize> {
        match self.ending {
            Some(Ending::Resigned(loser) | Ending::OutOfTime(loser)) => Some(1 - loser),
            None if self.is_over() => self.record.game.leader(),
            _ => None,
        }
    }

    pub fn seat_of(&self, player: Id) -> Option<usize> {
        self.players
            .iter()
            .position(|&seated| seated == Some(player))
    }

    pub(crate) fn free_seats(&self) -> Vec<usize> {
        let is_free =
            |&seat: &usize| self.players[seat].is_none() && self.record.seats[seat].is_none();
        (0..self.players.len()).filter(is_free).collect()
    }

    /// Takes a free seat, if there is one and the player has none.
    pub fn sit(&mut self, player: Id) {
        if let Some(&seat) = self
            .free_seats()
            .first()
            .filter(|_| self.seat_of(player).is_none() && !self.is_over())
        {
            self.players[seat] = Some(player);
        }
    }

    /// Until each player has drawn a line, no clock runs and nobody can lose.
    pub(crate) fn has_begun(&self) -> bool {
        let moves = self.record.game.moves();
        moves.len() >= self.players.len() && self.free_seats().is_empty()
    }

    pub(crate) fn running(&self) -> Option<usize> {
        self.record
            .game
            .turn()
            .filter(|_| self.has_begun() && self.ending.is_none())
    }

    /// When the game will end by itself.
    pub fn deadline(&self) -> Option<Millis> {
        let clocks = self.clocks.as_ref().filter(|_| !self.is_over())?;
        let first_move = || self.is_rated().then_some(FIRST_MOVE);
        Some(
            clocks.since
                + self
                    .running()
                    .map(|seat| clocks.left[seat])
                    .or_else(first_move)?,
        )
    }

    /// Starts the present turn afresh, so that an outage costs nobody.
    pub fn resume(&mut self, now: Millis) {
        self.clocks
            .iter_mut()
            .for_each(|clocks| clocks.since = now + TIME_TO_RETURN);
    }

    pub fn tick(&mut self, now: Millis) {
        if let Some(seat) = self
            .record
            .game
            .turn()
            .filter(|_| self.deadline().is_some_and(|deadline| now >= deadline))
        {
            self.lose(seat, Ending::OutOfTime(seat), now);
        }
    }

    pub fn abort(&mut self, now: Millis) {
        if !self.is_over() {
            self.stop_clock(now);
            self.ending = Some(Ending::Aborted);
        }
    }

    fn stop_clock(&mut self, now: Millis) {
        let running = self.running();
        self.clocks
            .iter_mut()
            .for_each(|clocks| clocks.stop(running, now));
    }

    /// Of three players, the other two go on, with a bot in the loser's seat.
    fn lose(&mut self, seat: usize, ending: Ending, now: Millis) {
        if !self.has_begun() {
            return self.abort(now);
        }
        self.stop_clock(now);
        match self.players[seat] {
            Some(loser) if self.players.len() > 2 => self.seat_bots(|player| player == loser),
            _ => self.ending = Some(ending),
        }
    }

    /// Puts a bot in every free seat, and in the seat of each player who `has_left`.
    fn seat_bots(&mut self, has_left: impl Fn(Id) -> bool) {
        for (player, seat) in self
            .players
            .iter_mut()
            .zip(&mut self.record.seats)
            .filter(|(player, _)| player.is_none_or(&has_left))
        {
            (*player, *seat) = (None, Some(Level::Medium));
        }
        self.let_bots_move();
    }

    /// Only the medium bot sits here, and it thinks for microseconds.
    fn let_bots_move(&mut self) {
        while let Some(line) = self.record.bot_to_move().and_then(|level| {
            Bot::new(level, self.record.seed.into()).choose(self.record.game.position())
        }) {
            let _ = self.record.game.play(line);
        }
    }

    /// A refused request changes nothing but the clock's verdict. A line that is sent again is accepted, and drawn once.
    pub fn apply(
        &mut self,
        player: Id,
        request: Request,
        now: Millis,
        has_left: impl Fn(Id) -> bool,
    ) -> Result<(), Refusal> {
        self.tick(now);
        let seat = self.seat_of(player).ok_or(Refusal::NotAPlayer)?;
        match request {
            Request::Line { number, line }
                if self.record.game.moves().get(number) == Some(&(line, seat)) => {}
            Request::Rematch if self.is_over() && !self.wants_rematch.contains(&seat) => {
                self.wants_rematch.push(seat)
            }
            Request::Rematch => return Err(Refusal::Stale),
            _ if self.is_over() => return Err(Refusal::Stale),
            Request::Line { number, line } => self.draw(seat, number, line, now)?,
            Request::Abort if self.has_begun() => return Err(Refusal::Stale),
            Request::Abort | Request::Resign => self.lose(seat, Ending::Resigned(seat), now),
            Request::TakeBot if self.is_rated() => return Err(Refusal::Illegal),
            Request::TakeBot => {
                self.stop_clock(now);
                self.seat_bots(|other| other != player && has_left(other));
            }
        }
        Ok(())
    }

    fn draw(
        &mut self,
        seat: usize,
        number: usize,
        line: usize,
        now: Millis,
    ) -> Result<(), Refusal> {
        let (running, is_waiting, game) = (
            self.running(),
            !self.free_seats().is_empty(),
            &mut self.record.game,
        );
        if number != game.moves().len() {
            return Err(Refusal::Stale);
        } else if game.turn() != Some(seat) || is_waiting {
            return Err(Refusal::OutOfTurn);
        }
        game.play(line).map_err(|_| Refusal::Illegal)?;
        if let Some(clocks) = &mut self.clocks {
            clocks.stop(running, now);
            clocks.left[seat] += running.map_or(0, |_| clocks.pace.increment);
        }
        self.let_bots_move();
        Ok(())
    }

    /// The next game, with each player moved on by a seat, once all who have not left want it.
    pub fn rematch(&self, now: Millis, has_left: impl Fn(Id) -> bool) -> Option<Self> {
        let wants = |seat: usize| self.wants_rematch.contains(&seat);
        let is_agreed = (0..self.players.len())
            .all(|seat| wants(seat) || self.players[seat].is_none_or(&has_left));
        let mut players: Vec<Option<Id>> = (0..self.players.len())
            .map(|seat| self.players[seat].filter(|&player| !has_left(player)))
            .collect();
        players.rotate_left(1);
        let (seed, pace) = (
            self.record.seed.wrapping_add(1),
            self.clocks.as_ref().map(|clocks| clocks.pace),
        );
        (is_agreed && !self.wants_rematch.is_empty()).then(|| {
            let mut next = Self::open(self.record.board.clone(), players, seed, pace, now);
            next.seat_bots(|_| false);
            next
        })
    }
}
