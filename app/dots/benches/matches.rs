//! Each level against the one below it, with sides swapped. Prints the stronger one's share; a tie is half a win.

use std::{cmp::Ordering, env, thread, time::Instant};

use dots::{BadBoard, Board, Bot, Game, Level, Position};

/// Half-points for `levels[0]`, which moves first in even games.
fn play(start: &Position, levels: [Level; 2], number: usize) -> usize {
    let (mut game, seat) = (Game::new(start.clone()), number % 2);
    while let Some(player) = game.turn() {
        let line = Bot::new(levels[player ^ seat], number as u64).choose(game.position());
        game.play(line.expect("a line is left"))
            .expect("a bot draws undrawn lines");
    }
    match game.score(seat).cmp(&game.score(1 - seat)) {
        Ordering::Greater => 2,
        Ordering::Equal => 1,
        Ordering::Less => 0,
    }
}

fn main() -> Result<(), BadBoard> {
    let games = env::args()
        .find_map(|argument| argument.parse().ok())
        .unwrap_or(200);
    let threads = thread::available_parallelism().map_or(1, usize::from);
    for size in if games == 0 { &[][..] } else { &["4x4", "5x5"] } {
        let start = &size.parse::<Board>()?.position;
        for levels in [[Level::Medium, Level::Easy], [Level::Hard, Level::Medium]] {
            let began = Instant::now();
            let share = move |first| {
                (first..games)
                    .step_by(threads)
                    .map(|game| play(start, levels, game))
                    .sum::<usize>()
            };
            let halves: usize = thread::scope(|scope| {
                let workers: Vec<_> = (0..threads)
                    .map(|first| scope.spawn(move || share(first)))
                    .collect();
                workers
                    .into_iter()
                    .map(|worker| worker.join().expect("a game ends"))
                    .sum()
            });
            let [stronger, weaker] = levels.map(Level::name);
            eprintln!(
                "{size}, {stronger} against {weaker}: {games} games in {:.0?}",
                began.elapsed()
            );
            println!(
                "{stronger}_{size}_percent {}",
                50.0 * halves as f64 / games as f64
            );
        }
    }
    Ok(())
}
