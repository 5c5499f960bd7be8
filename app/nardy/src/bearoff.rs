//! Exact chances in the last rolls of a bear-off.

use std::collections::BTreeMap;

use crate::{Dice, Position, Side};

const MOST_CHECKERS: u8 = 4;
/// Four checkers are off in nine rolls at the worst, so every chance is a whole number of these parts.
const CERTAIN: u128 = 36u128.pow(18);

impl Position {
    /// Our cubeless chance as a fraction, if both sides are home with one to four checkers.
    /// ```
    /// let (wins, of) = "1:4 | 6:1".parse::<nardy::Position>()?.bearoff_chance().unwrap();
    /// assert_eq!(wins * 8, of * 3);
    /// # Ok::<(), nardy::BadPosition>(())
    /// ```
    pub fn bearoff_chance(&self) -> Option<(u128, u128)> {
        let is_small =
            |side| self.rearmost(side) <= 6 && (1..=MOST_CHECKERS).contains(&self.on_board(side));
        (is_small(Side::Us) && is_small(Side::Them))
            .then(|| (wins(self, &mut BTreeMap::new()), CERTAIN))
    }
}

fn wins(position: &Position, known: &mut BTreeMap<Position, u128>) -> u128 {
    if position.on_board(Side::Them) == 0 {
        return 0;
    }
    if let Some(&wins) = known.get(position) {
        return wins;
    }
    let mut total = 0;
    for dice in Dice::distinct() {
        let their_least = position
            .plays(dice)
            .iter()
            .map(|play| wins(&play.result.flipped(), known))
            .min();
        total += (CERTAIN - their_least.unwrap_or(CERTAIN)) * if dice.is_double() { 1 } else { 2 };
    }
    known.insert(*position, total / 36);
    total / 36
}
