//! What a table needs to know of any game. A new game is a new type and one more arm here.

use serde::{Deserialize, Serialize};

use super::{Seat, dots_game::DotsGame};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Game {
    Dots(DotsGame),
}

/// What a player wants to do. The game works out what follows from it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Intent {
    DrawLine(usize),
}

/// An intent that the rules do not allow.
#[derive(Debug)]
pub(super) struct Illegal;

/// How a game that was played to its end came out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Outcome {
    /// With the winner's seat.
    Won(usize),
    Tie,
}

impl Game {
    /// Dots and Boxes, from this board.
    pub fn dots(board: &dots::Board, players: usize) -> Self {
        Self::Dots(DotsGame::new(board, players))
    }

    /// The seat that the game waits for; `None` once it is played out.
    pub fn to_act(&self) -> Option<usize> {
        match self {
            Self::Dots(game) => game.to_act(),
        }
    }

    /// Carries out an intent for the seat that is to act. An illegal one changes nothing.
    pub(super) fn apply(&mut self, intent: Intent) -> Result<(), Illegal> {
        match (self, intent) {
            (Self::Dots(game), Intent::DrawLine(line)) => game.draw(line),
        }
    }

    /// `None` until the game is played out.
    pub(super) fn outcome(&self) -> Option<Outcome> {
        match self {
            Self::Dots(game) => game.outcome(),
        }
    }

    /// Also the number that the next intent must carry.
    pub fn moves_made(&self) -> usize {
        match self {
            Self::Dots(game) => game.lines_drawn(),
        }
    }

    pub fn score(&self, seat: usize) -> usize {
        match self {
            Self::Dots(game) => game.score(seat),
        }
    }

    /// The text of the board that the game began on.
    pub fn start(&self) -> &str {
        match self {
            Self::Dots(game) => game.start(),
        }
    }

    /// Whether the move of this number was this intent, from this seat.
    pub(super) fn has_logged(&self, number: usize, seat: usize, intent: Intent) -> bool {
        match (self, intent) {
            (Self::Dots(game), Intent::DrawLine(line)) => game.has_logged(number, seat, line),
        }
    }

    /// What a bot would do for the seat that is to act.
    pub(super) fn bot_intent(&self, seed: u32) -> Option<Intent> {
        match self {
            Self::Dots(game) => game.bot_line(seed).map(Intent::DrawLine),
        }
    }

    /// The same game before its first move.
    pub(super) fn restarted(&self) -> Self {
        match self {
            Self::Dots(game) => Self::Dots(game.restarted()),
        }
    }

    pub(super) fn record(&self, seats: &[Seat], seed: u32) -> String {
        match self {
            Self::Dots(game) => game.record(seats, seed),
        }
    }
}
