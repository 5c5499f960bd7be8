//! The time. Nothing else in the server asks the system for it.

use std::{
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use live::Millis;

use crate::lock;

/// The system's clock by default. Clones show the same time.
#[derive(Clone, Default)]
pub struct Clock {
    stopped: Option<Arc<Mutex<Reading>>>,
}

struct Reading {
    date: Millis,
    instant: Instant,
}

impl Clock {
    /// For tests: a clock that shows the present moment until it is advanced.
    pub fn stopped() -> Self {
        let reading = Reading {
            date: Self::default().now(),
            instant: Instant::now(),
        };
        Self {
            stopped: Some(Arc::new(Mutex::new(reading))),
        }
    }

    /// Panics unless the clock is a [stopped](Self::stopped) one.
    pub fn advance(&self, by: Duration) {
        let stopped = self.stopped.as_ref().expect("the clock is a stopped one");
        let mut reading = lock(stopped);
        reading.date += by.as_millis() as Millis;
        reading.instant += by;
    }

    /// Changes the date while no time passes, as setting a computer's clock does.
    /// Panics unless the clock is a [stopped](Self::stopped) one.
    pub fn set(&self, date: Millis) {
        let stopped = self.stopped.as_ref().expect("the clock is a stopped one");
        lock(stopped).date = date;
    }

    /// For dates that people see or choose. It jumps when the computer's clock is set.
    #[expect(clippy::disallowed_methods, reason = "this is the one clock")]
    pub fn now(&self) -> Millis {
        match &self.stopped {
            Some(reading) => lock(reading).date,
            None => jiff::Timestamp::now().as_millisecond(),
        }
    }

    /// For intervals that are kept in memory. It never jumps.
    pub(crate) fn instant(&self) -> Instant {
        match &self.stopped {
            Some(reading) => lock(reading).instant,
            None => Instant::now(),
        }
    }
}
