use dots::{Board, Bot, Budget, Judgement, Level, Position, Record, Solver};
use serde::{Deserialize, Serialize};

use crate::Job;

/// A few seconds in a browser.
const PATIENT: Budget = Budget {
    nodes: 12_000_000,
    megabytes: 48,
    threads: 1,
};

fn position(board: &str) -> Option<Position> {
    board.parse::<Board>().ok().map(|board| board.position)
}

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
        Bot {
            players: self.players,
            ..Bot::new(self.level, self.seed.into())
        }
        .choose(&position(&self.board)?)
    }
}

/// A board, and an undrawn line on it.
#[derive(Serialize, Deserialize)]
pub struct DotsJudge(pub String, pub usize);

impl Job for DotsJudge {
    const NAME: &str = "dots-judge";
    type Answer = Judgement;

    fn run(self) -> Option<Judgement> {
        let position = position(&self.0)?;
        position.undrawn().find(|&line| line == self.1)?;
        Solver::new(PATIENT).judge(&position, self.1).ok()
    }
}

/// The text of a [`Record`].
#[derive(Serialize, Deserialize)]
pub struct DotsReview(pub String);

impl Job for DotsReview {
    const NAME: &str = "dots-review";
    type Answer = Vec<Option<Judgement>>;

    fn run(self) -> Option<Self::Answer> {
        Some(Solver::new(PATIENT).review(&self.0.parse::<Record>().ok()?.game))
    }
}

/// A board. The answer is each undrawn line with its exact value, for as many as the budget allows.
#[derive(Serialize, Deserialize)]
pub struct DotsAnalysis(pub String);

impl Job for DotsAnalysis {
    const NAME: &str = "dots-analysis";
    type Answer = Vec<(usize, i32)>;

    fn run(self) -> Option<Self::Answer> {
        let (position, mut solver) = (position(&self.0)?, Solver::new(PATIENT));
        Some(
            position
                .undrawn()
                .map_while(|line| Some((line, solver.line_value(&position, line).ok()?)))
                .collect(),
        )
    }
}
