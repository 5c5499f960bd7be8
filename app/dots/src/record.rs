//! A game as text that fits in a link: `board=3x3&seats=human,hard&seed=7&moves=0.13.5`.

use std::{fmt, str::FromStr};

use crate::{BadBoard, Board, Game, Level, Refusal};

const HUMAN: &str = "human";

/// A bot's level, or `None` for a person.
pub type Seat = Option<Level>;

#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    /// As it was at the start.
    pub board: Board,
    pub seats: Vec<Seat>,
    /// For the bots.
    pub seed: u32,
    pub game: Game,
}

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum BadRecord {
    #[error(transparent)]
    Board(#[from] BadBoard),
    #[error("a game has two or three seats, each human, easy, medium or hard")]
    Seats,
    #[error("moves are line numbers parted by full stops")]
    Moves,
    #[error(transparent)]
    Illegal(#[from] Refusal),
}

impl Record {
    pub fn new(board: Board, seats: Vec<Seat>) -> Self {
        Self {
            game: Game::for_players(board.position.clone(), seats.len()),
            board,
            seats,
            seed: 0,
        }
    }

    /// The board as it is now.
    pub fn current(&self) -> Board {
        self.board.with(self.game.position().clone())
    }

    /// The level of the bot whose turn it is.
    pub fn bot_to_move(&self) -> Option<Level> {
        self.seats[self.game.turn()?]
    }

    /// The number of the last move that a person made.
    pub fn last_human_move(&self) -> Option<usize> {
        self.game
            .moves()
            .iter()
            .rposition(|&(_, player)| self.seats[player].is_none())
    }
}

fn seat_name(seat: Seat) -> &'static str {
    seat.map_or(HUMAN, Level::name)
}

impl fmt::Display for Record {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let seats: Vec<&str> = self.seats.iter().copied().map(seat_name).collect();
        let moves: Vec<String> = self
            .game
            .moves()
            .iter()
            .map(|(line, _)| line.to_string())
            .collect();
        write!(
            out,
            "board={}&seats={}&seed={}&moves={}",
            self.board,
            seats.join(","),
            self.seed,
            moves.join(".")
        )
    }
}

impl FromStr for Record {
    type Err = BadRecord;

    fn from_str(text: &str) -> Result<Self, BadRecord> {
        let text = undo_messenger(text);
        let seats = parse_seats(field(&text, "seats").unwrap_or("human,human"))?;
        let board: Board = field(&text, "board").unwrap_or_default().parse()?;
        let seed = field(&text, "seed").unwrap_or_default();
        let moves = field(&text, "moves").unwrap_or_default();

        let mut record = Self::new(board, seats);
        record.seed = seed.parse().unwrap_or(0);
        for number in moves.split_terminator('.') {
            let line: usize = number.parse().map_err(|_| BadRecord::Moves)?;
            record.game.play(line)?;
        }
        Ok(record)
    }
}

/// Messengers escape some signs in a link, and leave the sentence's own full stop at its end.
fn undo_messenger(link: &str) -> String {
    let mut text = link.trim().trim_end_matches(['.', ',', ')']).to_string();
    for (code, sign) in [("%3A", ":"), ("%2C", ","), ("%3D", "="), ("%26", "&")] {
        text = text.replace(code, sign);
    }
    text
}

/// The value of the first `name=value` in the text.
fn field<'a>(text: &'a str, name: &str) -> Option<&'a str> {
    text.split('&')
        .find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))
}

fn parse_seats(list: &str) -> Result<Vec<Seat>, BadRecord> {
    let mut seats = Vec::new();
    for name in list.split(',') {
        let level = Level::ALL.into_iter().find(|level| level.name() == name);
        if level.is_none() && name != HUMAN {
            return Err(BadRecord::Seats);
        }
        seats.push(level);
    }
    if !matches!(seats.len(), 2 | 3) {
        return Err(BadRecord::Seats);
    }
    Ok(seats)
}
