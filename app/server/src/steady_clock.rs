//! The time for intervals that are stored, such as a game's clocks and a deleted class's seven days.

use std::{
    sync::atomic::{AtomicI64, Ordering::Relaxed},
    time::Instant,
};

use live::Millis;
use store::{ClockReading, Store};

use crate::Clock;

/// Nothing tells a long stop from a clock that was set forward during a short one.
const LONGEST_STOP_COUNTED: Millis = 24 * 3_600_000;

/// It starts from the date at the server's first start. After that it counts the time that passes,
/// however the computer's clock is set, so it is no date to show.
pub(crate) struct SteadyClock {
    clock: Clock,
    started: Instant,
    /// What it showed at `started`.
    at_start: AtomicI64,
}

impl SteadyClock {
    pub(crate) fn new(clock: Clock) -> Self {
        Self {
            started: clock.instant(),
            at_start: AtomicI64::new(clock.now()),
            clock,
        }
    }

    pub(crate) fn now(&self) -> Millis {
        self.at_start.load(Relaxed) + self.time_running()
    }

    /// What to save now and then, for the next start to go on from.
    pub(crate) fn reading(&self) -> ClockReading {
        ClockReading {
            date: self.clock.now(),
            steady: self.now(),
        }
    }

    /// Before the first request: goes on from the last reading that was saved.
    pub(crate) async fn resume(&self, store: &Store) -> store::Result<()> {
        if let Some(last) = store.read(|db| db.clock_reading()).await? {
            let stop = (self.clock.now() - last.date).clamp(0, LONGEST_STOP_COUNTED);
            let at_start = last.steady + stop - self.time_running();
            self.at_start.store(at_start, Relaxed);
        }
        Ok(())
    }

    fn time_running(&self) -> Millis {
        let running = self.clock.instant().duration_since(self.started);
        running.as_millis() as Millis
    }
}
