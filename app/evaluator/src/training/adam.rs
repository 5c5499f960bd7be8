//! The Adam optimiser, with weight decay.

use crate::weights::Weights;

const DECAY: f32 = 0.02;

pub(super) struct Adam {
    /// One for each weight.
    moments: Vec<Moments>,
    steps: i32,
}

/// Running means of a weight's slope and of its square.
#[derive(Clone, Copy, Default)]
struct Moments {
    mean: f32,
    square: f32,
}

impl Adam {
    pub(super) fn new() -> Self {
        Self {
            moments: vec![Moments::default(); Weights::COUNT],
            steps: 0,
        }
    }

    pub(super) fn step(&mut self, weights: &mut Weights, gradient: &Weights, rate: f32) {
        self.steps += 1;
        let rate = rate * (1.0 - 0.999f32.powi(self.steps));
        let slopes = gradient.values.iter().zip(&mut self.moments);
        for (weight, (&slope, moments)) in weights.values.iter_mut().zip(slopes) {
            // The tiny terms keep idle weights out of the slow subnormal numbers.
            moments.mean += 0.1 * (slope - moments.mean) + 1e-20;
            moments.square += 0.001 * (slope * slope - moments.square) + 1e-14;
            *weight -= rate * (moments.mean / moments.square.sqrt() + DECAY * *weight);
        }
    }
}
