//! The figures on graphs and on the search of games.

use dots::Board;

use super::DotsDiagram;

#[derive(Clone)]
pub enum GraphsFigure {
    Euler {
        board: Board,
    },
    BoardToGraph {
        board: Board,
    },
    Nim {
        heaps: Vec<u32>,
    },
    Nimstring {
        board: Board,
    },
    /// The labelled lines are the moves that are searched.
    Pruning {
        diagram: DotsDiagram,
    },
}
