//! The bounds found so far, shared between threads without locks: an entry is one word.
//!
//! From its top down, a word has 44 bits of the key's check, 4 bits for the effort that the bounds
//! took to find, a byte for the upper bound and a byte for the lower one.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::{Bounds, key::Key};

const ENTRIES_A_BUCKET: usize = 4;
const CHECK_MASK: u64 = !0 << 20;
const EFFORT_SHIFT: u32 = 16;
const EFFORT_MASK: u64 = 15;
const UPPER_SHIFT: u32 = 8;

/// The entries where one key may lie. They come from memory together.
#[derive(Default)]
#[repr(align(32))]
struct Bucket {
    entries: [AtomicU64; ENTRIES_A_BUCKET],
}

/// The search's transposition table.
pub(crate) struct BoundsCache {
    buckets: Vec<Bucket>,
}

impl BoundsCache {
    pub(crate) const ENTRY_BYTES: usize = size_of::<AtomicU64>();

    /// Holds fewer entries if the machine refuses the memory.
    pub(crate) fn new(entries: usize) -> Self {
        let mut buckets: Vec<Bucket> = Vec::new();
        let mut count = entries.div_ceil(ENTRIES_A_BUCKET).max(1);
        while buckets.try_reserve_exact(count).is_err() && count > 1 {
            count /= 2;
        }
        buckets.resize_with(count, Bucket::default);
        Self { buckets }
    }

    pub(crate) fn entries(&self) -> usize {
        self.buckets.len() * ENTRIES_A_BUCKET
    }

    /// Scales the top half of the key's place to the number of buckets, which needs no division.
    fn index(&self, key: Key) -> usize {
        (((key.place >> 32) * self.buckets.len() as u64) >> 32) as usize
    }

    fn bucket(&self, key: Key) -> &[AtomicU64; ENTRIES_A_BUCKET] {
        &self.buckets[self.index(key)].entries
    }

    pub(crate) fn prefetch(&self, key: Key) {
        prefetch_index::prefetch_index(&self.buckets, self.index(key));
    }

    /// What is known of a web with this key and this many boxes.
    pub(crate) fn get(&self, key: Key, boxes: i32) -> Bounds {
        // Taking the greatest, and not stopping at a match, spares the processor a branch.
        let mut found: u64 = 0;
        for entry in self.bucket(key) {
            let word = entry.load(Relaxed);
            found = found.max(if has_key(word, key) { word } else { 0 });
        }
        Bounds {
            lower: unpack_lower_bound(found as u8, boxes),
            upper: -unpack_lower_bound((found >> UPPER_SHIFT) as u8, boxes),
        }
    }

    /// Takes the place of the entry that was cheapest to find.
    pub(crate) fn put(&self, key: Key, bounds: Bounds, nodes: u64) {
        let effort = u64::from((nodes + 1).ilog2() / 2 + 1).min(EFFORT_MASK);
        // An upper bound is kept as the other side's lower one.
        let upper = pack_lower_bound(-bounds.upper);
        let lower = pack_lower_bound(bounds.lower);
        let word =
            (key.check & CHECK_MASK) | (effort << EFFORT_SHIFT) | (upper << UPPER_SHIFT) | lower;
        let cheapest = self
            .bucket(key)
            .iter()
            .min_by_key(|entry| cost_of_replacing(entry.load(Relaxed), key));
        if let Some(entry) = cheapest {
            entry.store(word, Relaxed);
        }
    }
}

fn has_key(word: u64, key: Key) -> bool {
    (word ^ key.check) & CHECK_MASK == 0
}

/// An older entry for the same key goes first.
fn cost_of_replacing(word: u64, key: Key) -> u64 {
    if has_key(word, key) {
        0
    } else {
        1 + ((word >> EFFORT_SHIFT) & EFFORT_MASK)
    }
}

/// A value has the parity of the boxes, so a byte holds half of it.
fn pack_lower_bound(bound: i32) -> u64 {
    ((bound >> 1) + 128).clamp(0, 255) as u64
}

/// 0 stands for no bound.
fn unpack_lower_bound(byte: u8, boxes: i32) -> i32 {
    if byte == 0 {
        -boxes
    } else {
        2 * (i32::from(byte) - 128) + (boxes & 1)
    }
}
