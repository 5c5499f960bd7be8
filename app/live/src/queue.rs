//! Who is waiting for a rated game.

use std::collections::BTreeMap;

use crate::{Id, Millis};

const FIRST_WINDOW: i64 = 100;
const WIDER_EACH_SECOND: i64 = 20;
/// One whose page has been silent this long is passed over, and later forgotten.
const PRESENT: Millis = 11_000;
const FORGOTTEN: Millis = 600_000;

struct Seeker {
    rating: i32,
    since: Millis,
    seen: Millis,
}

impl Seeker {
    fn window(&self, now: Millis) -> i64 {
        FIRST_WINDOW + WIDER_EACH_SECOND * ((now - self.since) / 1000)
    }

    fn is_present(&self, now: Millis) -> bool {
        now - self.seen < PRESENT
    }
}

#[derive(Default)]
pub struct Queue(BTreeMap<Id, Seeker>);

/// What a waiting player is told.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Seeking {
    pub others: usize,
    /// How far an opponent's rating may be from one's own.
    pub window: i64,
}

impl Queue {
    pub fn join(&mut self, player: Id, rating: i32, now: Millis) {
        self.0
            .entry(player)
            .or_insert(Seeker {
                rating,
                since: now,
                seen: now,
            })
            .seen = now;
    }

    pub fn leave(&mut self, player: Id) {
        self.0.remove(&player);
    }

    /// Notes that the player is still there; `None` for one who is not in the queue.
    pub fn visit(&mut self, player: Id, now: Millis) -> Option<Seeking> {
        let seeker = self.0.get_mut(&player)?;
        seeker.seen = now;
        let window = seeker.window(now);
        Some(Seeking {
            window,
            others: self
                .0
                .values()
                .filter(|other| other.is_present(now))
                .count()
                - 1,
        })
    }

    /// Takes out pairs of neighbours by rating, the closest first, where each is within the other's window.
    pub fn take_pairs(&mut self, now: Millis) -> Vec<[Id; 2]> {
        self.0.retain(|_, seeker| now - seeker.seen < FORGOTTEN);
        let mut line: Vec<(&Id, &Seeker)> = self
            .0
            .iter()
            .filter(|(_, seeker)| seeker.is_present(now))
            .collect();
        line.sort_by_key(|(_, seeker)| (seeker.rating, seeker.since));
        let fit = |&[(&one, low), (&other, high)]: &[(&Id, &Seeker); 2]| {
            let gap = i64::from(high.rating - low.rating);
            (gap <= low.window(now).min(high.window(now))).then_some((gap, [one, other]))
        };
        let mut fits: Vec<_> = line.array_windows().filter_map(fit).collect();
        fits.sort_by_key(|(gap, _)| *gap);
        let take = |pair: &[Id; 2]| {
            let are_free = pair.iter().all(|player| self.0.contains_key(player));
            pair.iter()
                .filter(|_| are_free)
                .for_each(|&player| self.leave(player));
            are_free
        };
        fits.into_iter()
            .map(|(_, pair)| pair)
            .filter(take)
            .collect()
    }
}
