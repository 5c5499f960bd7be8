//! Nimstring: the same moves, but only control counts. Separate parts add up, so it sees further than the solver.

use std::collections::HashMap;

use super::{
    key::{Key, Palette},
    web::Web,
};
use crate::Position;

/// Lengthening a chain of three or a loop of four changes nothing.
const LONGEST_CHAIN: u64 = 4;

pub(crate) struct Nimstring {
    known: HashMap<Key, u32>,
    palette: Palette,
    nodes_left: u64,
}

impl Nimstring {
    pub(crate) fn new(nodes: u64) -> Self {
        Self {
            known: HashMap::new(),
            palette: Palette::new(LONGEST_CHAIN),
            nodes_left: nodes,
        }
    }

    /// Whether the side to move gets control; `None` once the nodes are spent.
    pub(crate) fn mover_wins(&mut self, position: &Position) -> Option<bool> {
        let (offer, web) = Web::of(position);
        Some(offer.spare > 0 || self.sum(&web)? != 0)
    }

    fn sum(&mut self, web: &Web) -> Option<u32> {
        web.parts()
            .iter()
            .try_fold(0, |sum, part| Some(sum ^ self.value(part)?))
    }

    /// The least number that is not the value of a move. Moves that hand control over do not count.
    fn value(&mut self, part: &Web) -> Option<u32> {
        self.nodes_left = self.nodes_left.checked_sub(1)?;
        let key = self.palette.key(part);
        if let Some(&value) = self.known.get(&key) {
            return Some(value);
        }
        let (mut reached, mut child) = (0u128, Web::default());
        for link in 0..part.links.len() {
            if child.open(part, link).spare == 0 {
                reached |= 1 << self.sum(&child)?.min(127);
            }
        }
        self.known.insert(key, reached.trailing_ones());
        Some(reached.trailing_ones())
    }
}
