//! The figures that teach the strategy of Dots and Boxes.

use super::{DotsLook, Html};

#[derive(Clone)]
pub enum StrategyFigure {
    /// A game with the author's comments.
    Replay {
        look: DotsLook,
        moments: Vec<ReplayMoment>,
    },
    /// An ending of equal chains or loops, with control kept and with it given up.
    ControlPrice {
        has_loops: bool,
        count: i32,
        length: i32,
    },
}

/// A stretch of a game, and what the author says of it.
#[derive(Clone)]
pub struct ReplayMoment {
    /// Legal in this order. Only the first moment may have none.
    pub lines: Vec<usize>,
    pub text: Html,
}
