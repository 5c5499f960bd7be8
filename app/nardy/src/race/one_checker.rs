//! The cube in a long race. With one checker a side the game can be solved exactly; a real race is given the
//! equities of such a game that is as long and as likely to be won.

use std::sync::OnceLock;

use super::{MEAN_ROLL, cube::Equities};
use crate::Dice;

const LONGEST: usize = 256;
/// What a lone checker wastes, on average.
const WASTAGE: f32 = 4.72;

/// By our pips and then theirs: our equities if we roll without doubling.
fn table() -> &'static [[Equities; LONGEST]] {
    static TABLE: OnceLock<Vec<[Equities; LONGEST]>> = OnceLock::new();
    TABLE.get_or_init(|| {
        let rolls: Vec<(usize, f32)> = Dice::distinct()
            .map(|dice| (dice.pips().into(), dice.chance()))
            .collect();
        let mut table = vec![[Equities::LOST; LONGEST]; LONGEST];
        for larger in 1..LONGEST {
            for (ours, theirs) in
                (1..=larger).flat_map(|smaller| [(larger, smaller), (smaller, larger)])
            {
                table[ours][theirs] =
                    rolls
                        .iter()
                        .fold(Equities::default(), |sum, &(pips, chance)| {
                            sum.plus(
                                table[theirs][ours.saturating_sub(pips)].for_the_other(),
                                chance,
                            )
                        });
            }
        }
        table
    })
}

pub(super) fn equities(win: f32, our_mean_rolls: f32) -> Equities {
    let row =
        &table()[((our_mean_rolls * MEAN_ROLL - WASTAGE).round() as usize).clamp(1, LONGEST - 1)];
    let cubeless = 2.0 * win - 1.0;
    let above = row
        .partition_point(|equities| equities.0[0] < cubeless)
        .max(1);
    let (lower, upper) = (
        row[above - 1],
        row.get(above).copied().unwrap_or(Equities([1.0; 4])),
    );
    let share = ((cubeless - lower.0[0]) / (upper.0[0] - lower.0[0]).max(1e-6)).clamp(0.0, 1.0);
    Equities::default()
        .plus(lower, 1.0 - share)
        .plus(upper, share)
}
