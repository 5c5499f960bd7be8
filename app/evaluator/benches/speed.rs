//! Evaluations a second on one thread, over the positions with contact from casual games.

use std::{hint::black_box, time::Instant};

use evaluator::Network;
use nardy::{Dice, Position, casual_game};
use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};

fn main() {
    let (network, mut generator) = (Network::trained(), ChaCha8Rng::seed_from_u64(1));
    let games = std::iter::repeat_with(|| casual_game(|| Dice::nth(generator.next_u32() as usize)));
    let positions: Vec<Position> = games
        .flatten()
        .filter(Position::has_contact)
        .take(50_000)
        .collect();
    let (began, rounds) = (Instant::now(), 40);
    for position in (0..rounds).flat_map(|_| &positions) {
        black_box(network.chances(black_box(position)));
    }
    println!(
        "evaluations_per_s {}",
        (rounds * positions.len()) as f64 / began.elapsed().as_secs_f64()
    );
}
