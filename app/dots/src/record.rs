//! A game as text that fits in a link: `board=3x3&seats=human,hard&seed=7&moves=0.13.5`.

use std::{fmt, str::FromStr};

use crate::{BadBoard, Board, Game, Level, Refusal};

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
    seat.map_or("human", Level::name)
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
        // Messengers escape these signs in a link, and leave the sentence's own full stop at its end.
        let text = [("%3A", ":"), ("%2C", ","), ("%3D", "="), ("%26", "&")]
            .iter()
            .fold(
                text.trim().trim_end_matches(['.', ',', ')']).to_string(),
                |text, (code, sign)| text.replace(code, sign),
            );
        let field = |name: &str| {
            text.split('&')
                .find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))
        };
        let seat = |name: &str| {
            Level::ALL
                .map(Some)
                .into_iter()
                .chain([None])
                .find(|&seat| seat_name(seat) == name)
        };
        let seats: Option<Vec<Seat>> = field("seats")
            .unwrap_or("human,human")
            .split(',')
            .map(seat)
            .collect();
        let seats = seats
            .filter(|seats| matches!(seats.len(), 2 | 3))
            .ok_or(BadRecord::Seats)?;
        let mut record = Self::new(field("board").unwrap_or_default().parse()?, seats);
        record.seed = field("seed")
            .and_then(|seed| seed.parse().ok())
            .unwrap_or(0);
        for line in field("moves").unwrap_or_default().split_terminator('.') {
            record
                .game
                .play(line.parse().map_err(|_| BadRecord::Moves)?)?;
        }
        Ok(record)
    }
}
