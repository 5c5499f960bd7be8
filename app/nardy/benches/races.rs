//! The time to build the one-sided table and to judge a long race, with the races for a peer to
//! judge too.

use std::{hint::black_box, time::Instant};

use nardy::{Dice, OneSided, Position, Side, casual_game};
use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};

const RACES: usize = 300;

fn main() {
    let began = Instant::now();
    black_box(OneSided::build());
    println!("table_s {}", began.elapsed().as_secs_f64());

    let races = long_races();
    // The first race builds the tables, so it is not timed.
    black_box(win(&races[0]));
    let began = Instant::now();
    let chances: Vec<f32> = races.iter().map(win).collect();
    let milliseconds = 1000.0 * began.elapsed().as_secs_f64();
    println!("race_ms {}", milliseconds / races.len() as f64);

    for (position, chance) in races.iter().zip(chances) {
        println!("race {} {chance}", position.id());
    }
}

fn win(position: &Position) -> f32 {
    position.race().expect("the position is a race").win
}

/// The first long race of each casual game that has one.
fn long_races() -> Vec<Position> {
    let mut generator = ChaCha8Rng::seed_from_u64(1);
    let mut races = Vec::new();
    while races.len() < RACES {
        let game = casual_game(|| Dice::nth(generator.next_u32() as usize));
        if let Some(race) = game.into_iter().find(is_long_race) {
            races.push(race);
        }
    }
    races
}

fn is_long_race(position: &Position) -> bool {
    let long = 60..=120;
    !position.has_contact()
        && long.contains(&position.pips(Side::Us))
        && long.contains(&position.pips(Side::Them))
}
