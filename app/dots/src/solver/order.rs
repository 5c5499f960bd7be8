//! Which move to try first: the one that leaves the least to search, and has often been good enough elsewhere.
//! The weights minimise the nodes searched on a sample of boards of 24 to 31 lines.

use super::web::{GROUND, Link, Web};

const NODES: usize = 32;
/// For a link of no coins, one, two, and more.
const WEIGHTS: [i32; 4] = [20, 26, 10, -20];
const CERTAIN: i32 = 1024;

/// How often each link has lately been good enough, by its ends and its length.
pub(crate) struct Order(Vec<i32>);

fn slot(
    Link {
        ends: [one, other],
        coins,
    }: Link,
) -> usize {
    (usize::from(one.min(other)) % NODES * NODES + usize::from(one.max(other)) % NODES) * 4
        + usize::from(coins.min(3))
}

impl Order {
    pub(crate) fn new() -> Self {
        Self(vec![0; NODES * NODES * 4])
    }

    /// Lower goes first. `child` is what opening `link` leaves.
    pub(crate) fn rank(&self, link: Link, child: &Web) -> i32 {
        let weight = |link: &Link| {
            let is_inner = link.ends[0].min(link.ends[1]) != GROUND;
            WEIGHTS[usize::from(link.coins.min(3))] + 5 * i32::from(is_inner)
                - 22 * i32::from(link.coins)
        };
        let offer = link.offer();
        let size = child.links.iter().map(weight).sum::<i32>() + 22 * child.boxes;
        size - 28 * offer.boxes + 22 * offer.spare - 64 * self.0[slot(link)] / CERTAIN
    }

    pub(crate) fn learn(&mut self, link: Link, was_enough: bool) {
        let share = &mut self.0[slot(link)];
        *share += (CERTAIN * i32::from(was_enough) - *share) / 32;
    }
}
