//! The results of a roll without their steps: the fast twin of [`Position::plays`], for search and training.

use crate::{BAR, Dice, Position, Side, position::rear_first};

const OUTSIDE: u32 = !0 << 7;

impl Position {
    /// Bit `p` is set for each point from 1 to the bar where a side has at least `least` checkers, in its own numbers.
    #[inline]
    pub fn points(&self, side: Side, least: u8) -> u32 {
        const EACH_BYTE: u64 = u64::MAX / 255;
        let checkers = &self.sides[side as usize];
        let mut points = u32::from(checkers[usize::from(BAR)] >= least) << BAR;
        // Eight points at once: the sum sets the top bit of each byte that is large enough, and the product gathers those bits.
        for (index, &eight) in checkers[1..].as_chunks().0.iter().enumerate() {
            let tops = (u64::from_le_bytes(eight)
                + EACH_BYTE * u64::from(128u8.saturating_sub(least)))
                & (EACH_BYTE << 7);
            points |= ((tops.wrapping_mul(0x0002_0408_1020_4081) >> 56) as u32) << (8 * index + 1);
        }
        points
    }

    /// Whether any checker still has to pass one of the other side's.
    pub fn has_contact(&self) -> bool {
        self.rearmost(Side::Us) + self.rearmost(Side::Them) > BAR
    }

    /// Fills `results` with the distinct positions that the roll leads to, still from our side.
    /// If no checker can move, that is this position alone.
    pub fn results(&self, dice: Dice, results: &mut Vec<Position>) {
        results.clear();
        let open = !(self.points(Side::Them, 2) & !(1 << BAR)).reverse_bits() >> 6;
        let mut walk = Walk {
            open,
            pips: 0,
            results,
            seen: [0; 8],
        };
        let ([high, low], ours) = (dice.larger_first().faces(), self.points(Side::Us, 1));
        if high == low {
            walk.extend(self, ours, &[high; 4], BAR, 0);
        } else {
            walk.extend(self, ours, &[high, low], BAR, 0);
            walk.extend(self, ours, &[low, high], BAR, 0);
        }
    }
}

struct Walk<'a> {
    /// The points where we may land.
    open: u32,
    /// The most pips of the dice that any play has used.
    pips: u8,
    results: &'a mut Vec<Position>,
    /// A filter that spares most results the comparison with all the others.
    seen: [u64; 8],
}

impl Walk<'_> {
    fn sources(&self, ours: u32, die: u8) -> u32 {
        let movable = if ours >> BAR == 1 { 1 << BAR } else { ours };
        let stepping = movable & (self.open & !1) << die;
        let rearmost = ours.checked_ilog2().unwrap_or(0);
        if ours & OUTSIDE == 0 {
            stepping | ours & 1 << rearmost.min(die.into())
        } else {
            stepping
        }
    }

    /// Checkers move from the rear forwards; with both orders of the dice, that reaches every result.
    fn extend(&mut self, position: &Position, ours: u32, dice: &[u8], rear: u8, pips: u8) {
        let Some((&die, rest)) = dice.split_first() else {
            return self.offer(position, pips);
        };
        let sources = self.sources(ours, die);
        if sources == 0 {
            return self.offer(position, pips);
        }
        for from in rear_first(sources & ((2 << rear) - 1)) {
            let (to, mut next) = (from.saturating_sub(die.into()), *position);
            next.sides[0][from] -= 1;
            next.sides[0][to] += 1;
            if to > 0 {
                next.sides[1][25] += std::mem::take(&mut next.sides[1][25 - to]);
            }
            let ours = (ours ^ u32::from(next.sides[0][from] == 0) << from | 1 << to) & !1;
            self.extend(&next, ours, rest, from as u8, pips + die);
        }
    }

    fn offer(&mut self, result: &Position, pips: u8) {
        if pips > self.pips {
            self.results.clear();
            self.pips = pips;
        }
        let words = result.sides[0][1..25]
            .as_chunks::<8>()
            .0
            .iter()
            .map(|&word| u64::from_le_bytes(word));
        let hash = words.fold(0, |hash: u64, word| {
            (hash.rotate_left(23) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        }) >> 55;
        let (word, bit) = (&mut self.seen[hash as usize / 64], 1 << (hash % 64));
        if pips == self.pips && (*word & bit == 0 || !self.results.contains(result)) {
            *word |= bit;
            self.results.push(*result);
        }
    }
}
