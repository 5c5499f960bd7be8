//! The network: checkers and features, two hidden layers, and the six outcomes.

use half::f16;
use multiversion::multiversion;
use nardy::{BAR, Position, Side};

use crate::{
    Chances,
    features::{FEATURES, features},
};

pub(crate) const WIDE: usize = 256;
pub(crate) const NARROW: usize = 32;
/// Six outcomes, padded to a whole vector.
pub(crate) const OUTPUTS: usize = 8;
/// A point has an input each for one, two and three checkers or more, and one for half of the rest.
pub(crate) const STACK_INPUTS: usize = 4;
pub(crate) const POINTS: usize = 50;
const ROWS: usize = POINTS * STACK_INPUTS + FEATURES + 1;

/// Each layer has a row for every input and a last one for the bias.
#[derive(Clone)]
pub(crate) struct Weights(pub(crate) Vec<f32>);

pub(crate) type Layers<'a> = (&'a [[f32; WIDE]], &'a [[f32; NARROW]], &'a [[f32; OUTPUTS]]);
pub(crate) type LayersMut<'a> = (
    &'a mut [[f32; WIDE]],
    &'a mut [[f32; NARROW]],
    &'a mut [[f32; OUTPUTS]],
);

impl Weights {
    pub(crate) const COUNT: usize = ROWS * WIDE + (WIDE + 1) * NARROW + (NARROW + 1) * OUTPUTS;

    pub(crate) fn layers(&self) -> Layers<'_> {
        let (first, rest) = self.0.split_at(ROWS * WIDE);
        let (second, third) = rest.split_at((WIDE + 1) * NARROW);
        (
            first.as_chunks().0,
            second.as_chunks().0,
            third.as_chunks().0,
        )
    }

    pub(crate) fn layers_mut(&mut self) -> LayersMut<'_> {
        let (first, rest) = self.0.split_at_mut(ROWS * WIDE);
        let (second, third) = rest.split_at_mut((WIDE + 1) * NARROW);
        (
            first.as_chunks_mut().0,
            second.as_chunks_mut().0,
            third.as_chunks_mut().0,
        )
    }
}

pub struct Network {
    pub(crate) weights: Weights,
    /// For each point and one to three checkers, the sum of its rows.
    stacks: Vec<[f32; WIDE]>,
}

/// What each layer made of a position.
pub(crate) struct Activity {
    pub(crate) features: [f32; FEATURES],
    pub(crate) wide: [f32; WIDE],
    pub(crate) narrow: [f32; NARROW],
    pub(crate) chances: Chances,
}

/// A plain loop: an iterator's `fold` may be left out of line, and then it runs without SIMD.
#[inline(always)]
pub(crate) fn add_scaled<const N: usize>(sum: &mut [f32; N], row: &[f32; N], scale: f32) {
    for index in 0..N {
        sum[index] += scale * row[index];
    }
}

/// Each occupied point, ours first, with its checkers.
#[inline(always)]
pub(crate) fn stacks(position: &Position) -> impl Iterator<Item = (usize, u8)> {
    [Side::Us, Side::Them].into_iter().flat_map(move |side| {
        let first = side as usize * usize::from(BAR);
        position
            .stacks(side)
            .map(move |(point, checkers)| (first + usize::from(point) - 1, checkers))
    })
}

impl Network {
    pub(crate) fn new(weights: Weights) -> Self {
        let mut stacks = Vec::with_capacity(POINTS * 3);
        for rows in weights.layers().0.chunks(STACK_INPUTS).take(POINTS) {
            let mut sum = [0.0; WIDE];
            for row in &rows[..3] {
                add_scaled(&mut sum, row, 1.0);
                stacks.push(sum);
            }
        }
        Self { weights, stacks }
    }

    /// Reads half-precision weights, as the trainer writes them.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let weights = || {
            bytes
                .as_chunks()
                .0
                .iter()
                .map(|&pair| f16::from_le_bytes(pair).to_f32())
                .collect()
        };
        (bytes.len() == 2 * Weights::COUNT).then(|| Self::new(Weights(weights())))
    }

    /// The cubeless chances of the side on roll, with no look-ahead.
    pub fn chances(&self, position: &Position) -> Chances {
        Chances::known(position).unwrap_or_else(|| activity(self, position).chances)
    }
}

#[allow(
    unsafe_code,
    reason = "the macro calls the AVX2 copy only where the processor has it"
)]
#[multiversion(targets("x86_64+avx2+bmi2+lzcnt+popcnt"))]
pub(crate) fn activity(network: &Network, position: &Position) -> Activity {
    const STRIP: usize = 64;
    let ((first, second, third), features) = (network.weights.layers(), features(position));
    let bias = &first[ROWS - 1];
    let (mut rows, mut count) = ([(bias, 1.0); 64], 0);
    let mut push = |row, scale: f32| {
        rows[count % 64] = (row, scale);
        count += usize::from(scale != 0.0);
    };
    for (point, checkers) in stacks(position) {
        push(
            &network.stacks[3 * point + usize::from(checkers.min(3)) - 1],
            1.0,
        );
        push(
            &first[STACK_INPUTS * point + 3],
            f32::from(checkers.saturating_sub(3)) / 2.0,
        );
    }
    for (row, value) in first[POINTS * STACK_INPUTS..].iter().zip(features) {
        push(row, value);
    }
    // A strip of the layer at a time stays in registers.
    let mut wide = [0.0; WIDE];
    for (index, strip) in wide.as_chunks_mut::<STRIP>().0.iter_mut().enumerate() {
        let mut sum = bias.as_chunks::<STRIP>().0[index];
        for (row, scale) in &rows[..count] {
            add_scaled(&mut sum, &row.as_chunks().0[index], *scale);
        }
        *strip = sum.map(|value| if value > 0.0 { value } else { 0.0 });
    }
    let mut narrow = second[WIDE];
    for &unit in awake(&wide).as_slice() {
        add_scaled(
            &mut narrow,
            &second[usize::from(unit)],
            wide[usize::from(unit)],
        );
    }
    let (narrow, mut outputs) = (
        narrow.map(|value| if value > 0.0 { value } else { 0.0 }),
        third[NARROW],
    );
    for (row, value) in third.iter().zip(narrow) {
        add_scaled(&mut outputs, row, value);
    }
    Activity {
        features,
        wide,
        narrow,
        chances: possible_outcomes(position, &outputs),
    }
}

pub(crate) struct Awake([u8; WIDE], usize);

impl Awake {
    pub(crate) fn as_slice(&self) -> &[u8] {
        &self.0[..self.1]
    }
}

/// The units that are not zero; most are.
#[inline(always)]
pub(crate) fn awake(wide: &[f32; WIDE]) -> Awake {
    let (mut units, mut count) = ([0; WIDE], 0);
    for (unit, &value) in wide.iter().enumerate() {
        units[count % WIDE] = unit as u8;
        count += usize::from(value > 0.0);
    }
    Awake(units, count)
}

/// The softmax over the outcomes that the rules still allow.
#[inline(always)]
fn possible_outcomes(position: &Position, outputs: &[f32; OUTPUTS]) -> Chances {
    let can_be_gammoned = [Side::Them, Side::Us].map(|side| position.at(side, 0) == 0);
    let allowed: [f32; 6] = std::array::from_fn(|outcome| {
        if outcome % 3 == 0 || can_be_gammoned[outcome / 3] {
            outputs[outcome]
        } else {
            f32::MIN
        }
    });
    let most = allowed.into_iter().fold(f32::MIN, f32::max);
    let shares = allowed.map(|output| (output - most).exp());
    let total: f32 = shares.iter().sum();
    Chances(shares.map(|share| share / total))
}
