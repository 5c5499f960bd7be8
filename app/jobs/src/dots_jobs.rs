//! Jobs about Dots and Boxes. A board travels as the text of a [`Board`].

use dots::{Board, Bot, Budget, Judgement, Level, Position, Record, Solver};
use serde::{Deserialize, Serialize};

use crate::Job;

/// A few seconds in a browser.
const BUDGET: Budget = Budget {
    nodes: 12_000_000,
    megabytes: 48,
    threads: 1,
};

fn read_position(board: &str) -> Option<Position> {
    let board: Board = board.parse().ok()?;
    Some(board.position)
}

/// The line that a bot would draw.
#[derive(Serialize, Deserialize)]
pub struct DotsMove {
    pub board: String,
    pub level: Level,
    pub seed: u32,
    pub players: usize,
}

impl Job for DotsMove {
    const NAME: &str = "dots-move";
    type Answer = usize;

    fn run(self) -> Option<usize> {
        let position = read_position(&self.board)?;
        Bot {
            players: self.players,
            ..Bot::new(self.level, self.seed.into())
        }
        .choose(&position)
    }
}

/// Judges drawing one line.
#[derive(Serialize, Deserialize)]
pub struct DotsJudge {
    pub board: String,
    /// Not yet drawn on the board.
    pub line: usize,
}

impl Job for DotsJudge {
    const NAME: &str = "dots-judge";
    type Answer = Judgement;

    fn run(self) -> Option<Judgement> {
        let position = read_position(&self.board)?;
        if !position.undrawn().any(|line| line == self.line) {
            return None;
        }
        Solver::new(BUDGET).judge(&position, self.line).ok()
    }
}

/// Judges each move of a game, for as many as the budget allows.
#[derive(Serialize, Deserialize)]
pub struct DotsReview {
    /// The text of a [`Record`].
    pub record: String,
}

impl Job for DotsReview {
    const NAME: &str = "dots-review";
    type Answer = Vec<Option<Judgement>>;

    fn run(self) -> Option<Self::Answer> {
        let record: Record = self.record.parse().ok()?;
        Some(Solver::new(BUDGET).review(&record.game))
    }
}

/// The exact value of each undrawn line, for as many as the budget allows.
#[derive(Serialize, Deserialize)]
pub struct DotsAnalysis {
    pub board: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct LineValue {
    pub line: usize,
    /// By how many of the open boxes whoever draws it wins, with perfect play.
    pub value: i32,
}

impl Job for DotsAnalysis {
    const NAME: &str = "dots-analysis";
    type Answer = Vec<LineValue>;

    fn run(self) -> Option<Vec<LineValue>> {
        let position = read_position(&self.board)?;
        let mut solver = Solver::new(BUDGET);
        let mut values = Vec::new();
        for line in position.undrawn() {
            let Ok(value) = solver.line_value(&position, line) else {
                break;
            };
            values.push(LineValue { line, value });
        }
        Some(values)
    }
}
