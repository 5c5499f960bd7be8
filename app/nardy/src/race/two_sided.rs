//! The two-sided table: exact equities with up to six checkers a side, each play chosen with the other side in view.

use std::sync::OnceLock;

use super::{
    cube::Equities,
    home::{OneSided, index, steps},
};
use crate::Dice;

/// The homes with at most six checkers.
pub(super) const SIDE: usize = 924;

pub(super) struct TwoSided {
    /// For each home, every roll's chance and distinct results.
    plays: Vec<Vec<(f32, Vec<u16>)>>,
    /// By the side on roll and then the side that has just moved: the latter's equities.
    after: Vec<Equities>,
}

fn plays(home: usize) -> Vec<(f32, Vec<u16>)> {
    let start = OneSided::get().homes[home];
    let results = |dice: Dice| {
        let order = dice.to_play();
        let play = |homes: Vec<_>, &die: &u8| {
            homes
                .into_iter()
                .flat_map(|home| steps(home, die.into()))
                .collect()
        };
        let homes = [
            order.iter().fold(vec![start], play),
            order.iter().rev().fold(vec![start], play),
        ]
        .concat();
        let mut results: Vec<u16> = homes.iter().map(|home| index(home) as u16).collect();
        results.sort_unstable();
        results.dedup();
        (dice.chance(), results)
    };
    Dice::distinct().map(results).collect()
}

impl TwoSided {
    pub(super) fn get() -> &'static Self {
        static TABLE: OnceLock<TwoSided> = OnceLock::new();
        TABLE.get_or_init(|| {
            let mut table = Self {
                plays: (0..SIDE).map(plays).collect(),
                after: vec![Equities([1.0; 4]); SIDE * SIDE],
            };
            for larger in 1..SIDE {
                for (ours, theirs) in
                    (1..=larger).flat_map(|smaller| [(larger, smaller), (smaller, larger)])
                {
                    table.after[ours * SIDE + theirs] = table.rolling(ours, theirs).for_the_other();
                }
            }
            table
        })
    }

    /// Our equities if we roll without doubling.
    pub(super) fn rolling(&self, ours: usize, theirs: usize) -> Equities {
        let row = &self.after[theirs * SIDE..][..SIDE];
        self.plays[ours]
            .iter()
            .fold(Equities::default(), |sum, (chance, results)| {
                sum.plus(
                    results.iter().fold(Equities::LOST, |best, &result| {
                        best.best(row[usize::from(result)])
                    }),
                    *chance,
                )
            })
    }
}
