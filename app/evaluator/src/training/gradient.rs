//! Backpropagation: how each weight bears on the network's error.

use multiversion::multiversion;
use nardy::Position;

use super::Sample;
use crate::{
    Chances, Network,
    network::{Activations, activations, active_units, add_scaled, spare_checkers_input, stacks},
    weights::{FIRST_FEATURE, INPUTS, NARROW, OUTPUTS, STACK_INPUTS, WIDE, Weights},
};

/// Adds the gradient of the cross-entropy over positions that one roll leads to, and returns the
/// mean square of the error in equity. An error that they share changes no choice of move, so
/// `forgiven` of it is left out.
pub(super) fn add_gradients(
    network: &Network,
    rivals: &[Sample],
    forgiven: f32,
    gradient: &mut Weights,
) -> f32 {
    let all_activations: Vec<Activations> = rivals
        .iter()
        .map(|sample| activations(network, &sample.position))
        .collect();
    let share = 1.0 / rivals.len() as f32;

    let mut shared_error = Chances::default();
    for (sample, activations) in rivals.iter().zip(&all_activations) {
        shared_error = shared_error.plus(error_of(activations, sample), share);
    }

    let mut mean_square = 0.0;
    for (sample, activations) in rivals.iter().zip(&all_activations) {
        let error = error_of(activations, sample);
        let blamed = error.plus(shared_error, -forgiven);
        add_gradient(network, &sample.position, activations, blamed, gradient);
        mean_square += error.equity().powi(2) * share;
    }
    mean_square
}

/// The network's chances less those that it should have given.
fn error_of(activations: &Activations, sample: &Sample) -> Chances {
    activations.chances.plus(sample.chances, -1.0)
}

#[allow(
    unsafe_code,
    reason = "the macro calls the AVX2 copy only where the processor has it"
)]
#[multiversion(targets("x86_64+avx2+bmi2+lzcnt+popcnt"))]
fn add_gradient(
    network: &Network,
    position: &Position,
    made: &Activations,
    error: Chances,
    gradient: &mut Weights,
) {
    let Activations {
        features,
        wide,
        narrow,
        chances,
    } = *made;
    let layers = network.weights.layers();
    let slopes = gradient.layers_mut();

    // An outcome that the rules have ruled out teaches nothing.
    let Chances(chances) = chances;
    let Chances(errors) = error;
    let mut output_error = [0.0; OUTPUTS];
    for (outcome, &chance) in chances.iter().enumerate() {
        if chance > 0.0 {
            output_error[outcome] = errors[outcome];
        }
    }

    let mut narrow_error = [0.0; NARROW];
    add_scaled(&mut slopes.third[NARROW], &output_error, 1.0);
    for (unit, &value) in narrow.iter().enumerate() {
        if value > 0.0 {
            add_scaled(&mut slopes.third[unit], &output_error, value);
            narrow_error[unit] = dot(&layers.third[unit], &output_error);
        }
    }

    let mut wide_error = [0.0; WIDE];
    add_scaled(&mut slopes.second[WIDE], &narrow_error, 1.0);
    for &unit in active_units(&wide).as_slice() {
        let unit = usize::from(unit);
        add_scaled(&mut slopes.second[unit], &narrow_error, wide[unit]);
        wide_error[unit] = dot(&layers.second[unit], &narrow_error);
    }

    for (point, checkers) in stacks(position) {
        for input in 0..usize::from(checkers).min(STACK_INPUTS) {
            let value = if input < 3 {
                1.0
            } else {
                spare_checkers_input(checkers)
            };
            let row = &mut slopes.first[STACK_INPUTS * point + input];
            add_scaled(row, &wide_error, value);
        }
    }
    for (row, value) in slopes.first[FIRST_FEATURE..].iter_mut().zip(features) {
        add_scaled(row, &wide_error, value);
    }
    add_scaled(&mut slopes.first[INPUTS], &wide_error, 1.0);
}

/// Summed in eight lanes, which the compiler may not do on its own.
#[inline(always)]
fn dot<const N: usize>(one: &[f32; N], other: &[f32; N]) -> f32 {
    let (one, _) = one.as_chunks::<8>();
    let (other, _) = other.as_chunks::<8>();
    let mut lanes: [f32; 8] = [0.0; 8];
    for (one, other) in one.iter().zip(other) {
        for lane in 0..8 {
            lanes[lane] += one[lane] * other[lane];
        }
    }
    lanes.iter().sum()
}
