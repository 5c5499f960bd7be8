//! What a player would count before judging a position. The network gets these beside the bare checkers.

use nardy::{BAR, Position, Side};

const EACH_SIDE: usize = 9;
pub(crate) const FEATURES: usize = 2 * EACH_SIDE + 2;

/// For each pattern of blocks on the twelve points ahead, the rolls of 36 that carry a checker past the nearest one.
static ESCAPES: [u8; 4096] = {
    let (mut escapes, mut case) = ([0; 4096], 0usize);
    while case < 4096 * 36 {
        let (blocks, one, other) = (case / 36, case % 6 + 1, case / 6 % 6 + 1);
        let has_way = blocks >> (12 - one) & 1 == 0 || blocks >> (12 - other) & 1 == 0;
        let is_past = blocks == 0 || blocks >> (12 - one - other) != 0;
        escapes[blocks] += (has_way && is_past && blocks >> (12 - one - other) & 1 == 0) as u8;
        case += 1;
    }
    escapes
};

/// The other side's points in this side's numbers.
fn mirrored(points: u32) -> u32 {
    (points & !(1 << BAR)).reverse_bits() >> 6
}

/// The rolls of 36 that hit any blot, and one that has come past the midpoint. Forced plays are ignored.
#[inline(always)]
fn shots(ours: u32, on_bar: u8, blocks: u32, blots: u32) -> [u32; 2] {
    let (open, first) = (!blocks, if on_bar > 0 { 1 << BAR } else { ours });
    let landed: [u32; 7] = std::array::from_fn(|die| first >> die & open);
    let mut counts = [0; 2];
    let mut count = |reach: u32, ways: u32| {
        counts[0] += ways * u32::from(reach & blots != 0);
        counts[1] += ways * u32::from(reach & blots & !0 << 13 != 0);
    };
    for high in 1..=6 {
        let then = |one: usize, other: usize| {
            if landed[one] == 0 || on_bar > 1 {
                0
            } else {
                (landed[one] | ours) >> other
            }
        };
        for low in 1..high {
            count(
                landed[high] | landed[low] | then(high, low) | then(low, high),
                2,
            );
        }
        let steps = if landed[high] == 0 {
            0
        } else {
            4 - on_bar.clamp(1, 4)
        };
        let start = if on_bar > 0 {
            landed[high] | ours
        } else {
            landed[high]
        };
        count(
            (0..steps).fold(start, |reach, _| reach | reach >> high & open),
            1,
        );
    }
    counts
}

#[inline(always)]
pub(crate) fn features(position: &Position) -> [f32; FEATURES] {
    let sides = [Side::Us, Side::Them];
    let (any, made) = (
        sides.map(|side| position.points(side, 1)),
        sides.map(|side| position.points(side, 2)),
    );
    let rear = any.map(|points| points.checked_ilog2().unwrap_or(0));
    let pips = sides.map(|side| position.pips(side) as u16);
    let has_contact = rear[0] + rear[1] > 25;
    let mut features = [0.0; FEATURES];
    for (own, values) in features
        .as_chunks_mut::<EACH_SIDE>()
        .0
        .iter_mut()
        .enumerate()
    {
        values[0] = f32::from(pips[own]) / 100.0;
        values[1] = f32::from(position.at(sides[own], 0)) / 7.5;
        if has_contact {
            let (blocks, on_bar) = (mirrored(made[1 - own]), position.at(sides[own], BAR));
            let escapes = |from: u32| {
                f32::from(ESCAPES[(u64::from(blocks) << 12 >> from & 4095) as usize]) / 36.0
            };
            let [hits, costly_hits] =
                shots(any[own], on_bar, blocks, mirrored(any[1 - own]) & !blocks);
            let closed = (blocks >> 19).count_ones() as f32 / 6.0;
            let past = (26 - rear[1 - own]) as u8;
            let to_pass: u16 = (1..=BAR)
                .map(|point| {
                    u16::from((point + 1).saturating_sub(past))
                        * u16::from(position.at(sides[own], point))
                })
                .sum();
            values[2..].copy_from_slice(&[
                hits as f32 / 18.0,
                costly_hits as f32 / 18.0,
                1.0 - escapes(rear[own]),
                1.0 - (15..=25).map(escapes).fold(1.0, f32::min),
                closed * closed,
                closed * closed * f32::from(on_bar.min(2)),
                f32::from(to_pass) / 100.0,
            ]);
        }
    }
    let lead =
        (f32::from(pips[1]) - f32::from(pips[0]) + 4.0) / f32::from(pips[0] + pips[1] + 10).sqrt();
    features[2 * EACH_SIDE] = lead / (1.0 + lead.abs() / 2.0);
    features[2 * EACH_SIDE + 1] = f32::from(u8::from(!has_contact));
    features
}
