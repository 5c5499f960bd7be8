//! The table of known bounds, shared between threads without locks: an entry is one word.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::{Bounds, key::Key};

const WAYS: usize = 4;
/// Below the key's check lie four bits of effort and a byte for each bound.
const CHECK: u64 = !0 << 20;

#[derive(Default)]
#[repr(align(32))]
struct Bucket([AtomicU64; WAYS]);

pub(crate) struct Table(Vec<Bucket>);

impl Table {
    pub(crate) const ENTRY_BYTES: usize = size_of::<AtomicU64>();

    /// Holds fewer entries if the machine refuses the memory.
    pub(crate) fn new(entries: usize) -> Self {
        let (mut buckets, mut count) = (Vec::new(), entries.div_ceil(WAYS).max(1));
        while buckets.try_reserve_exact(count).is_err() && count > 1 {
            count /= 2;
        }
        buckets.resize_with(count, Bucket::default);
        Self(buckets)
    }

    pub(crate) fn entries(&self) -> usize {
        self.0.len() * WAYS
    }

    fn index(&self, key: Key) -> usize {
        (((key.place >> 32) * self.0.len() as u64) >> 32) as usize
    }

    fn bucket(&self, key: Key) -> &[AtomicU64; WAYS] {
        &self.0[self.index(key)].0
    }

    pub(crate) fn prefetch(&self, key: Key) {
        prefetch_index::prefetch_index(&self.0, self.index(key));
    }

    /// A value has the parity of the boxes, so a byte holds half of each bound; 0 stands for no bound.
    pub(crate) fn get(&self, key: Key, boxes: i32) -> Bounds {
        let matching = |entry: &AtomicU64| {
            Some(entry.load(Relaxed)).filter(|word| (word ^ key.check) & CHECK == 0)
        };
        let word = self
            .bucket(key)
            .iter()
            .map(|entry| matching(entry).unwrap_or(0))
            .fold(0, u64::max);
        let floor = |byte: u8| {
            if byte == 0 {
                -boxes
            } else {
                2 * (i32::from(byte) - 128) + (boxes & 1)
            }
        };
        Bounds {
            lower: floor(word as u8),
            upper: -floor((word >> 8) as u8),
        }
    }

    /// Takes the place of the entry that was cheapest to find.
    pub(crate) fn put(&self, key: Key, bounds: Bounds, nodes: u64) {
        let byte = |floor: i32| ((floor >> 1) + 128).clamp(0, 255) as u64;
        let effort = u64::from((nodes + 1).ilog2() / 2 + 1).min(15);
        let worth = |entry: &&AtomicU64| match entry.load(Relaxed) {
            word if (word ^ key.check) & CHECK == 0 => 0,
            word => 1 + (word >> 16 & 15),
        };
        if let Some(entry) = self.bucket(key).iter().min_by_key(worth) {
            entry.store(
                key.check & CHECK | effort << 16 | byte(-bounds.upper) << 8 | byte(bounds.lower),
                Relaxed,
            );
        }
    }
}
