//! Alpha-beta with a null window: each search only asks whether a value reaches a target.

use std::{
    mem,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
};

use super::{
    Bounds,
    cache::BoundsCache,
    key::{Key, KeyMaker},
    order::MoveOrder,
    web::{Reduced, Web},
};
use crate::offer::Offer;

const NODES_BETWEEN_CHECKS: u64 = 1 << 13;
/// Smaller webs are solved sooner than threads could agree on who takes them.
const LEAST_SHARED_LINKS: usize = 14;

/// The search was told to stop.
pub(crate) struct Stopped;

/// The opening of one link.
#[derive(Clone, Copy)]
struct Move {
    link: usize,
    /// Lower goes first.
    rank: i32,
    /// Of the web that is left.
    key: Key,
    /// What the other side is given.
    offer: Offer,
    boxes_left: i32,
}

/// Working space for one level of the search, kept so that a node allocates nothing.
#[derive(Default)]
struct Frame {
    child: Web,
    moves: Vec<Move>,
}

/// One thread's search.
pub(crate) struct Search<'a> {
    cache: &'a BoundsCache,
    /// The keys that threads are working on; each leaves the others' for last.
    busy: &'a [AtomicU64],
    /// Takes the nodes since the last call.
    may_go_on: &'a (dyn Fn(u64) -> bool + Sync),
    keys: KeyMaker,
    order: MoveOrder,
    unused_frames: Vec<Frame>,
    /// Webs built and keyed.
    nodes: u64,
    reported_nodes: u64,
}

impl Drop for Search<'_> {
    /// The last nodes count against the budget too.
    fn drop(&mut self) {
        (self.may_go_on)(self.nodes - self.reported_nodes);
    }
}

impl<'a> Search<'a> {
    pub(crate) fn new(
        cache: &'a BoundsCache,
        busy: &'a [AtomicU64],
        may_go_on: &'a (dyn Fn(u64) -> bool + Sync),
    ) -> Self {
        Self {
            cache,
            busy,
            may_go_on,
            keys: KeyMaker::exact(),
            order: MoveOrder::new(),
            unused_frames: Vec::new(),
            nodes: 0,
            reported_nodes: 0,
        }
    }

    /// Bounds on the value of a position, close enough to say if it reaches `target`.
    pub(crate) fn decide(&mut self, reduced: &Reduced, target: i32) -> Result<Bounds, Stopped> {
        let key = self.keys.key(&reduced.rest);
        self.decide_offer(reduced.offer, &reduced.rest, key, target)
    }

    fn decide_offer(
        &mut self,
        offer: Offer,
        rest: &Web,
        key: Key,
        target: i32,
    ) -> Result<Bounds, Stopped> {
        // The target is reached by taking everything if the rest is good enough, or by declining
        // if it is bad enough.
        let enough_to_take = target - offer.boxes;
        let too_good_to_decline = offer.boxes - 2 * offer.spare - target + 1;
        let mut known = self.cache.get(key, rest.boxes);
        for rest_target in [enough_to_take, too_good_to_decline] {
            if !known.with_offer(offer).decides(target) && !known.decides(rest_target) {
                known = self.decide_web(rest, key, known, rest_target)?;
            }
        }
        Ok(known.with_offer(offer))
    }

    fn decide_web(
        &mut self,
        web: &Web,
        key: Key,
        known: Bounds,
        target: i32,
    ) -> Result<Bounds, Stopped> {
        let new_nodes = self.nodes - self.reported_nodes;
        if new_nodes >= NODES_BETWEEN_CHECKS {
            self.reported_nodes = self.nodes;
            if !(self.may_go_on)(new_nodes) {
                return Err(Stopped);
            }
        }

        let busy_slot = self.busy_slot(web, key);
        if let Some(slot) = busy_slot {
            slot.store(key.check, Relaxed);
        }
        let nodes_before = self.nodes;
        let mut frame = self.unused_frames.pop().unwrap_or_default();
        let found = self.try_moves(web, target, &mut frame.child, &mut frame.moves);
        self.unused_frames.push(frame);
        if let Some(slot) = busy_slot {
            slot.store(0, Relaxed);
        }

        let bounds = known.intersect(found?);
        self.cache.put(key, bounds, self.nodes - nodes_before);
        Ok(bounds)
    }

    /// Where a thread says that it is searching `key`; `None` if `web` is not worth sharing.
    fn busy_slot(&self, web: &Web, key: Key) -> Option<&'a AtomicU64> {
        if web.links.len() < LEAST_SHARED_LINKS || self.busy.is_empty() {
            return None;
        }
        Some(&self.busy[key.place as usize % self.busy.len()])
    }

    fn is_busy(&self, web: &Web, key: Key) -> bool {
        self.busy_slot(web, key)
            .is_some_and(|slot| slot.load(Relaxed) == key.check)
    }

    /// Fills `moves` with those that the cache does not settle. Returns bounds that reach `target`
    /// if a move is known to, and otherwise the most that the settled moves are worth.
    fn list_moves(
        &mut self,
        web: &Web,
        target: i32,
        child: &mut Web,
        moves: &mut Vec<Move>,
    ) -> Bounds {
        let mut upper = -web.boxes;
        let mut waiting: Option<Move> = None;
        moves.clear();
        // Each move is looked up one step late, when its entry has arrived from memory. So there is
        // a last step, `None`, that builds nothing.
        for link in web.links_worth_opening().map(Some).chain([None]) {
            let mut built = None;
            if let Some(link) = link {
                // A side that may decline gains at least the boxes that are not spare.
                let given = web.links[link].offer();
                let at_best = given.spare - given.boxes;
                if given.spare > 0 && at_best < target {
                    upper = upper.max(at_best);
                    continue;
                }
                built = Some(self.build_move(web, link, child));
            }
            let Some(candidate) = mem::replace(&mut waiting, built) else {
                continue;
            };
            let rest = self.cache.get(candidate.key, candidate.boxes_left);
            let known = rest.with_offer(candidate.offer).flipped();
            if known.lower >= target {
                return Bounds::at_least(known.lower, web.boxes);
            }
            if known.upper < target {
                upper = upper.max(known.upper);
            } else {
                moves.push(candidate);
            }
        }
        Bounds::at_most(upper, web.boxes)
    }

    fn build_move(&mut self, web: &Web, link: usize, child: &mut Web) -> Move {
        let offer = child.open(web, link);
        let key = self.keys.key(child);
        self.cache.prefetch(key);
        self.nodes += 1;
        Move {
            link,
            rank: self.order.rank(web.links[link], child),
            key,
            offer,
            boxes_left: child.boxes,
        }
    }

    fn try_moves(
        &mut self,
        web: &Web,
        target: i32,
        child: &mut Web,
        moves: &mut Vec<Move>,
    ) -> Result<Bounds, Stopped> {
        let listed = self.list_moves(web, target, child, moves);
        if listed.lower >= target {
            return Ok(listed);
        }
        moves.sort_unstable_by_key(|candidate| (candidate.rank, candidate.link));

        let first_round = moves.len();
        let mut upper = listed.upper;
        let mut tried = 0;
        while let Some(&candidate) = moves.get(tried) {
            // The first move never waits for another thread, and no move waits twice.
            let may_wait = (1..first_round).contains(&tried);
            tried += 1;
            if may_wait && self.is_busy(web, candidate.key) {
                moves.push(candidate);
                continue;
            }
            child.open(web, candidate.link);
            let reply = self.decide_offer(candidate.offer, child, candidate.key, 1 - target)?;
            let found = reply.flipped();
            let is_enough = found.lower >= target;
            self.order.learn(web.links[candidate.link], is_enough);
            if is_enough {
                return Ok(Bounds::at_least(found.lower, web.boxes));
            }
            upper = upper.max(found.upper);
        }
        Ok(Bounds::at_most(upper, web.boxes))
    }
}
