use evaluator::{DEEPEST, Level, Moment, Worth};
use exercises::Task;
use nardy::{Action, BadFile, Bout, Game, Phase, Position, Side};
use serde::{Deserialize, Serialize};

use crate::Job;

/// The game holds the dice already thrown and no others: the page throws after the bot has answered.
#[derive(Serialize, Deserialize)]
pub struct NardyBot(pub Game, pub Level);

impl Job for NardyBot {
    const NAME: &str = "nardy-bot";
    /// `None` asks for the dice.
    type Answer = Option<Action>;

    fn needs_network(&self) -> bool {
        true
    }

    fn run(self) -> Option<Option<Action>> {
        let (Self(game, level), state) = (&self, self.0.state());
        Some(match state.phase {
            Phase::ToRoll => (game.may_double(&state) && level.cube(&game.stakes(), &state).0)
                .then_some(Action::Double),
            Phase::Doubled { .. } => Some(if level.cube(&game.stakes(), &state).1 {
                Action::Take
            } else {
                Action::Drop
            }),
            Phase::Rolled(dice) => {
                let worth = Worth::to_mover(&game.stakes(), &state);
                Some(Action::Move(
                    level.play(&state.position, dice, worth, DEEPEST).result,
                ))
            }
            Phase::Over { .. } => return None,
        })
    }
}

/// Judges the decisions of a game, from this action on.
#[derive(Serialize, Deserialize)]
pub struct NardyReview(pub Game, pub usize);

impl Job for NardyReview {
    const NAME: &str = "nardy-review";
    type Answer = Vec<Moment>;

    fn needs_network(&self) -> bool {
        true
    }

    fn run(self) -> Option<Vec<Moment>> {
        let Self(game, from) = &self;
        Some(
            game.history()
                .skip(*from)
                .filter_map(|step| evaluator::judge(game, &game.stakes(), step))
                .collect(),
        )
    }
}

#[derive(Serialize, Deserialize)]
pub struct ReadMatch(pub String);

impl Job for ReadMatch {
    const NAME: &str = "nardy-read-match";
    type Answer = Result<Bout, BadFile>;

    fn run(self) -> Option<Self::Answer> {
        Some(Bout::read(&self.0))
    }
}

#[derive(Serialize, Deserialize)]
pub struct CountTask(pub Position, pub Side);

impl Job for CountTask {
    const NAME: &str = "tasks-count";
    type Answer = Task;

    fn run(self) -> Option<Task> {
        Some(exercises::count_task(self.0, self.1))
    }
}
