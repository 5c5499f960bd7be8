//! Sets of points as the bits of a `u32`: bit `p` stands for point `p`, from 1 to the bar.

use crate::{BAR, Position, Side, position::HOME};

/// Every point that is not at home.
pub(crate) const OUTSIDE: u32 = !0 << (HOME + 1);

/// The points of a set, from the highest down.
#[inline]
pub(crate) fn rear_first(mut points: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let point = points.checked_ilog2()?;
        points ^= 1 << point;
        Some(point as usize)
    })
}

/// The highest point of a set; 0 if it is empty.
#[inline]
pub(crate) fn highest(points: u32) -> u32 {
    points.checked_ilog2().unwrap_or(0)
}

/// Every point that is no higher than this one.
#[inline]
pub(crate) fn up_to(point: usize) -> u32 {
    (2 << point) - 1
}

/// The occupied points after a checker has moved, with `left_behind` others still on `from`.
#[inline]
pub(crate) fn after_move(occupied: u32, from: usize, to: usize, left_behind: u8) -> u32 {
    let vacated = u32::from(left_behind == 0) << from;
    let occupied = (occupied ^ vacated) | (1 << to);
    // A checker that is borne off stands on no point.
    occupied & !1
}

impl Position {
    /// Bit `p` is set for each point from 1 to the bar where a side has at least `least` checkers,
    /// in its own numbers.
    #[inline]
    pub fn points(&self, side: Side, least: u8) -> u32 {
        const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
        const TOP_BITS: u64 = EACH_BYTE << 7;
        /// Multiplying by this gathers the top bits of all bytes in the highest byte.
        const GATHER: u64 = 0x0002_0408_1020_4081;

        let checkers = self.checkers(side);
        let mut points = u32::from(checkers[usize::from(BAR)] >= least) << BAR;
        // Eight points at once: adding this sets the top bit of each byte that is large enough.
        let lift = EACH_BYTE * u64::from(128u8.saturating_sub(least));
        let (eights, _) = checkers[1..].as_chunks::<8>();
        for (index, &eight) in eights.iter().enumerate() {
            let top_bits = (u64::from_le_bytes(eight) + lift) & TOP_BITS;
            let gathered = (top_bits.wrapping_mul(GATHER) >> 56) as u32;
            points |= gathered << (8 * index + 1);
        }
        points
    }
}
