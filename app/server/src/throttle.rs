//! Slowing guesses without locking a school out.

use std::{collections::HashMap, sync::Mutex, time::Duration};

use book::fingerprint;
use live::Millis;

/// Each try puts a key in debt for `cost`; the debt drains with time, and `free` of it costs nothing.
#[derive(Clone, Copy)]
pub(crate) struct Limit {
    pub(crate) cost: Millis,
    pub(crate) free: Millis,
}

/// For each key, when its debt will have drained.
#[derive(Default)]
pub(crate) struct Throttle(Mutex<HashMap<u64, Millis>>);

impl Throttle {
    fn change<T>(&self, action: impl FnOnce(&mut HashMap<u64, Millis>) -> T) -> T {
        action(
            &mut self
                .0
                .lock()
                .unwrap_or_else(|poisoned| poisoned.into_inner()),
        )
    }

    /// How long the next try must wait.
    pub(crate) fn wait(&self, key: impl std::hash::Hash, limit: Limit, now: Millis) -> Duration {
        let drained = self.change(|debts| debts.get(&fingerprint(key)).copied().unwrap_or(0));
        Duration::from_millis((drained - now - limit.free).max(0) as u64)
    }

    /// Counts a try, unless it comes too soon.
    pub(crate) fn admit(&self, key: impl std::hash::Hash, limit: Limit, now: Millis) -> bool {
        self.change(|debts| {
            let drained = debts.entry(fingerprint(key)).or_default();
            let is_in_time = *drained - now <= limit.free;
            *drained = now.max(*drained) + if is_in_time { limit.cost } else { 0 };
            is_in_time
        })
    }

    /// Takes back a try that turned out right.
    pub(crate) fn forgive(&self, key: impl std::hash::Hash, limit: Limit) {
        self.change(|debts| {
            debts
                .get_mut(&fingerprint(key))
                .into_iter()
                .for_each(|drained| *drained -= limit.cost)
        });
    }

    pub(crate) fn forget_drained(&self, now: Millis) {
        self.change(|debts| debts.retain(|_, drained| *drained > now));
    }
}
