//! Slowing guesses without locking a school out.

use std::{
    collections::HashMap,
    hash::Hash,
    sync::Mutex,
    time::{Duration, Instant},
};

use book::fingerprint;

use crate::{Clock, lock};

/// Each try puts a key in debt for `cost`. The debt drains with time, and up to `free` of it
/// holds nobody back.
#[derive(Clone, Copy)]
pub(crate) struct Limit {
    pub(crate) cost: Duration,
    pub(crate) free: Duration,
}

pub(crate) struct Throttle {
    clock: Clock,
    /// When each key's debt will have drained, by the key's fingerprint.
    drained_at: Mutex<HashMap<u64, Instant>>,
}

impl Throttle {
    pub(crate) fn new(clock: Clock) -> Self {
        Self {
            clock,
            drained_at: Mutex::default(),
        }
    }

    /// How long the next try must wait.
    pub(crate) fn wait(&self, key: impl Hash, limit: Limit) -> Duration {
        let keys = lock(&self.drained_at);
        let Some(drained_at) = keys.get(&fingerprint(key)) else {
            return Duration::ZERO;
        };
        let debt = drained_at.saturating_duration_since(self.clock.instant());
        debt.saturating_sub(limit.free)
    }

    /// Counts a try, unless it comes too soon.
    pub(crate) fn admit(&self, key: impl Hash, limit: Limit) -> bool {
        let now = self.clock.instant();
        let mut keys = lock(&self.drained_at);
        let drained_at = keys.entry(fingerprint(key)).or_insert(now);
        let debt = drained_at.saturating_duration_since(now);
        if debt > limit.free {
            return false;
        }
        *drained_at = now + debt + limit.cost;
        true
    }

    /// Takes back a try that turned out right.
    pub(crate) fn forgive(&self, key: impl Hash, limit: Limit) {
        let now = self.clock.instant();
        let mut keys = lock(&self.drained_at);
        if let Some(drained_at) = keys.get_mut(&fingerprint(key)) {
            let debt = drained_at.saturating_duration_since(now);
            *drained_at = now + debt.saturating_sub(limit.cost);
        }
    }

    pub(crate) fn forget_drained(&self) {
        let now = self.clock.instant();
        lock(&self.drained_at).retain(|_, drained_at| *drained_at > now);
    }
}
