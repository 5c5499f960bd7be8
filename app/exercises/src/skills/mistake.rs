//! A bad play from one of the reader's own games, set again as a task.

use nardy::{Dice, Play, Position};
use serde::{Deserialize, Serialize};

use super::plays::{arrows, move_key, notation};
use crate::{Kind, Task, task::say};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mistake {
    pub position: Position,
    pub dice: Dice,
    /// What the reader's play led to.
    pub played: Position,
    /// What the best play leads to, and any that are as good.
    pub good: Vec<Position>,
}

impl Mistake {
    /// `None` if its plays are not legal, as in a file that was edited by hand.
    pub fn task(&self) -> Option<Task> {
        let position = self.position;
        let dice = self.dice;
        let key = |play: &Play| move_key(&position, dice, play);
        let played = position.play_to(dice, &self.played)?;
        let good: Vec<Play> = self
            .good
            .iter()
            .filter_map(|result| position.play_to(dice, result))
            .collect();
        let (best, as_good) = good.split_first()?;
        let first_step = best.steps.first()?;

        let mut task = Task::new(say!("task-best-play", dice = dice), Kind::Move, key(best));
        task.add_board(position, Some(dice));
        task.add_hint(say!("hint-best-play", point = first_step.from));
        task.add_step(say!("worked-best-play", play = notation(best)));
        task.solution.marks = arrows(&best.steps);
        task.add_marked_slip(
            key(&played),
            say!("slip-same-again"),
            &arrows(&played.steps),
        );
        task.solution.also_right = as_good.iter().map(key).collect();
        Some(task)
    }
}
