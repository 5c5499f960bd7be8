//! Training: first by self-play, then on positions that another program has labelled.

mod adam;
mod gradient;
mod labelled;
mod self_play;

use std::{collections::VecDeque, thread};

use half::f16;
use nardy::Position;
use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};

use self::adam::Adam;
pub use self::labelled::Labelled;
use crate::{Chances, Network, weights::Weights};

const GAMES_A_ROUND: u64 = 200;
const REMEMBERED_SAMPLES: usize = 160_000;
const BATCH: usize = 512;
/// Each sample is learnt from about twice.
const BATCHES_A_ROUND: usize = 44;
/// The share that is left out of the error which one turn's labelled positions have in common.
const FORGIVEN: f32 = 0.75;

/// A position with the chances to be learnt for it.
struct Sample {
    position: Position,
    chances: Chances,
}

/// Each round has a stream of random numbers for each of these.
enum Stream {
    Dice = 0,
    Picks = 1,
}

/// A run is a function of its seed and its rates. Resuming forgets only the recent samples and the
/// optimiser's state.
pub struct Trainer {
    seed: u64,
    games: u64,
    /// Rounds of learning from labelled positions.
    lessons: u64,
    weights: Weights,
    /// A running mean of the weights, which plays better than the latest ones.
    averaged: Weights,
    samples: VecDeque<Sample>,
    optimiser: Adam,
}

impl Trainer {
    pub fn new(seed: u64) -> Self {
        let mut generator = ChaCha8Rng::seed_from_u64(seed);
        let mut values = Vec::with_capacity(Weights::COUNT);
        for _ in 0..Weights::COUNT {
            let uniform = generator.next_u32() as f32 / u32::MAX as f32;
            values.push((uniform - 0.5) * 0.25);
        }
        let weights = Weights { values };
        Self {
            seed,
            games: 0,
            lessons: 0,
            averaged: weights.clone(),
            weights,
            samples: VecDeque::new(),
            optimiser: Adam::new(),
        }
    }

    /// Reads what [`Trainer::checkpoint`] wrote.
    pub fn resume(seed: u64, checkpoint: &[u8]) -> Option<Self> {
        const WEIGHTS_BYTES: usize = 4 * Weights::COUNT;
        let (games, rest) = checkpoint.split_first_chunk::<8>()?;
        let (lessons, rest) = rest.split_first_chunk::<8>()?;
        if rest.len() != 2 * WEIGHTS_BYTES {
            return None;
        }
        let (weights, averaged) = rest.split_at(WEIGHTS_BYTES);
        Some(Self {
            games: u64::from_le_bytes(*games),
            lessons: u64::from_le_bytes(*lessons),
            weights: read_weights(weights),
            averaged: read_weights(averaged),
            ..Self::new(seed)
        })
    }

    pub fn checkpoint(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        bytes.extend(self.games.to_le_bytes());
        bytes.extend(self.lessons.to_le_bytes());
        for weight in self.weights.values.iter().chain(&self.averaged.values) {
            bytes.extend(weight.to_le_bytes());
        }
        bytes
    }

    /// The weights to play with, for [`Network::from_bytes`].
    pub fn finished_weights(&self) -> Vec<u8> {
        self.averaged
            .values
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
        let player = Network::new(self.averaged.clone());
        // Results carry far at first; later the network's own judgement is the less noisy teacher.
        let rollout_share = (1.0 - self.games as f32 / 800_000.0).max(0.4);
        let mut dice = self.generator(Stream::Dice);
        let mut fresh = Vec::new();
        let mean_square = thread::scope(|scope| {
            scope.spawn(|| {
                for _ in 0..GAMES_A_ROUND {
                    self_play::add_samples(&player, rollout_share, &mut dice, &mut fresh);
                }
            });
            self.learn_from_samples(rate)
        });

        self.samples.extend(fresh);
        let too_old = self.samples.len().saturating_sub(REMEMBERED_SAMPLES);
        self.samples.drain(..too_old);
        self.games += GAMES_A_ROUND;
        self.average((20_000.0 / self.games as f32).clamp(0.03, 1.0));
        mean_square.sqrt()
    }

    /// Learns from a round of labelled positions, and returns the root mean square error in equity.
    pub fn lesson(&mut self, labelled: &Labelled, rate: f32) -> f32 {
        let mut picker = self.generator(Stream::Picks);
        let mut pick = || labelled.rivals(picker.next_u32() as usize);
        let mut total: f32 = 0.0;
        for _ in 0..BATCHES_A_ROUND {
            total += self.learn_batch(&mut pick, FORGIVEN, rate);
        }
        self.lessons += 1;
        self.average(0.03);
        (total / BATCHES_A_ROUND as f32).sqrt()
    }

    /// Positions worth labelling, from games of self-play: for each turn, what its best few plays
    /// lead to.
    pub fn candidates(&self, games: u64) -> impl Iterator<Item = Vec<Position>> {
        let player = Network::new(self.averaged.clone());
        let mut dice = self.generator(Stream::Dice);
        (0..games).flat_map(move |_| self_play::candidates(&player, &mut dice))
    }

    /// Returns the mean square error in equity.
    fn learn_from_samples(&mut self, rate: f32) -> f32 {
        // After a resume there are few samples to learn from, and they must not be learnt by heart.
        let batches = BATCHES_A_ROUND * self.samples.len() / REMEMBERED_SAMPLES;
        let samples = std::mem::take(&mut self.samples);
        let mut picker = self.generator(Stream::Picks);
        let mut pick = || {
            let index = picker.next_u32() as usize % samples.len();
            std::slice::from_ref(&samples[index])
        };
        let mut total: f32 = 0.0;
        for _ in 0..batches {
            total += self.learn_batch(&mut pick, 0.0, rate);
        }
        self.samples = samples;
        total / batches.max(1) as f32
    }

    /// Takes one step of the optimiser, and returns the mean square error in equity.
    fn learn_batch<'a>(
        &mut self,
        pick: &mut impl FnMut() -> &'a [Sample],
        forgiven: f32,
        rate: f32,
    ) -> f32 {
        let network = Network::new(self.weights.clone());
        let mut slopes = Weights {
            values: vec![0.0; Weights::COUNT],
        };
        let mut total: f32 = 0.0;
        let mut learnt = 0;
        while learnt < BATCH {
            let rivals = pick();
            let mean_square = gradient::add_gradients(&network, rivals, forgiven, &mut slopes);
            total += mean_square * rivals.len() as f32;
            learnt += rivals.len();
        }
        self.optimiser.step(&mut self.weights, &slopes, rate);
        total / learnt as f32
    }

    /// Moves the running mean a share of the way to the latest weights.
    fn average(&mut self, share: f32) {
        for (mean, weight) in self.averaged.values.iter_mut().zip(&self.weights.values) {
            *mean += share * (weight - *mean);
        }
    }

    fn generator(&self, stream: Stream) -> ChaCha8Rng {
        let mut generator = ChaCha8Rng::seed_from_u64(self.seed);
        generator.set_stream(1 + 2 * (self.games + self.lessons) + stream as u64);
        generator
    }
}

fn read_weights(bytes: &[u8]) -> Weights {
    let (words, _) = bytes.as_chunks::<4>();
    let values = words.iter().map(|&word| f32::from_le_bytes(word)).collect();
    Weights { values }
}
