//! The exact solver. `docs/dots.md` describes the method.

mod bounds;
mod budget;
mod cache;
mod estimate;
mod key;
mod nimstring;
mod order;
mod search;
mod web;

use std::{
    sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    thread,
};

pub use bounds::Bounds;
pub use budget::{Budget, Progress, Shortage, Unsolved};
pub(crate) use estimate::estimate;
pub(crate) use nimstring::Nimstring;

use self::{
    cache::BoundsCache,
    key::KeyMaker,
    search::Search,
    web::{Reduced, Web},
};
use crate::Position;

/// Below this many links a search is over before a thread could start.
const LEAST_THREADED_LINKS: usize = 21;
/// How many places threads have for telling each other what they are searching.
const BUSY_SLOTS: usize = 1 << 12;
/// With this many nodes for each entry, the cache forgets as fast as the search learns.
const MOST_NODES_AN_ENTRY: u64 = 200;

/// Values are for the side to move: the open boxes that it takes with perfect play, less the other
/// side's.
/// ```
/// use dots::{Board, Budget, Solver};
/// let board: Board = "3x3".parse()?;
/// assert_eq!(Solver::new(Budget::of_nodes(1_000_000)).value(&board.position), Ok(-3));
/// # Ok::<(), dots::BadBoard>(())
/// ```
pub struct Solver<'a> {
    budget: Budget,
    cache: BoundsCache,
    nodes: AtomicU64,
    watcher: &'a (dyn Fn(Progress) -> bool + Sync),
}

impl<'a> Solver<'a> {
    pub fn new(budget: Budget) -> Self {
        Self::watched(budget, &|_| true)
    }

    /// `watcher` is called every few milliseconds, and stops the search by returning `false`.
    pub fn watched(budget: Budget, watcher: &'a (dyn Fn(Progress) -> bool + Sync)) -> Self {
        Self {
            budget,
            cache: BoundsCache::new(0),
            nodes: AtomicU64::new(0),
            watcher,
        }
    }

    pub fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    pub fn value(&mut self, position: &Position) -> Result<i32, Unsolved> {
        let reduced = Reduced::of(position);
        let mut bounds = Bounds::of_boxes(reduced.rest.boxes).with_offer(reduced.offer);
        while bounds.lower < bounds.upper {
            let target = reduced.offer.boxes.clamp(bounds.lower + 1, bounds.upper);
            let found = self.decide(&reduced, target, bounds)?;
            bounds = bounds.intersect(found);
        }
        Ok(bounds.lower)
    }

    /// What the mover gains by drawing this undrawn line and playing perfectly after it.
    pub fn line_value(&mut self, position: &Position, line: usize) -> Result<i32, Unsolved> {
        let after = position.after(line);
        let value = self.value(&after.position)?;
        if after.closed == 0 {
            Ok(-value)
        } else {
            Ok(after.closed + value)
        }
    }

    /// The first of `lines` that is worth `value`, the position's own; one that is already proved
    /// comes before others.
    pub fn best_line(
        &mut self,
        position: &Position,
        value: i32,
        lines: &[usize],
    ) -> Result<Option<usize>, Unsolved> {
        let mut keys = KeyMaker::exact();
        for &line in lines {
            if self.proved_line_value(position, line, &mut keys) >= value {
                return Ok(Some(line));
            }
        }
        self.first_keeping_value(position, value, lines)
    }

    /// Every line that is worth `value`, the position's own.
    pub fn best_lines(&mut self, position: &Position, value: i32) -> Result<Vec<usize>, Unsolved> {
        let mut best = Vec::new();
        for line in position.undrawn() {
            if self.keeps_value(position, value, line)? {
                best.push(line);
            }
        }
        Ok(best)
    }

    /// The first of `lines` that is worth `value`, the position's own.
    pub(crate) fn first_keeping_value(
        &mut self,
        position: &Position,
        value: i32,
        lines: &[usize],
    ) -> Result<Option<usize>, Unsolved> {
        for &line in lines {
            if self.keeps_value(position, value, line)? {
                return Ok(Some(line));
            }
        }
        Ok(None)
    }

    /// Whether a line is worth `value`, the position's own.
    pub(crate) fn keeps_value(
        &mut self,
        position: &Position,
        value: i32,
        line: usize,
    ) -> Result<bool, Unsolved> {
        let after = position.after(line);
        let reduced = Reduced::of(&after.position);
        let known = Bounds {
            lower: value,
            upper: value,
        };
        if after.closed == 0 {
            // The other side moves next, and must get no more than `-value`.
            let too_much = 1 - value;
            let found = self.decide(&reduced, too_much, known)?;
            Ok(found.lower < too_much)
        } else {
            let still_needed = value - after.closed;
            let found = self.decide(&reduced, still_needed, known)?;
            Ok(found.lower >= still_needed)
        }
    }

    /// The least that a line is worth by what the cache holds, with no search.
    fn proved_line_value(&self, position: &Position, line: usize, keys: &mut KeyMaker) -> i32 {
        let after = position.after(line);
        let Reduced { offer, rest } = Reduced::of(&after.position);
        let known = self
            .cache
            .get(keys.key(&rest), rest.boxes)
            .with_offer(offer);
        if after.closed == 0 {
            -known.upper
        } else {
            after.closed + known.lower
        }
    }

    /// Bounds that are close enough to say if the value reaches `target`.
    /// `bounds` is what to report meanwhile, and if the budget runs out.
    fn decide(
        &mut self,
        reduced: &Reduced,
        target: i32,
        bounds: Bounds,
    ) -> Result<Bounds, Unsolved> {
        self.grow_cache(&reduced.rest);
        let most_for_memory = self.most_nodes_for_memory(&reduced.rest);
        let most_nodes = self.budget.nodes.min(most_for_memory);
        let helpers = self.helper_threads(&reduced.rest);
        let slots = if helpers == 0 { 0 } else { BUSY_SLOTS };
        let busy: Vec<AtomicU64> = (0..slots).map(|_| AtomicU64::new(0)).collect();

        // The first thread to finish stops the others.
        let is_over = AtomicBool::new(false);
        let may_go_on = |new_nodes: u64| {
            let nodes = self.nodes.fetch_add(new_nodes, Relaxed) + new_nodes;
            nodes < most_nodes
                && !is_over.load(Relaxed)
                && (self.watcher)(Progress { nodes, bounds })
        };
        let search = || {
            let found = Search::new(&self.cache, &busy, &may_go_on).decide(reduced, target);
            is_over.store(true, Relaxed);
            found.ok()
        };
        if may_go_on(0)
            && let Some(found) = run_with_helpers(helpers, search)
        {
            return Ok(found);
        }

        let shortage = if self.nodes() >= most_for_memory {
            Shortage::Memory
        } else {
            Shortage::Time
        };
        Err(Unsolved { shortage, bounds })
    }

    /// How many threads search beside the calling one.
    fn helper_threads(&self, web: &Web) -> usize {
        if web.links.len() >= LEAST_THREADED_LINKS {
            self.budget.threads.saturating_sub(1)
        } else {
            0
        }
    }

    /// The cache grows only to suit the web, since clearing a large one takes longer than a small
    /// search.
    fn grow_cache(&mut self, web: &Web) {
        let entries = entries_wanted(web).min(self.entries_allowed());
        if self.cache.entries() < entries.div_ceil(2) {
            // Frees the old cache first, so that the two are never in memory together.
            self.cache = BoundsCache::new(0);
            self.cache = BoundsCache::new(entries);
        }
    }

    /// There is a limit only once the budget lets the cache grow no more.
    fn most_nodes_for_memory(&self, web: &Web) -> u64 {
        if entries_wanted(web) >= self.entries_allowed() {
            self.cache.entries() as u64 * MOST_NODES_AN_ENTRY
        } else {
            u64::MAX
        }
    }

    fn entries_allowed(&self) -> usize {
        self.budget.megabytes.saturating_mul(1 << 20) / BoundsCache::ENTRY_BYTES
    }
}

fn entries_wanted(web: &Web) -> usize {
    let bits = web.links.len() as u32 * 3 / 4;
    1usize.checked_shl(bits).unwrap_or(usize::MAX)
}

/// Runs one search on this thread and on `helpers` more, and returns what any of them found.
fn run_with_helpers(helpers: usize, search: impl Fn() -> Option<Bounds> + Sync) -> Option<Bounds> {
    if helpers == 0 {
        return search();
    }
    thread::scope(|scope| {
        let threads: Vec<_> = (0..helpers).map(|_| scope.spawn(&search)).collect();
        let mut found = search();
        for helper in threads {
            let found_by_helper = helper.join().ok().flatten();
            found = found.or(found_by_helper);
        }
        found
    })
}
