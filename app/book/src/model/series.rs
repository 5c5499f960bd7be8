use exercises::school::{CoinOnGrid, CustomPair, RepeatedTrial};

/// A figure about a series of trials, or about counting its outcomes.
#[derive(Clone)]
pub enum SeriesFigure {
    /// `rows` is the number of the last row; `n` and `k` name the cell chosen at first.
    Pascal { rows: i32, n: i32, k: i32 },
    Galton {
        rows: i32,
        /// As the author wrote them. With none, the reader has a slider.
        chances: Vec<String>,
        bin: i32,
        /// It has a `[class]` table.
        is_practical: bool,
    },
    CustomDice {
        pair: CustomPair,
        is_duel: bool,
        shows_expectation: bool,
        shows_variance: bool,
    },
    CoinGrid {
        coin: CoinOnGrid,
        shows_square: bool,
    },
    RunningMean {
        trial: RepeatedTrial,
        /// The die may be loaded, and the reader is to find out.
        is_mystery: bool,
        /// It has a `[class]` table.
        is_practical: bool,
    },
}
