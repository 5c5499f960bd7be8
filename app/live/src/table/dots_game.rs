//! Dots and Boxes at a table: the log of its lines and, beside it, the state that they lead to.
//!
//! A `dots::Game` can be had only by playing it from the start, so the state is kept here in parts.
//! Boards stay as text, because laying one out is the costly step, and only a move needs it.

use dots::{Board, Bot, Level, Position, Record};
use serde::{Deserialize, Serialize};

use super::{
    Seat,
    game::{Illegal, Outcome},
};

const BOT_LEVEL: Level = Level::Medium;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DotsGame {
    /// The board before the first line.
    start: String,
    log: Vec<DrawnLine>,
    /// The board as it is now.
    current: String,
    /// `None` once every line is drawn.
    to_act: Option<usize>,
    /// The boxes that each seat has closed.
    scores: Vec<usize>,
}

/// Stored as a pair, since the whole log is written at every move.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "(usize, usize)", into = "(usize, usize)")]
struct DrawnLine {
    line: usize,
    seat: usize,
}

impl From<(usize, usize)> for DrawnLine {
    fn from((line, seat): (usize, usize)) -> Self {
        Self { line, seat }
    }
}

impl From<DrawnLine> for (usize, usize) {
    fn from(drawn: DrawnLine) -> Self {
        (drawn.line, drawn.seat)
    }
}

fn has_undrawn_line(position: &Position) -> bool {
    position.undrawn().next().is_some()
}

fn read_board(text: &str) -> Board {
    text.parse().expect("a board reads its own text")
}

impl DotsGame {
    pub(super) fn new(board: &Board, players: usize) -> Self {
        Self {
            start: board.to_string(),
            log: Vec::new(),
            current: board.to_string(),
            to_act: has_undrawn_line(&board.position).then_some(0),
            scores: vec![0; players],
        }
    }

    pub(super) fn from_record(record: &Record) -> Self {
        let game = &record.game;
        Self {
            start: record.board.to_string(),
            log: game.moves().iter().copied().map(DrawnLine::from).collect(),
            current: record.current().to_string(),
            to_act: game.turn(),
            scores: (0..game.players()).map(|seat| game.score(seat)).collect(),
        }
    }

    pub(super) fn restarted(&self) -> Self {
        Self::new(&read_board(&self.start), self.scores.len())
    }

    pub(super) fn start(&self) -> &str {
        &self.start
    }

    pub(super) fn to_act(&self) -> Option<usize> {
        self.to_act
    }

    pub(super) fn score(&self, seat: usize) -> usize {
        self.scores[seat]
    }

    pub(super) fn lines_drawn(&self) -> usize {
        self.log.len()
    }

    pub(super) fn has_logged(&self, number: usize, seat: usize, line: usize) -> bool {
        self.log.get(number) == Some(&DrawnLine { line, seat })
    }

    pub(super) fn draw(&mut self, line: usize) -> Result<(), Illegal> {
        let seat = self.to_act.ok_or(Illegal)?;
        let players = self.scores.len();
        let mut board = read_board(&self.current);
        // The engine plays on from here as in a new game, where the mover is its player 0.
        let mut rest = dots::Game::for_players(board.position.clone(), players);
        rest.play(line).map_err(|_| Illegal)?;

        board.position = rest.position().clone();
        self.current = board.to_string();
        self.scores[seat] += rest.score(0);
        self.to_act = rest.turn().map(|turn| (seat + turn) % players);
        self.log.push(DrawnLine { line, seat });
        Ok(())
    }

    pub(super) fn outcome(&self) -> Option<Outcome> {
        if self.to_act.is_some() {
            return None;
        }
        let best = *self.scores.iter().max()?;
        let mut leaders = (0..self.scores.len()).filter(|&seat| self.scores[seat] == best);
        let leader = leaders.next()?;
        if leaders.next().is_some() {
            Some(Outcome::Tie)
        } else {
            Some(Outcome::Won(leader))
        }
    }

    pub(super) fn bot_line(&self, seed: u32) -> Option<usize> {
        let board = read_board(&self.current);
        Bot::new(BOT_LEVEL, u64::from(seed)).choose(&board.position)
    }

    /// The text of a `dots::Record`, written from the log without playing it.
    pub(super) fn record(&self, seats: &[Seat], seed: u32) -> String {
        let seat_name = |seat: &Seat| match seat {
            Seat::Bot => BOT_LEVEL.name(),
            Seat::Free | Seat::Taken(_) => "human",
        };
        let seats: Vec<&str> = seats.iter().map(seat_name).collect();
        let lines: Vec<String> = self
            .log
            .iter()
            .map(|drawn| drawn.line.to_string())
            .collect();
        format!(
            "board={}&seats={}&seed={seed}&moves={}",
            self.start,
            seats.join(","),
            lines.join(".")
        )
    }
}
