//! Chance that a test may fix: who begins, a bot's choices, a class's tasks.
//! Tokens, codes and cards never come from here.

use std::sync::{
    Arc,
    atomic::{AtomicU64, Ordering::Relaxed},
};

use crate::secrets;

/// The system's randomness by default.
#[derive(Clone, Default)]
pub struct Chance {
    next_seed: Option<Arc<AtomicU64>>,
}

impl Chance {
    /// For tests: the same numbers on every run.
    pub fn seeded(seed: u64) -> Self {
        Self {
            next_seed: Some(Arc::new(AtomicU64::new(seed))),
        }
    }

    pub(crate) fn number(&self) -> u64 {
        match &self.next_seed {
            Some(seed) => secrets::number_from(&seed.fetch_add(1, Relaxed).to_string()),
            None => secrets::random(),
        }
    }
}
