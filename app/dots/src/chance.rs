use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};

use crate::Position;

/// Seeded choices that are the same on every machine.
pub(crate) struct Chance(ChaCha8Rng);

impl Chance {
    /// Each move of a game draws from its own stream, so one seed serves the whole game.
    pub(crate) fn new(seed: u64, position: &Position) -> Self {
        let mut generator = ChaCha8Rng::seed_from_u64(seed);
        generator.set_stream(position.undrawn().fold(0, |mix: u64, line| {
            mix.wrapping_mul(313).wrapping_add(line as u64)
        }));
        Self(generator)
    }

    pub(crate) fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }

    pub(crate) fn shuffled_lines(&mut self, position: &Position) -> Vec<usize> {
        let mut lines: Vec<usize> = position.undrawn().collect();
        for last in 1..lines.len() {
            lines.swap(last, self.below(last + 1));
        }
        lines
    }
}
