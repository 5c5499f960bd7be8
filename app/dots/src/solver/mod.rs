//! The exact solver. `docs/dots.md` describes the method.

mod bounds;
mod estimate;
mod key;
mod nimstring;
mod order;
mod search;
mod table;
mod web;

use std::{
    sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    thread,
};

pub use bounds::Bounds;
pub(crate) use estimate::estimate;
pub(crate) use nimstring::Nimstring;

use self::{search::Search, table::Table, web::Web};
use crate::{Position, offer::Offer};

/// Below this many links a search is over before a thread could start.
const LEAST_THREADED_LINKS: usize = 21;
const BUSY_SLOTS: usize = 1 << 12;
/// With this many nodes for each entry, the table forgets as fast as the search learns.
const MOST_NODES_AN_ENTRY: u64 = 200;

/// What a solver may spend over its whole life.
#[derive(Clone, Copy, Debug)]
pub struct Budget {
    pub nodes: u64,
    pub megabytes: usize,
    pub threads: usize,
}

impl Budget {
    /// One thread and a small table, so that the same question always costs the same.
    pub const fn of_nodes(nodes: u64) -> Self {
        Self {
            nodes,
            megabytes: 16,
            threads: 1,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Progress {
    pub nodes: u64,
    pub bounds: Bounds,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shortage {
    /// The nodes are spent, or the watcher said to stop.
    Time,
    Memory,
}

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[error("the search ran out of {}; the value is from {} to {}", if *shortage == Shortage::Time { "time" } else { "memory" }, bounds.lower, bounds.upper)]
pub struct Unsolved {
    pub shortage: Shortage,
    pub bounds: Bounds,
}

/// Values are for the side to move: the open boxes that it takes with perfect play, less the other side's.
/// ```
/// use dots::{Board, Budget, Solver};
/// let board: Board = "3x3".parse()?;
/// assert_eq!(Solver::new(Budget::of_nodes(1_000_000)).value(&board.position), Ok(-3));
/// # Ok::<(), dots::BadBoard>(())
/// ```
pub struct Solver<'a> {
    budget: Budget,
    table: Table,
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
            table: Table::new(0),
            nodes: AtomicU64::new(0),
            watcher,
        }
    }

    pub fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    pub fn value(&mut self, position: &Position) -> Result<i32, Unsolved> {
        let (offer, web) = Web::of(position);
        let mut bounds = Bounds::of_boxes(web.boxes).behind(offer);
        while bounds.lower < bounds.upper {
            let target = offer.boxes.clamp(bounds.lower + 1, bounds.upper);
            bounds = bounds.and(self.decide(offer, &web, target, bounds)?);
        }
        Ok(bounds.lower)
    }

    /// What the mover gains by drawing this undrawn line and playing perfectly after it.
    pub fn line_value(&mut self, position: &Position, line: usize) -> Result<i32, Unsolved> {
        let (closed, next) = position.after(line);
        self.value(&next)
            .map(|value| if closed == 0 { -value } else { closed + value })
    }

    /// The first of `lines` that is worth `value`, the position's own; one that is already proved comes before others.
    pub fn best_line(
        &mut self,
        position: &Position,
        value: i32,
        lines: &[usize],
    ) -> Result<Option<usize>, Unsolved> {
        let mut palette = key::Palette::new(u64::MAX);
        let mut is_proved = |line: usize| {
            let (closed, next) = position.after(line);
            let (offer, web) = Web::of(&next);
            let known = self.table.get(palette.key(&web), web.boxes).behind(offer);
            value
                <= if closed == 0 {
                    -known.upper
                } else {
                    closed + known.lower
                }
        };
        if let Some(&line) = lines.iter().find(|&&line| is_proved(line)) {
            return Ok(Some(line));
        }
        for &line in lines {
            if self.keeps(position, value, line)? {
                return Ok(Some(line));
            }
        }
        Ok(None)
    }

    /// Every line that is worth `value`, the position's own.
    pub fn best_lines(&mut self, position: &Position, value: i32) -> Result<Vec<usize>, Unsolved> {
        let tested = position
            .undrawn()
            .map(|line| Ok(self.keeps(position, value, line)?.then_some(line)));
        tested.filter_map(Result::transpose).collect()
    }

    pub(crate) fn keeps(
        &mut self,
        position: &Position,
        value: i32,
        line: usize,
    ) -> Result<bool, Unsolved> {
        let (closed, next) = position.after(line);
        let (offer, web) = Web::of(&next);
        let target = if closed == 0 {
            1 - value
        } else {
            value - closed
        };
        let bounds = self.decide(
            offer,
            &web,
            target,
            Bounds {
                lower: value,
                upper: value,
            },
        )?;
        Ok((bounds.lower >= target) == (closed > 0))
    }

    /// `bounds` is what to report meanwhile, and if the budget runs out.
    fn decide(
        &mut self,
        offer: Offer,
        web: &Web,
        target: i32,
        bounds: Bounds,
    ) -> Result<Bounds, Unsolved> {
        let is_at_limit = self.make_room(web);
        let most_for_memory = if is_at_limit {
            self.table.entries() as u64 * MOST_NODES_AN_ENTRY
        } else {
            u64::MAX
        };
        let is_over = AtomicBool::new(false);
        let may_go_on = |fresh: u64| {
            let nodes = self.nodes.fetch_add(fresh, Relaxed) + fresh;
            let has_room = nodes < self.budget.nodes.min(most_for_memory);
            has_room && !is_over.load(Relaxed) && (self.watcher)(Progress { nodes, bounds })
        };
        let helpers = if web.links.len() >= LEAST_THREADED_LINKS {
            self.budget.threads.saturating_sub(1)
        } else {
            0
        };
        let busy: Vec<AtomicU64> = (0..BUSY_SLOTS * helpers.min(1))
            .map(|_| AtomicU64::new(0))
            .collect();
        let search = || {
            let found = Search::new(&self.table, &busy, &may_go_on)
                .decide(offer, web, target)
                .ok();
            is_over.store(true, Relaxed);
            found
        };
        let found = match helpers {
            _ if !may_go_on(0) => None,
            0 => search(),
            _ => thread::scope(|scope| {
                let others: Vec<_> = (0..helpers).map(|_| scope.spawn(search)).collect();
                others.into_iter().fold(search(), |found, other| {
                    found.or(other.join().ok().flatten())
                })
            }),
        };
        let shortage = if self.nodes() >= most_for_memory {
            Shortage::Memory
        } else {
            Shortage::Time
        };
        found.ok_or(Unsolved { shortage, bounds })
    }

    /// Grows the table to suit the web, since clearing a large one takes longer than a small search.
    /// True if the budget allows no more.
    fn make_room(&mut self, web: &Web) -> bool {
        let most = self.budget.megabytes.saturating_mul(1 << 20) / Table::ENTRY_BYTES;
        let wanted = 1usize
            .checked_shl(web.links.len() as u32 * 3 / 4)
            .unwrap_or(usize::MAX)
            .min(most);
        if self.table.entries() < wanted.div_ceil(2) {
            self.table = Table::new(0);
            self.table = Table::new(wanted);
        }
        wanted == most
    }
}
