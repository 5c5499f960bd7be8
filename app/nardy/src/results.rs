//! The results of a roll without their steps: the fast twin of [`Position::plays`], for search and
//! training.

use crate::{
    BAR, Dice, Position, Side,
    points::{OUTSIDE, after_move, highest, rear_first, up_to},
};

impl Position {
    /// Fills `results` with the distinct positions that the roll leads to, still from our side.
    /// If no checker can move, that is this position alone.
    pub fn results(&self, dice: Dice, results: &mut Vec<Position>) {
        results.clear();
        let their_blocks = self.points(Side::Them, 2) & !(1 << BAR);
        let mut search = ResultSearch {
            // Reversed and shifted, their point `p` becomes our point `25 - p`.
            open: (!their_blocks).reverse_bits() >> 6,
            most_pips: 0,
            results,
            seen: [0; 8],
        };
        let occupied = self.points(Side::Us, 1);
        let [high, low] = dice.larger_first().faces();
        if high == low {
            search.play(self, occupied, &[high; 4], BAR, 0);
        } else {
            search.play(self, occupied, &[high, low], BAR, 0);
            search.play(self, occupied, &[low, high], BAR, 0);
        }
    }
}

struct ResultSearch<'a> {
    /// The points where we may land.
    open: u32,
    /// The most pips of the dice that any play has used.
    most_pips: u8,
    results: &'a mut Vec<Position>,
    /// A bit for the hash of each result. It spares most of them the comparison with all the
    /// others.
    seen: [u64; 8],
}

impl ResultSearch<'_> {
    /// Those of our `occupied` points from which a checker can move by `die`.
    fn sources(&self, occupied: u32, die: u8) -> u32 {
        let is_on_bar = occupied >> BAR == 1;
        let movable = if is_on_bar { 1 << BAR } else { occupied };
        let open_on_board = self.open & !1;
        let stepping = movable & (open_on_board << die);
        if occupied & OUTSIDE != 0 {
            return stepping;
        }
        let bearing_off_from = highest(occupied).min(u32::from(die));
        stepping | (occupied & (1 << bearing_off_from))
    }

    /// Plays `dice` in their order, from no point higher than `rear`; `pips` are played already.
    /// Checkers move from the rear forwards; with both orders of the dice, that reaches every
    /// result.
    fn play(&mut self, position: &Position, occupied: u32, dice: &[u8], rear: u8, pips: u8) {
        let Some((&die, rest)) = dice.split_first() else {
            self.offer(position, pips);
            return;
        };
        let sources = self.sources(occupied, die);
        if sources == 0 {
            self.offer(position, pips);
            return;
        }
        for from in rear_first(sources & up_to(usize::from(rear))) {
            let to = from.saturating_sub(usize::from(die));
            let mut next = *position;
            let ours = next.checkers_mut(Side::Us);
            ours[from] -= 1;
            ours[to] += 1;
            let next_occupied = after_move(occupied, from, to, ours[from]);
            if to > 0 {
                // The point is open, so whatever stands there is a blot.
                let theirs = next.checkers_mut(Side::Them);
                let hit = std::mem::take(&mut theirs[usize::from(BAR) - to]);
                theirs[usize::from(BAR)] += hit;
            }
            self.play(&next, next_occupied, rest, from as u8, pips + die);
        }
    }

    fn offer(&mut self, result: &Position, pips: u8) {
        if pips < self.most_pips {
            return;
        }
        if pips > self.most_pips {
            self.results.clear();
            self.most_pips = pips;
        }
        let hash = nine_bit_hash(result);
        let word = &mut self.seen[hash / 64];
        let bit: u64 = 1 << (hash % 64);
        if *word & bit == 0 || !self.results.contains(result) {
            *word |= bit;
            self.results.push(*result);
        }
    }
}

#[inline]
fn nine_bit_hash(position: &Position) -> usize {
    const MIXER: u64 = 0x9e37_79b9_7f4a_7c15;
    let (eights, _) = position.checkers(Side::Us)[1..25].as_chunks::<8>();
    let mut hash: u64 = 0;
    for &eight in eights {
        hash = (hash.rotate_left(23) ^ u64::from_le_bytes(eight)).wrapping_mul(MIXER);
    }
    (hash >> 55) as usize
}
