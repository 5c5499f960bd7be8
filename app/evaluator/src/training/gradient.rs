use multiversion::multiversion;
use nardy::Position;

use super::games::Sample;
use crate::{
    Chances, Network,
    network::{
        Activity, NARROW, OUTPUTS, POINTS, STACK_INPUTS, WIDE, Weights, activity, add_scaled,
        awake, stacks,
    },
};

/// Adds the gradient of the cross-entropy over positions that one roll leads to, and returns the mean square of the
/// error in equity. An error that they share changes no choice of move, so `forgiven` of it is left out.
pub(super) fn add_gradients(
    network: &Network,
    rivals: &[Sample],
    forgiven: f32,
    gradient: &mut Weights,
) -> f32 {
    let activities: Vec<Activity> = rivals
        .iter()
        .map(|(position, _)| activity(network, position))
        .collect();
    let errors = || {
        activities
            .iter()
            .zip(rivals)
            .map(|(made, (_, wanted))| made.chances.plus(*wanted, -1.0))
    };
    let share = 1.0 / rivals.len() as f32;
    let shared = errors().fold(Chances::default(), |sum, error| sum.plus(error, share));
    for ((error, made), (position, _)) in errors().zip(&activities).zip(rivals) {
        add_gradient(
            network,
            position,
            made,
            error.plus(shared, -forgiven),
            gradient,
        );
    }
    errors().map(|error| error.equity().powi(2) * share).sum()
}

#[allow(
    unsafe_code,
    reason = "the macro calls the AVX2 copy only where the processor has it"
)]
#[multiversion(targets("x86_64+avx2+bmi2+lzcnt+popcnt"))]
fn add_gradient(
    network: &Network,
    position: &Position,
    made: &Activity,
    error: Chances,
    gradient: &mut Weights,
) {
    let Activity {
        features,
        wide,
        narrow,
        chances,
    } = *made;
    let ((_, second, third), (first_slope, second_slope, third_slope)) =
        (network.weights.layers(), gradient.layers_mut());
    let mut output_error = [0.0; OUTPUTS];
    (0..6)
        .filter(|&outcome| chances.0[outcome] > 0.0)
        .for_each(|outcome| output_error[outcome] = error.0[outcome]);

    let mut narrow_error = [0.0; NARROW];
    add_scaled(&mut third_slope[NARROW], &output_error, 1.0);
    for unit in (0..NARROW).filter(|&unit| narrow[unit] > 0.0) {
        add_scaled(&mut third_slope[unit], &output_error, narrow[unit]);
        narrow_error[unit] = dot(&third[unit], &output_error);
    }
    let mut wide_error = [0.0; WIDE];
    add_scaled(&mut second_slope[WIDE], &narrow_error, 1.0);
    for unit in awake(&wide)
        .as_slice()
        .iter()
        .map(|&unit| usize::from(unit))
    {
        add_scaled(&mut second_slope[unit], &narrow_error, wide[unit]);
        wide_error[unit] = dot(&second[unit], &narrow_error);
    }
    for (point, checkers) in stacks(position) {
        for input in 0..usize::from(checkers).min(STACK_INPUTS) {
            let value = if input < 3 {
                1.0
            } else {
                f32::from(checkers - 3) / 2.0
            };
            add_scaled(
                &mut first_slope[STACK_INPUTS * point + input],
                &wide_error,
                value,
            );
        }
    }
    for (row, value) in first_slope[POINTS * STACK_INPUTS..]
        .iter_mut()
        .zip(features.into_iter().chain([1.0]))
    {
        add_scaled(row, &wide_error, value);
    }
}

/// Summed in eight lanes, which the compiler may not do on its own.
#[inline(always)]
fn dot<const N: usize>(one: &[f32; N], other: &[f32; N]) -> f32 {
    let mut lanes = [0.0; 8];
    for (one, other) in one.as_chunks::<8>().0.iter().zip(other.as_chunks::<8>().0) {
        (0..8).for_each(|lane| lanes[lane] += one[lane] * other[lane]);
    }
    lanes.iter().sum()
}
