use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};

use crate::Position;

/// Seeded choices that are the same on every machine.
pub(crate) struct Chance {
    generator: ChaCha8Rng,
}

impl Chance {
    /// Each move of a game draws from its own stream, so one seed serves the whole game.
    pub(crate) fn new(seed: u64, position: &Position) -> Self {
        let mut stream: u64 = 0;
        for line in position.undrawn() {
            stream = stream.wrapping_mul(313).wrapping_add(line as u64);
        }
        let mut generator = ChaCha8Rng::seed_from_u64(seed);
        generator.set_stream(stream);
        Self { generator }
    }

    pub(crate) fn below(&mut self, bound: usize) -> usize {
        let draw = u64::from(self.generator.next_u32());
        ((draw * bound as u64) >> 32) as usize
    }

    /// The undrawn lines in random order.
    pub(crate) fn shuffled_lines(&mut self, position: &Position) -> Vec<usize> {
        let mut lines: Vec<usize> = position.undrawn().collect();
        for last in 1..lines.len() {
            let other = self.below(last + 1);
            lines.swap(last, other);
        }
        lines
    }
}
