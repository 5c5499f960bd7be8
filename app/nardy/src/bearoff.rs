//! Exact chances in the last rolls of a bear-off.

use std::collections::BTreeMap;

use crate::{Dice, Position, Side, position::HOME};

const MOST_CHECKERS: u8 = 4;
/// Four checkers are off in nine rolls at the worst, so every chance is a whole number of these
/// parts.
const CERTAIN: u128 = 36u128.pow(18);

impl Position {
    /// Our cubeless chance as a fraction, if both sides are home with one to four checkers.
    /// ```
    /// let (wins, of) = "1:4 | 6:1".parse::<nardy::Position>()?.bearoff_chance().unwrap();
    /// assert_eq!(wins * 8, of * 3);
    /// # Ok::<(), nardy::BadPosition>(())
    /// ```
    pub fn bearoff_chance(&self) -> Option<(u128, u128)> {
        for side in [Side::Us, Side::Them] {
            if self.rearmost(side) > HOME || !(1..=MOST_CHECKERS).contains(&self.on_board(side)) {
                return None;
            }
        }
        Some((chance(self, &mut BTreeMap::new()), CERTAIN))
    }
}

/// The chance of the side on roll, in parts of [`CERTAIN`].
fn chance(position: &Position, known: &mut BTreeMap<Position, u128>) -> u128 {
    if position.on_board(Side::Them) == 0 {
        return 0;
    }
    if let Some(&chance) = known.get(position) {
        return chance;
    }
    let mut total = 0;
    for dice in Dice::distinct() {
        let mut their_least = CERTAIN;
        for play in position.plays(dice) {
            their_least = their_least.min(chance(&play.result.flipped(), known));
        }
        let ways = if dice.is_double() { 1 } else { 2 };
        total += ways * (CERTAIN - their_least);
    }
    let mean = total / 36;
    known.insert(*position, mean);
    mean
}
