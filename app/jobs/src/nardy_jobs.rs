//! Jobs about a game of backgammon.

use evaluator::{DEEPEST, Level, Moment, Worth};
use exercises::Task;
use nardy::{Action, BadFile, Game, Phase, Position, Side, State, Transcript};
use serde::{Deserialize, Serialize};

use crate::Job;

/// What a bot does next.
#[derive(Serialize, Deserialize)]
pub struct NardyBot {
    /// Holds the dice already thrown and no others: the page throws after the bot has answered.
    pub game: Game,
    pub level: Level,
}

impl NardyBot {
    fn doubles(&self, state: &State) -> bool {
        if !self.game.may_double(state) {
            return false;
        }
        let (doubles, _) = self.level.cube(&self.game.stakes(), state);
        doubles
    }

    fn takes(&self, state: &State) -> bool {
        let (_, takes) = self.level.cube(&self.game.stakes(), state);
        takes
    }
}

impl Job for NardyBot {
    const NAME: &str = "nardy-bot";
    /// `None` asks for the dice.
    type Answer = Option<Action>;

    fn needs_network(&self) -> bool {
        true
    }

    fn run(self) -> Option<Option<Action>> {
        let state = self.game.state();
        let action = match state.phase {
            Phase::ToRoll if self.doubles(&state) => Some(Action::Double),
            Phase::ToRoll => None,
            Phase::Doubled { .. } if self.takes(&state) => Some(Action::Take),
            Phase::Doubled { .. } => Some(Action::Drop),
            Phase::Rolled(dice) => {
                let worth = Worth::to_mover(&self.game.stakes(), &state);
                let play = self.level.play(&state.position, dice, worth, DEEPEST);
                Some(Action::Move(play.result))
            }
            Phase::Over { .. } => return None,
        };
        Some(action)
    }
}

/// Judges the decisions of a game.
#[derive(Serialize, Deserialize)]
pub struct NardyReview {
    pub game: Game,
    /// The index of the first action to judge.
    pub from: usize,
}

impl Job for NardyReview {
    const NAME: &str = "nardy-review";
    type Answer = Vec<Moment>;

    fn needs_network(&self) -> bool {
        true
    }

    fn run(self) -> Option<Vec<Moment>> {
        let game = &self.game;
        let stakes = game.stakes();
        let moments = game
            .history()
            .skip(self.from)
            .filter_map(|step| evaluator::judge(game, &stakes, step))
            .collect();
        Some(moments)
    }
}

/// Judges a whole game, which a fault in its file may have broken into parts.
#[derive(Serialize, Deserialize)]
pub struct NardyReviewOfParts {
    pub parts: Vec<Game>,
}

impl Job for NardyReviewOfParts {
    const NAME: &str = "nardy-review-parts";
    type Answer = Vec<Moment>;

    fn needs_network(&self) -> bool {
        true
    }

    fn run(self) -> Option<Vec<Moment>> {
        let mut moments = Vec::new();
        for game in self.parts {
            moments.extend(NardyReview { game, from: 0 }.run()?);
        }
        Some(moments)
    }
}

/// Reads a match file.
#[derive(Serialize, Deserialize)]
pub struct ReadMatch {
    pub text: String,
}

impl Job for ReadMatch {
    const NAME: &str = "nardy-read-match";
    type Answer = Result<Transcript, BadFile>;

    fn run(self) -> Option<Self::Answer> {
        Some(Transcript::read(&self.text))
    }
}

/// The task of counting one side's pips.
#[derive(Serialize, Deserialize)]
pub struct CountTask {
    pub position: Position,
    pub side: Side,
}

impl Job for CountTask {
    const NAME: &str = "tasks-count";
    type Answer = Task;

    fn run(self) -> Option<Task> {
        Some(exercises::count_task(self.position, self.side))
    }
}
