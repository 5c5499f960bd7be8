//! The time to build the one-sided table and to judge a long race, with the races for a peer to judge too.

use std::{hint::black_box, time::Instant};

use nardy::{Dice, OneSided, Position, Side, casual_game};
use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};

fn main() {
    let began = Instant::now();
    black_box(OneSided::build());
    println!("table_s {}", began.elapsed().as_secs_f64());

    let mut generator = ChaCha8Rng::seed_from_u64(1);
    let is_long = |position: &Position| {
        !position.has_contact()
            && [Side::Us, Side::Them]
                .iter()
                .all(|&side| (60..=120).contains(&position.pips(side)))
    };
    let games = std::iter::repeat_with(|| casual_game(|| Dice::nth(generator.next_u32() as usize)));
    let races: Vec<Position> = games
        .filter_map(|game| game.into_iter().find(is_long))
        .take(300)
        .collect();
    black_box(races[0].race().ok());
    let began = Instant::now();
    let chances: Vec<f32> = races
        .iter()
        .filter_map(|position| Some(position.race().ok()?.win))
        .collect();
    println!(
        "race_ms {}",
        1000.0 * began.elapsed().as_secs_f64() / races.len() as f64
    );
    races
        .iter()
        .zip(chances)
        .for_each(|(position, win)| println!("race {} {win}", position.id()));
}
