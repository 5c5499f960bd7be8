//! Alpha-beta with a null window: each search only asks whether a value reaches a target.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::{
    Bounds,
    key::{Key, Palette},
    order::Order,
    table::Table,
    web::Web,
};
use crate::offer::Offer;

const NODES_BETWEEN_CHECKS: u64 = 1 << 13;
/// Smaller webs are solved sooner than threads could agree on who takes them.
const LEAST_SHARED_LINKS: usize = 14;

/// The search was told to stop.
pub(crate) struct Stopped;

#[derive(Clone, Copy)]
struct Move {
    link: usize,
    rank: i32,
    key: Key,
    offer: Offer,
    boxes_left: i32,
}

/// One thread's search.
pub(crate) struct Search<'a> {
    table: &'a Table,
    /// The keys that threads are working on; each leaves the others' for last.
    busy: &'a [AtomicU64],
    /// Takes the nodes since the last call.
    may_go_on: &'a (dyn Fn(u64) -> bool + Sync),
    palette: Palette,
    order: Order,
    spare_frames: Vec<(Web, Vec<Move>)>,
    /// Webs built and keyed.
    nodes: u64,
    reported: u64,
}

impl Drop for Search<'_> {
    fn drop(&mut self) {
        (self.may_go_on)(self.nodes - self.reported);
    }
}

impl<'a> Search<'a> {
    pub(crate) fn new(
        table: &'a Table,
        busy: &'a [AtomicU64],
        may_go_on: &'a (dyn Fn(u64) -> bool + Sync),
    ) -> Self {
        let (palette, order) = (Palette::new(u64::MAX), Order::new());
        Self {
            table,
            busy,
            may_go_on,
            palette,
            order,
            spare_frames: Vec::new(),
            nodes: 0,
            reported: 0,
        }
    }

    /// Bounds on the value of an offer with `rest` behind it, close enough to say if it reaches `target`.
    pub(crate) fn decide(
        &mut self,
        offer: Offer,
        rest: &Web,
        target: i32,
    ) -> Result<Bounds, Stopped> {
        let key = self.palette.key(rest);
        self.decide_offer(offer, rest, key, target)
    }

    fn decide_offer(
        &mut self,
        offer: Offer,
        rest: &Web,
        key: Key,
        target: i32,
    ) -> Result<Bounds, Stopped> {
        let mut known = self.table.get(key, rest.boxes);
        // The target is reached by taking everything if the rest is good enough, or by declining if it is bad enough.
        for needed in [
            target - offer.boxes,
            offer.boxes - 2 * offer.spare - target + 1,
        ] {
            if !known.behind(offer).decides(target) && !known.decides(needed) {
                known = self.decide_web(rest, key, known, needed)?;
            }
        }
        Ok(known.behind(offer))
    }

    fn decide_web(
        &mut self,
        web: &Web,
        key: Key,
        known: Bounds,
        target: i32,
    ) -> Result<Bounds, Stopped> {
        if self.nodes - self.reported >= NODES_BETWEEN_CHECKS {
            let fresh = self.nodes - std::mem::replace(&mut self.reported, self.nodes);
            (self.may_go_on)(fresh).then_some(()).ok_or(Stopped)?;
        }
        let claim = self
            .busy_slot(web, key)
            .inspect(|slot| slot.store(key.check, Relaxed));
        let (began, (mut child, mut moves)) =
            (self.nodes, self.spare_frames.pop().unwrap_or_default());
        let found = self.try_moves(web, target, &mut child, &mut moves);
        self.spare_frames.push((child, moves));
        claim.inspect(|slot| slot.store(0, Relaxed));
        let bounds = known.and(found?);
        self.table.put(key, bounds, self.nodes - began);
        Ok(bounds)
    }

    fn busy_slot(&self, web: &Web, key: Key) -> Option<&'a AtomicU64> {
        let is_shared = web.links.len() >= LEAST_SHARED_LINKS && !self.busy.is_empty();
        is_shared.then(|| &self.busy[key.place as usize % self.busy.len()])
    }

    /// Fills `moves` with those that the table does not settle. Returns bounds that reach `target` if a move is known
    /// to, and otherwise the most that the settled moves are worth.
    fn list_moves(
        &mut self,
        web: &Web,
        target: i32,
        child: &mut Web,
        moves: &mut Vec<Move>,
    ) -> Bounds {
        let (mut upper, mut waiting) = (-web.boxes, None);
        moves.clear();
        // Each move is looked up one step late, when its entry has arrived from memory.
        for link in web.choices().map(Some).chain([None]) {
            let least = link.map(|link| web.links[link].offer()).unwrap_or_default();
            if least.spare > 0 && least.spare - least.boxes < target {
                upper = upper.max(least.spare - least.boxes);
                continue;
            }
            let built = link.map(|link| self.build(web, link, child));
            let Some(next) = std::mem::replace(&mut waiting, built) else {
                continue;
            };
            match self
                .table
                .get(next.key, next.boxes_left)
                .behind(next.offer)
                .flipped()
            {
                Bounds { lower, .. } if lower >= target => {
                    return Bounds {
                        lower,
                        upper: web.boxes,
                    };
                }
                bounds if bounds.upper < target => upper = upper.max(bounds.upper),
                _ => moves.push(next),
            }
        }
        Bounds {
            lower: -web.boxes,
            upper,
        }
    }

    fn build(&mut self, web: &Web, link: usize, child: &mut Web) -> Move {
        let offer = child.open(web, link);
        let key = self.palette.key(child);
        self.table.prefetch(key);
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
        let listed @ Bounds { mut upper, .. } = self.list_moves(web, target, child, moves);
        if listed.lower >= target {
            return Ok(listed);
        }
        moves.sort_unstable_by_key(|next| (next.rank, next.link));
        let (mut tried, first_round) = (0, moves.len());
        while let Some(&next) = moves.get(tried) {
            tried += 1;
            let is_busy = || {
                self.busy_slot(web, next.key)
                    .is_some_and(|slot| slot.load(Relaxed) == next.key.check)
            };
            if (2..=first_round).contains(&tried) && is_busy() {
                moves.push(next);
                continue;
            }
            child.open(web, next.link);
            let bounds = self
                .decide_offer(next.offer, child, next.key, 1 - target)?
                .flipped();
            self.order
                .learn(web.links[next.link], bounds.lower >= target);
            if bounds.lower >= target {
                return Ok(Bounds {
                    lower: bounds.lower,
                    upper: web.boxes,
                });
            }
            upper = upper.max(bounds.upper);
        }
        Ok(Bounds {
            lower: -web.boxes,
            upper,
        })
    }
}
