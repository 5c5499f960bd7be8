//! The cube in a long race. With one checker a side the game can be solved exactly; a real race is
//! given the equities of such a game that is as long and as likely to be won.

use std::sync::OnceLock;

use super::{MEAN_ROLL, cube::Equities};
use crate::Dice;

const LONGEST: usize = 256;
/// What a lone checker wastes, on average.
const WASTAGE: f32 = 4.72;

/// For one count of our pips, by their pips: our equities if we roll without doubling.
type Row = [Equities; LONGEST];

struct Roll {
    pips: usize,
    chance: f32,
}

/// A row for each count of our pips.
fn solved_races() -> &'static [Row] {
    static ROWS: OnceLock<Vec<Row>> = OnceLock::new();
    ROWS.get_or_init(solve)
}

fn solve() -> Vec<Row> {
    let rolls: Vec<Roll> = Dice::distinct()
        .map(|dice| Roll {
            pips: usize::from(dice.pips()),
            chance: dice.chance(),
        })
        .collect();
    let mut rows = vec![[Equities::LOST; LONGEST]; LONGEST];
    // In this order, whatever a roll leads to is solved already.
    for larger in 1..LONGEST {
        for smaller in 1..=larger {
            rows[larger][smaller] = mean_over_rolls(&rolls, larger, &rows[smaller]);
            rows[smaller][larger] = mean_over_rolls(&rolls, smaller, &rows[larger]);
        }
    }
    rows
}

fn mean_over_rolls(rolls: &[Roll], our_pips: usize, their_row: &Row) -> Equities {
    let mut mean = Equities::default();
    for roll in rolls {
        let their_equities = their_row[our_pips.saturating_sub(roll.pips)];
        mean = mean.plus(their_equities.for_the_other_side(), roll.chance);
    }
    mean
}

/// Our equities if we roll without doubling.
pub(super) fn equities(win: f32, our_mean_rolls: f32) -> Equities {
    let our_pips = (our_mean_rolls * MEAN_ROLL - WASTAGE).round() as usize;
    let row = &solved_races()[our_pips.clamp(1, LONGEST - 1)];

    // Blends the two solved races whose chances lie on either side of ours.
    let cubeless = 2.0 * win - 1.0;
    let above = row
        .partition_point(|equities| equities.cubeless < cubeless)
        .max(1);
    let lower = row[above - 1];
    let upper = row.get(above).copied().unwrap_or(Equities::WON);
    let gap = (upper.cubeless - lower.cubeless).max(1e-6);
    let share = ((cubeless - lower.cubeless) / gap).clamp(0.0, 1.0);
    Equities::default()
        .plus(lower, 1.0 - share)
        .plus(upper, share)
}
