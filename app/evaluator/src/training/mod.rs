//! Training: first by self-play, then on positions that another program has labelled.

mod games;
mod gradient;
mod labelled;

use std::{collections::VecDeque, thread};

use half::f16;
use nardy::Position;
use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};

use self::games::Sample;
pub use self::labelled::Labelled;
use crate::{Network, network::Weights};

const GAMES_A_ROUND: u64 = 200;
const REMEMBERED_SAMPLES: usize = 160_000;
const BATCH: usize = 512;
/// Each sample is learnt from about twice.
const BATCHES_A_ROUND: usize = 44;

/// A run is a function of its seed and its rates. Resuming forgets only the recent samples and the optimiser's state.
pub struct Trainer {
    seed: u64,
    games: u64,
    /// Rounds of learning from labelled positions.
    lessons: u64,
    weights: Weights,
    /// A running mean of the weights, which plays better than the latest ones.
    averaged: Weights,
    samples: VecDeque<Sample>,
    /// Adam's running means of the gradient and its square, and its steps so far.
    moments: (Vec<(f32, f32)>, i32),
}

impl Trainer {
    pub fn new(seed: u64) -> Self {
        let mut generator = ChaCha8Rng::seed_from_u64(seed);
        let weights = Weights(
            (0..Weights::COUNT)
                .map(|_| (generator.next_u32() as f32 / u32::MAX as f32 - 0.5) * 0.25)
                .collect(),
        );
        let moments = (vec![(0.0, 0.0); Weights::COUNT], 0);
        Self {
            seed,
            games: 0,
            lessons: 0,
            averaged: weights.clone(),
            weights,
            samples: VecDeque::new(),
            moments,
        }
    }

    /// Reads what [`Trainer::checkpoint`] wrote.
    pub fn resume(seed: u64, checkpoint: &[u8]) -> Option<Self> {
        let (games, rest) = checkpoint.split_first_chunk()?;
        let (lessons, rest) = rest
            .split_first_chunk()
            .filter(|(_, rest)| rest.len() == 8 * Weights::COUNT)?;
        let read = |bytes: &[u8]| {
            Weights(
                bytes
                    .as_chunks()
                    .0
                    .iter()
                    .map(|&word| f32::from_le_bytes(word))
                    .collect(),
            )
        };
        let (weights, averaged) = rest.split_at(4 * Weights::COUNT);
        Some(Self {
            games: u64::from_le_bytes(*games),
            lessons: u64::from_le_bytes(*lessons),
            weights: read(weights),
            averaged: read(averaged),
            ..Self::new(seed)
        })
    }

    pub fn checkpoint(&self) -> Vec<u8> {
        let weights = self
            .weights
            .0
            .iter()
            .chain(&self.averaged.0)
            .flat_map(|weight| weight.to_le_bytes());
        [self.games, self.lessons]
            .into_iter()
            .flat_map(u64::to_le_bytes)
            .chain(weights)
            .collect()
    }

    /// The weights to play with, for [`Network::from_bytes`].
    pub fn finished_weights(&self) -> Vec<u8> {
        self.averaged
            .0
            .iter()
            .flat_map(|&weight| f16::from_f32(weight).to_le_bytes())
            .collect()
    }

    pub fn games(&self) -> u64 {
        self.games
    }

    pub fn lessons(&self) -> u64 {
        self.lessons
    }

    /// One thread plays a round of games while another learns from the rounds before.
    /// Returns the root mean square error in equity, most of which is the dice.
    pub fn round(&mut self, rate: f32) -> f32 {
        let (player, mut fresh) = (Network::new(self.averaged.clone()), Vec::new());
        // Results carry far at first; later the network's own judgement is the less noisy teacher.
        let rollout_share = (1.0 - self.games as f32 / 800_000.0).max(0.4);
        let mut dice = self.generator(0);
        let error = thread::scope(|scope| {
            scope.spawn(|| {
                (0..GAMES_A_ROUND)
                    .for_each(|_| games::play(&player, rollout_share, &mut dice, &mut fresh))
            });
            // After a resume there are few samples to learn from, and they must not be learnt by heart.
            let (mut picker, batches) = (
                self.generator(1),
                BATCHES_A_ROUND * self.samples.len() / REMEMBERED_SAMPLES,
            );
            let samples = std::mem::take(&mut self.samples);
            let mut pick =
                || std::slice::from_ref(&samples[picker.next_u32() as usize % samples.len()]);
            let error: f32 = (0..batches).map(|_| self.learn(&mut pick, 0.0, rate)).sum();
            self.samples = samples;
            error / batches.max(1) as f32
        });
        self.samples.extend(fresh);
        self.samples
            .drain(..self.samples.len().saturating_sub(REMEMBERED_SAMPLES));
        self.games += GAMES_A_ROUND;
        self.average((20_000.0 / self.games as f32).clamp(0.03, 1.0));
        error.sqrt()
    }

    /// Learns from a round of labelled positions, and returns the root mean square error in equity.
    pub fn lesson(&mut self, labelled: &Labelled, rate: f32) -> f32 {
        let mut picker = self.generator(1);
        let mut pick = || labelled.rivals(picker.next_u32() as usize);
        let error: f32 = (0..BATCHES_A_ROUND)
            .map(|_| self.learn(&mut pick, 0.75, rate))
            .sum();
        self.lessons += 1;
        self.average(0.03);
        (error / BATCHES_A_ROUND as f32).sqrt()
    }

    /// Positions worth labelling, from games of self-play: for each turn, what its best few plays lead to.
    pub fn candidates(&self, games: u64) -> impl Iterator<Item = Vec<Position>> {
        let (player, mut dice) = (Network::new(self.averaged.clone()), self.generator(0));
        (0..games).flat_map(move |_| games::candidates(&player, &mut dice))
    }

    fn average(&mut self, share: f32) {
        self.averaged
            .0
            .iter_mut()
            .zip(&self.weights.0)
            .for_each(|(mean, weight)| *mean += share * (weight - *mean));
    }

    fn generator(&self, purpose: u64) -> ChaCha8Rng {
        let mut generator = ChaCha8Rng::seed_from_u64(self.seed);
        generator.set_stream(1 + 2 * (self.games + self.lessons) + purpose);
        generator
    }

    fn learn<'a>(
        &mut self,
        pick: &mut impl FnMut() -> &'a [Sample],
        forgiven: f32,
        rate: f32,
    ) -> f32 {
        const DECAY: f32 = 0.02;
        let (network, mut slopes) = (
            Network::new(self.weights.clone()),
            Weights(vec![0.0; Weights::COUNT]),
        );
        let (mut error, mut learnt) = (0.0, 0);
        while learnt < BATCH {
            let rivals = pick();
            error += gradient::add_gradients(&network, rivals, forgiven, &mut slopes)
                * rivals.len() as f32;
            learnt += rivals.len();
        }
        let (moments, steps) = &mut self.moments;
        *steps += 1;
        let rate = rate * (1.0 - 0.999f32.powi(*steps));
        for ((weight, slope), (mean, square)) in
            self.weights.0.iter_mut().zip(slopes.0).zip(moments)
        {
            // The tiny terms keep idle weights out of the slow subnormal numbers.
            *mean += 0.1 * (slope - *mean) + 1e-20;
            *square += 0.001 * (slope * slope - *square) + 1e-14;
            *weight -= rate * (*mean / square.sqrt() + DECAY * *weight);
        }
        error / learnt as f32
    }
}
