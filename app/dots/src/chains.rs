//! Chains and loops: runs of boxes that have exactly two undrawn sides.

use crate::Position;

const SHORTEST_LONG_CHAIN: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct Chain {
    /// In order along the chain.
    pub boxes: Vec<usize>,
    /// In the same order: one more than the boxes, or as many in a loop.
    pub lines: Vec<usize>,
    /// The boxes past its two ends; `None` is the ground.
    pub(crate) ends: [Option<usize>; 2],
}

impl Chain {
    pub fn is_loop(&self) -> bool {
        self.boxes.len() == self.lines.len()
    }

    /// Whether the long-chain rule counts it.
    pub fn is_long(&self) -> bool {
        self.boxes.len() >= SHORTEST_LONG_CHAIN && !self.is_loop()
    }
}

impl Position {
    pub fn chains(&self) -> Vec<Chain> {
        self.runs()
            .into_iter()
            .filter(|chain| !chain.boxes.is_empty())
            .collect()
    }

    pub fn long_chains(&self) -> usize {
        self.runs().iter().filter(|chain| chain.is_long()).count()
    }

    /// By the long-chain rule, the side to move gets control if the long chains still to be taken
    /// are even in number.
    /// ```
    /// let board = |text: &str| text.parse::<dots::Board>().unwrap();
    /// assert!(board("3x3").position.mover_wants_even());
    /// assert!(!board("4x4").position.mover_wants_even());
    /// assert!(board("5x5").position.mover_wants_even());
    /// ```
    pub fn mover_wants_even(&self) -> bool {
        (1 + self.undrawn().count() + self.open_boxes()).is_multiple_of(2)
    }

    /// Every undrawn line in exactly one run. A line beside no two-sided box is a run with no
    /// boxes.
    pub(crate) fn runs(&self) -> Vec<Chain> {
        let mut seen = vec![false; self.line_count()];
        let mut runs = Vec::new();
        for line in self.undrawn() {
            if seen[line] {
                continue;
            }
            let run = self.run_through(line);
            for &member in &run.lines {
                seen[member] = true;
            }
            runs.push(run);
        }
        runs
    }

    /// Grows a run from one line, first at one end and then at the other.
    fn run_through(&self, first: usize) -> Chain {
        let mut run = Chain {
            boxes: Vec::new(),
            lines: vec![first],
            ends: self.ends(first),
        };
        for side in 0..2 {
            // The end that grows must come last.
            run.boxes.reverse();
            run.lines.reverse();
            let mut line = first;
            while let Some(coin) = run.ends[side]
                && self.degree(coin) == 2
            {
                run.boxes.push(coin);
                line = self
                    .open_sides(coin)
                    .find(|&other| other != line)
                    .unwrap_or(first);
                let has_closed_a_loop = line == first;
                if has_closed_a_loop {
                    return run;
                }
                run.lines.push(line);
                run.ends[side] = self.across(line, coin);
            }
        }
        run
    }
}
