//! The network: checkers and features, two hidden layers, and the six outcomes.

use half::f16;
use multiversion::multiversion;
use nardy::{BAR, Position, Side};

use crate::{
    Chances,
    chances::{LOSSES, WINS, can_be_gammoned},
    features::{FEATURES, features},
    weights::{FIRST_FEATURE, INPUTS, NARROW, OUTPUTS, POINTS, STACK_INPUTS, WIDE, Weights},
};

/// A position has no more inputs than this that are not zero.
const MOST_ROWS: usize = 64;
/// So many units of the wide layer stay in registers while its rows are added up.
const STRIP: usize = 64;

pub struct Network {
    pub(crate) weights: Weights,
    /// For each point and one to three checkers, the sum of its rows.
    stack_rows: Vec<[f32; WIDE]>,
}

/// What each layer made of a position.
pub(crate) struct Activations {
    pub(crate) features: [f32; FEATURES],
    pub(crate) wide: [f32; WIDE],
    pub(crate) narrow: [f32; NARROW],
    pub(crate) chances: Chances,
}

impl Network {
    pub(crate) fn new(weights: Weights) -> Self {
        let mut stack_rows = Vec::with_capacity(POINTS * 3);
        for rows in weights.layers().first.chunks(STACK_INPUTS).take(POINTS) {
            let mut sum = [0.0; WIDE];
            for row in &rows[..3] {
                add_scaled(&mut sum, row, 1.0);
                stack_rows.push(sum);
            }
        }
        Self {
            weights,
            stack_rows,
        }
    }

    /// Reads half-precision weights, as the trainer writes them.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        if bytes.len() != 2 * Weights::COUNT {
            return None;
        }
        let (pairs, _) = bytes.as_chunks::<2>();
        let values = pairs
            .iter()
            .map(|&pair| f16::from_le_bytes(pair).to_f32())
            .collect();
        Some(Self::new(Weights { values }))
    }

    /// The cubeless chances of the side on roll, with no look-ahead.
    pub fn chances(&self, position: &Position) -> Chances {
        match Chances::known(position) {
            Some(chances) => chances,
            None => activations(self, position).chances,
        }
    }
}

/// A row of the first layer with the value of its input.
#[derive(Clone, Copy)]
struct ScaledRow<'a> {
    row: &'a [f32; WIDE],
    scale: f32,
}

/// Runs the network. It is one function, so that all of it is in the AVX2 copy.
#[allow(
    unsafe_code,
    reason = "the macro calls the AVX2 copy only where the processor has it"
)]
#[multiversion(targets("x86_64+avx2+bmi2+lzcnt+popcnt"))]
pub(crate) fn activations(network: &Network, position: &Position) -> Activations {
    let layers = network.weights.layers();
    let features = features(position);
    let bias = &layers.first[INPUTS];

    // Lists the rows whose inputs are not zero. The next row overwrites one that is, which spares a
    // branch; the remainder spares a bounds check.
    let mut rows = [ScaledRow {
        row: bias,
        scale: 1.0,
    }; MOST_ROWS];
    let mut count = 0;
    let mut push = |row, scale: f32| {
        rows[count % MOST_ROWS] = ScaledRow { row, scale };
        count += usize::from(scale != 0.0);
    };
    for (point, checkers) in stacks(position) {
        let up_to_three = usize::from(checkers.min(3));
        push(&network.stack_rows[3 * point + up_to_three - 1], 1.0);
        push(
            &layers.first[STACK_INPUTS * point + 3],
            spare_checkers_input(checkers),
        );
    }
    for (row, value) in layers.first[FIRST_FEATURE..].iter().zip(features) {
        push(row, value);
    }

    let mut wide = [0.0; WIDE];
    let (strips, _) = wide.as_chunks_mut::<STRIP>();
    for (index, strip) in strips.iter_mut().enumerate() {
        let mut sum = *strip_of(bias, index);
        for input in &rows[..count] {
            add_scaled(&mut sum, strip_of(input.row, index), input.scale);
        }
        *strip = sum.map(|value| if value > 0.0 { value } else { 0.0 });
    }

    let mut narrow = layers.second[WIDE];
    for &unit in active_units(&wide).as_slice() {
        let unit = usize::from(unit);
        add_scaled(&mut narrow, &layers.second[unit], wide[unit]);
    }
    let narrow = narrow.map(|value| if value > 0.0 { value } else { 0.0 });

    let mut outputs = layers.third[NARROW];
    for (row, value) in layers.third.iter().zip(narrow) {
        add_scaled(&mut outputs, row, value);
    }
    Activations {
        features,
        wide,
        narrow,
        chances: possible_outcomes(position, &outputs),
    }
}

/// A plain loop: an iterator's `fold` may be left out of line, and then it runs without SIMD.
#[inline(always)]
pub(crate) fn add_scaled<const N: usize>(sum: &mut [f32; N], row: &[f32; N], scale: f32) {
    for index in 0..N {
        sum[index] += scale * row[index];
    }
}

#[inline(always)]
fn strip_of(row: &[f32; WIDE], index: usize) -> &[f32; STRIP] {
    let (strips, _) = row.as_chunks::<STRIP>();
    &strips[index]
}

/// Each occupied point, ours first and counted from 0, with its checkers.
#[inline(always)]
pub(crate) fn stacks(position: &Position) -> impl Iterator<Item = (usize, u8)> {
    [Side::Us, Side::Them].into_iter().flat_map(move |side| {
        let first = side as usize * usize::from(BAR);
        position
            .stacks(side)
            .map(move |(point, checkers)| (first + usize::from(point) - 1, checkers))
    })
}

/// The last of a point's inputs: half of its checkers past the third.
#[inline(always)]
pub(crate) fn spare_checkers_input(checkers: u8) -> f32 {
    f32::from(checkers.saturating_sub(3)) / 2.0
}

/// The units of the wide layer that are not zero. Most are zero.
pub(crate) struct ActiveUnits {
    units: [u8; WIDE],
    count: usize,
}

impl ActiveUnits {
    pub(crate) fn as_slice(&self) -> &[u8] {
        &self.units[..self.count]
    }
}

#[inline(always)]
pub(crate) fn active_units(wide: &[f32; WIDE]) -> ActiveUnits {
    let mut units = [0; WIDE];
    let mut count = 0;
    for (unit, &value) in wide.iter().enumerate() {
        // The next unit overwrites one that is zero, which spares a branch.
        units[count % WIDE] = unit as u8;
        count += usize::from(value > 0.0);
    }
    ActiveUnits { units, count }
}

/// The softmax over the outcomes that the rules still allow.
#[inline(always)]
fn possible_outcomes(position: &Position, outputs: &[f32; OUTPUTS]) -> Chances {
    let mut allowed = [f32::MIN; 6];
    for (single, loser) in [(WINS, Side::Them), (LOSSES, Side::Us)] {
        allowed[single] = outputs[single];
        if can_be_gammoned(position, loser) {
            allowed[single + 1] = outputs[single + 1];
            allowed[single + 2] = outputs[single + 2];
        }
    }
    let most = allowed.into_iter().fold(f32::MIN, f32::max);
    let shares = allowed.map(|output| (output - most).exp());
    let total: f32 = shares.iter().sum();
    Chances(shares.map(|share| share / total))
}
