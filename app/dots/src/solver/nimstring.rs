//! Nimstring: the same moves, but only control counts. Separate parts add up, so it sees further
//! than the solver.

use std::collections::HashMap;

use super::{
    key::{Key, KeyMaker},
    web::{Reduced, Web},
};
use crate::Position;

/// Lengthening a chain of three or a loop of four changes nothing.
const LONGEST_CHAIN: u64 = 4;

pub(crate) struct Nimstring {
    known: HashMap<Key, u32>,
    keys: KeyMaker,
    nodes_left: u64,
}

impl Nimstring {
    pub(crate) fn new(nodes: u64) -> Self {
        Self {
            known: HashMap::new(),
            keys: KeyMaker::with_longest_chain(LONGEST_CHAIN),
            nodes_left: nodes,
        }
    }

    /// Whether the side to move gets control; `None` once the nodes are spent.
    pub(crate) fn mover_wins(&mut self, position: &Position) -> Option<bool> {
        let Reduced { offer, rest } = Reduced::of(position);
        if offer.spare > 0 {
            return Some(true);
        }
        Some(self.sum_of_parts(&rest)? != 0)
    }

    /// Values add as in Nim.
    fn sum_of_parts(&mut self, web: &Web) -> Option<u32> {
        let mut sum = 0;
        for part in &web.parts() {
            sum ^= self.value(part)?;
        }
        Some(sum)
    }

    /// The least number that is not the value of a move. Moves that hand control over do not count.
    fn value(&mut self, part: &Web) -> Option<u32> {
        self.nodes_left = self.nodes_left.checked_sub(1)?;
        let key = self.keys.key(part);
        if let Some(&value) = self.known.get(&key) {
            return Some(value);
        }
        // A bit for each value that a move leads to.
        let mut reached: u128 = 0;
        let mut child = Web::default();
        for link in 0..part.links.len() {
            let offer = child.open(part, link);
            if offer.spare == 0 {
                let child_value = self.sum_of_parts(&child)?;
                reached |= 1 << child_value.min(127);
            }
        }
        let value = reached.trailing_ones();
        self.known.insert(key, value);
        Some(value)
    }
}
