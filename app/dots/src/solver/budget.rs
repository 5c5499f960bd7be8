//! What a search may spend, and what it reports meanwhile and when that runs out.

use super::Bounds;

/// What a solver may spend over its whole life.
#[derive(Clone, Copy, Debug)]
pub struct Budget {
    pub nodes: u64,
    pub megabytes: usize,
    pub threads: usize,
}

impl Budget {
    /// One thread and a small cache, so that the same question always costs the same.
    pub const fn of_nodes(nodes: u64) -> Self {
        Self {
            nodes,
            megabytes: 16,
            threads: 1,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Progress {
    pub nodes: u64,
    pub bounds: Bounds,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shortage {
    /// The nodes are spent, or the watcher said to stop.
    Time,
    Memory,
}

impl Shortage {
    fn name(self) -> &'static str {
        match self {
            Self::Time => "time",
            Self::Memory => "memory",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[error(
    "the search ran out of {}; the value is from {} to {}",
    shortage.name(),
    bounds.lower,
    bounds.upper
)]
pub struct Unsolved {
    pub shortage: Shortage,
    pub bounds: Bounds,
}
