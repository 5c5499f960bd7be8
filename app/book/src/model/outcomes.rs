//! The figures of the chapters on the rules, the rolls and the shots.

use exercises::Throw;
use nardy::{Dice, Position, Step};

use super::Html;

#[derive(Clone)]
pub enum OutcomesFigure {
    Tabula,
    GuidedGame {
        start: Position,
        /// White's and black's by turns. The first and the last are white's, and the last wins.
        turns: Vec<ScriptedTurn>,
    },
    DiceSums {
        throw: Throw,
        sum: u8,
    },
    ShotChart {
        distance: u8,
    },
}

#[derive(Clone)]
pub struct ScriptedTurn {
    pub dice: Dice,
    /// In the mover's numbers; none if the roll cannot be played.
    pub steps: Vec<Step>,
    /// As white sees it, whoever moved.
    pub result: Position,
    /// The guide's word.
    pub say: Html,
}
