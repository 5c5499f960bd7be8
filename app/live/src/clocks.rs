use serde::{Deserialize, Serialize};

use crate::Millis;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pace {
    pub each: Millis,
    /// Added after each line.
    pub increment: Millis,
}

impl Pace {
    pub const RATED: Self = Self {
        each: 180_000,
        increment: 3000,
    };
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

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Clocks {
    pub(crate) pace: Pace,
    /// As they stood at `since`.
    pub(crate) left: Vec<Millis>,
    /// When the present turn began to count; after an outage, a moment in the future.
    pub(crate) since: Millis,
}

impl Clocks {
    pub(crate) fn new(pace: Pace, players: usize, now: Millis) -> Self {
        Self {
            pace,
            left: vec![pace.each; players],
            since: now,
        }
    }

    /// `running` is the seat whose time is being spent.
    pub(crate) fn at(&self, running: Option<usize>, now: Millis) -> Vec<Millis> {
        let spent = |seat| {
            if running == Some(seat) {
                (now - self.since).max(0)
            } else {
                0
            }
        };
        self.left
            .iter()
            .enumerate()
            .map(|(seat, left)| (left - spent(seat)).max(0))
            .collect()
    }

    pub(crate) fn stop(&mut self, running: Option<usize>, now: Millis) {
        (self.left, self.since) = (self.at(running, now), now.max(self.since));
    }
}
