//! Which move to try first: the one that leaves the least to search, and has often been good enough
//! elsewhere. The weights minimise the nodes searched on a sample of boards of 24 to 31 lines.

use super::web::{GROUND, Link, Web};

/// Junctions whose numbers differ by this many share a history.
const NODES: usize = 32;
/// Links of no coins, one, two, and more.
const LENGTHS: usize = 4;

const LINK_WEIGHTS: [i32; LENGTHS] = [20, 26, 10, -20];
/// Added for a link that does not touch the ground.
const INNER_LINK_WEIGHT: i32 = 5;
const JUNCTION_WEIGHT: i32 = 22;
const GIVEN_BOX_WEIGHT: i32 = 28;
const SPARE_BOX_WEIGHT: i32 = 22;
const SUCCESS_WEIGHT: i32 = 64;

/// The success rate of a link that is always good enough.
const ALWAYS: i32 = 1024;
/// About how many tries a success rate remembers.
const MEMORY: i32 = 32;

pub(crate) struct MoveOrder {
    /// How often each link has lately been good enough, by its ends and its length.
    success_rates: Vec<i32>,
}

impl MoveOrder {
    pub(crate) fn new() -> Self {
        Self {
            success_rates: vec![0; NODES * NODES * LENGTHS],
        }
    }

    /// Lower goes first. `child` is what opening `link` leaves.
    pub(crate) fn rank(&self, link: Link, child: &Web) -> i32 {
        let offer = link.offer();
        let given = GIVEN_BOX_WEIGHT * offer.boxes - SPARE_BOX_WEIGHT * offer.spare;
        let success = SUCCESS_WEIGHT * self.success_rates[slot(link)] / ALWAYS;
        difficulty(child) - given - success
    }

    pub(crate) fn learn(&mut self, link: Link, was_enough: bool) {
        let outcome = if was_enough { ALWAYS } else { 0 };
        let rate = &mut self.success_rates[slot(link)];
        *rate += (outcome - *rate) / MEMORY;
    }
}

/// A guess at how much search a web needs.
fn difficulty(web: &Web) -> i32 {
    // Every box is weighed as a junction, and each link takes that back for its own coins.
    let mut total = JUNCTION_WEIGHT * web.boxes;
    for &link in &web.links {
        let [one, other] = link.ends;
        let is_inner = one.min(other) != GROUND;
        total += LINK_WEIGHTS[length_class(link)] + INNER_LINK_WEIGHT * i32::from(is_inner)
            - JUNCTION_WEIGHT * i32::from(link.coins);
    }
    total
}

fn length_class(link: Link) -> usize {
    usize::from(link.coins).min(LENGTHS - 1)
}

fn slot(link: Link) -> usize {
    let [one, other] = link.ends;
    let low = usize::from(one.min(other)) % NODES;
    let high = usize::from(one.max(other)) % NODES;
    (low * NODES + high) * LENGTHS + length_class(link)
}
