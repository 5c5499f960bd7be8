//! The two-sided table: exact equities with up to six checkers a side, each play chosen with the
//! other side in view.

use std::sync::OnceLock;

use super::{
    cube::Equities,
    home::{self, Home},
    one_sided::OneSided,
};
use crate::Dice;

/// The homes with at most six checkers. They have the lowest indices.
const SMALL_HOMES: usize = 924;

pub(super) struct TwoSided {
    /// For each home, its 21 rolls.
    rolls: Vec<Vec<Roll>>,
    /// By the side on roll and then the side that has just moved: the latter's equities.
    after_move: Vec<Equities>,
}

/// One roll from one home.
struct Roll {
    chance: f32,
    /// The indices of the distinct homes that it leads to.
    results: Vec<u16>,
}

impl TwoSided {
    pub(super) fn get() -> &'static Self {
        static TABLE: OnceLock<TwoSided> = OnceLock::new();
        TABLE.get_or_init(Self::build)
    }

    pub(super) fn covers(ours: usize, theirs: usize) -> bool {
        ours < SMALL_HOMES && theirs < SMALL_HOMES
    }

    /// Our equities if we roll without doubling.
    pub(super) fn rolling(&self, ours: usize, theirs: usize) -> Equities {
        let by_result = &self.after_move[theirs * SMALL_HOMES..][..SMALL_HOMES];
        let mut mean = Equities::default();
        for roll in &self.rolls[ours] {
            let mut best = Equities::LOST;
            for &result in &roll.results {
                best = best.best(by_result[usize::from(result)]);
            }
            mean = mean.plus(best, roll.chance);
        }
        mean
    }

    fn build() -> Self {
        let homes = &OneSided::get().homes[..SMALL_HOMES];
        let mut table = Self {
            rolls: homes.iter().map(|&start| rolls_from(start)).collect(),
            // The entries for a side that has just borne off stay as they are.
            after_move: vec![Equities::WON; SMALL_HOMES * SMALL_HOMES],
        };
        // In this order, whatever a roll leads to is solved already.
        for larger in 1..SMALL_HOMES {
            for smaller in 1..=larger {
                table.solve(larger, smaller);
                table.solve(smaller, larger);
            }
        }
        table
    }

    fn solve(&mut self, on_roll: usize, has_moved: usize) {
        let equities = self.rolling(on_roll, has_moved).for_the_other_side();
        self.after_move[on_roll * SMALL_HOMES + has_moved] = equities;
    }
}

fn rolls_from(start: Home) -> Vec<Roll> {
    let mut rolls = Vec::new();
    for dice in Dice::distinct() {
        let mut order = dice.to_play();
        let mut homes = after_dice(start, &order);
        order.reverse();
        homes.extend(after_dice(start, &order));

        let mut results: Vec<u16> = homes.iter().map(|end| home::index(end) as u16).collect();
        results.sort_unstable();
        results.dedup();
        rolls.push(Roll {
            chance: dice.chance(),
            results,
        });
    }
    rolls
}

/// The homes that the dice lead to when played in this order, with repeats.
fn after_dice(start: Home, dice: &[u8]) -> Vec<Home> {
    let mut homes = vec![start];
    for &die in dice {
        homes = homes
            .into_iter()
            .flat_map(|before| home::after_die(before, usize::from(die)))
            .collect();
    }
    homes
}
