//! Evaluations a second on one thread, over the positions with contact from casual games.

use std::{hint::black_box, time::Instant};

use evaluator::Network;
use nardy::{Dice, Position, casual_game};
use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};

const POSITIONS: usize = 50_000;
const ROUNDS: usize = 40;

fn main() {
    let network = Network::trained();
    let positions = positions_with_contact();
    let began = Instant::now();
    for _ in 0..ROUNDS {
        for position in &positions {
            black_box(network.chances(black_box(position)));
        }
    }
    let seconds = began.elapsed().as_secs_f64();
    println!(
        "evaluations_per_s {}",
        (ROUNDS * POSITIONS) as f64 / seconds
    );
}

fn positions_with_contact() -> Vec<Position> {
    let mut generator = ChaCha8Rng::seed_from_u64(1);
    let mut positions = Vec::new();
    while positions.len() < POSITIONS {
        let game = casual_game(|| Dice::nth(generator.next_u32() as usize));
        positions.extend(game.into_iter().filter(Position::has_contact));
    }
    positions.truncate(POSITIONS);
    positions
}
