//! The players' time.

use serde::{Deserialize, Serialize};

use crate::Millis;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pace {
    /// Each player's time at the start.
    pub each: Millis,
    /// Added after each move.
    pub increment: Millis,
}

impl Pace {
    pub const RATED: Self = Self {
        each: 180_000,
        increment: 3000,
    };
    /// What friends can choose from.
    pub const ALL: [Self; 3] = [
        Self::RATED,
        Self {
            each: 300_000,
            increment: 5000,
        },
        Self {
            each: 900_000,
            increment: 10_000,
        },
    ];
}

/// In these methods, `running` is the seat whose time is being spent.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Clocks {
    pub(super) pace: Pace,
    /// Each seat's time, as it stood at `since`.
    pub(super) left: Vec<Millis>,
    /// When the present turn began to count; after an outage, a moment in the future.
    pub(super) since: Millis,
}

impl Clocks {
    pub(super) fn new(pace: Pace, seats: usize, now: Millis) -> Self {
        Self {
            pace,
            left: vec![pace.each; seats],
            since: now,
        }
    }

    pub(super) fn left_at(&self, running: Option<usize>, now: Millis) -> Vec<Millis> {
        let mut left = self.left.clone();
        if let Some(seat) = running {
            let spent = (now - self.since).max(0);
            left[seat] = (left[seat] - spent).max(0);
        }
        left
    }

    pub(super) fn stop(&mut self, running: Option<usize>, now: Millis) {
        self.left = self.left_at(running, now);
        self.since = self.since.max(now);
    }

    /// A move that was made on the clock earns the increment.
    pub(super) fn finish_move(&mut self, running: Option<usize>, now: Millis) {
        self.stop(running, now);
        if let Some(seat) = running {
            self.left[seat] += self.pace.increment;
        }
    }
}
