//! Who is waiting for a rated game.

use std::collections::BTreeMap;

use crate::{AccountId, Millis};

const FIRST_WINDOW: i64 = 100;
const WIDER_EACH_SECOND: i64 = 20;
/// One whose page has been silent this long is passed over, and later forgotten.
const PRESENT: Millis = 11_000;
const FORGOTTEN: Millis = 600_000;

struct Seeker {
    account: AccountId,
    rating: i32,
    joined: Millis,
    last_seen: Millis,
}

impl Seeker {
    /// How far an opponent's rating may be from this one's.
    fn window(&self, now: Millis) -> i64 {
        let seconds = (now - self.joined) / 1000;
        FIRST_WINDOW + WIDER_EACH_SECOND * seconds
    }

    fn is_present(&self, now: Millis) -> bool {
        now - self.last_seen < PRESENT
    }
}

/// Two who could play each other.
struct Candidates {
    accounts: [AccountId; 2],
    rating_gap: i64,
}

#[derive(Default)]
pub struct Queue {
    seekers: BTreeMap<AccountId, Seeker>,
}

/// What a waiting player is told.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Seeking {
    pub others: usize,
    /// How far an opponent's rating may be from one's own.
    pub window: i64,
}

impl Queue {
    /// One who is in the queue already keeps that place.
    pub fn join(&mut self, account: AccountId, rating: i32, now: Millis) {
        let seeker = self.seekers.entry(account).or_insert(Seeker {
            account,
            rating,
            joined: now,
            last_seen: now,
        });
        seeker.last_seen = now;
    }

    pub fn leave(&mut self, account: AccountId) {
        self.seekers.remove(&account);
    }

    pub fn contains(&self, account: AccountId) -> bool {
        self.seekers.contains_key(&account)
    }

    /// Notes that the player is still there; `None` for one who is not in the queue.
    pub fn visit(&mut self, account: AccountId, now: Millis) -> Option<Seeking> {
        let seeker = self.seekers.get_mut(&account)?;
        seeker.last_seen = now;
        let window = seeker.window(now);
        let others = self.present(now).count() - 1;
        Some(Seeking { others, window })
    }

    /// Takes out pairs of neighbours by rating, the closest first.
    pub fn take_pairs(&mut self, now: Millis) -> Vec<[AccountId; 2]> {
        self.seekers
            .retain(|_, seeker| now - seeker.last_seen < FORGOTTEN);
        let mut candidates = self.candidates(now);
        candidates.sort_by_key(|pair| pair.rating_gap);

        let mut pairs = Vec::new();
        for pair in candidates {
            let [one, other] = pair.accounts;
            if self.contains(one) && self.contains(other) {
                self.leave(one);
                self.leave(other);
                pairs.push(pair.accounts);
            }
        }
        pairs
    }

    fn present(&self, now: Millis) -> impl Iterator<Item = &Seeker> {
        self.seekers
            .values()
            .filter(move |seeker| seeker.is_present(now))
    }

    /// Neighbours by rating, of whom each is within the other's window.
    fn candidates(&self, now: Millis) -> Vec<Candidates> {
        let mut by_rating: Vec<&Seeker> = self.present(now).collect();
        by_rating.sort_by_key(|seeker| (seeker.rating, seeker.joined));

        let mut candidates = Vec::new();
        for [lower, higher] in by_rating.array_windows::<2>() {
            let rating_gap = i64::from(higher.rating - lower.rating);
            if rating_gap <= lower.window(now) && rating_gap <= higher.window(now) {
                candidates.push(Candidates {
                    accounts: [lower.account, higher.account],
                    rating_gap,
                });
            }
        }
        candidates
    }
}
