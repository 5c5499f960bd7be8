//! The figures that look ahead: at the next rolls, and at how a machine learns to.

use exercises::RollQuestion;
use nardy::{Play, Side};

use super::Diagram;

#[derive(Clone)]
pub enum ForesightFigure {
    NextRolls {
        diagram: Diagram,
        /// The plays to choose among.
        plays: Vec<Play>,
        /// Whose roll comes after the play.
        roller: Side,
        question: RollQuestion,
    },
    TinyNetwork,
}
