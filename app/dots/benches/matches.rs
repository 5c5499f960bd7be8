//! Each level against the one below it, with sides swapped. Prints the stronger one's share; a tie
//! is half a win.

use std::{cmp::Ordering, env, thread, time::Instant};

use dots::{BadBoard, Board, Bot, Game, Level, Position};

const DEFAULT_GAMES: usize = 200;

#[derive(Clone, Copy)]
struct Pairing {
    stronger: Level,
    weaker: Level,
}

const PAIRINGS: [Pairing; 2] = [
    Pairing {
        stronger: Level::Medium,
        weaker: Level::Easy,
    },
    Pairing {
        stronger: Level::Hard,
        weaker: Level::Medium,
    },
];

/// Half-points for the stronger bot, which moves first in even games.
fn play_game(start: &Position, pairing: Pairing, number: usize) -> usize {
    let stronger_seat = number % 2;
    let weaker_seat = 1 - stronger_seat;
    let mut game = Game::new(start.clone());
    while let Some(player) = game.turn() {
        let level = if player == stronger_seat {
            pairing.stronger
        } else {
            pairing.weaker
        };
        let bot = Bot::new(level, number as u64);
        let line = bot.choose(game.position()).expect("a line is left");
        game.play(line).expect("a bot draws undrawn lines");
    }
    match game.score(stronger_seat).cmp(&game.score(weaker_seat)) {
        Ordering::Greater => 2,
        Ordering::Equal => 1,
        Ordering::Less => 0,
    }
}

/// Half-points for the stronger bot, over games shared out among all cores.
fn play_match(start: &Position, pairing: Pairing, games: usize) -> usize {
    let threads = thread::available_parallelism().map_or(1, usize::from);
    thread::scope(|scope| {
        let mut workers = Vec::new();
        for first in 0..threads {
            workers.push(scope.spawn(move || {
                (first..games)
                    .step_by(threads)
                    .map(|number| play_game(start, pairing, number))
                    .sum::<usize>()
            }));
        }
        workers
            .into_iter()
            .map(|worker| worker.join().expect("a game ends"))
            .sum()
    })
}

fn main() -> Result<(), BadBoard> {
    let games = env::args()
        .find_map(|argument| argument.parse::<usize>().ok())
        .unwrap_or(DEFAULT_GAMES);
    if games == 0 {
        return Ok(());
    }
    for size in ["4x4", "5x5"] {
        let board: Board = size.parse()?;
        for pairing in PAIRINGS {
            let began = Instant::now();
            let half_points = play_match(&board.position, pairing, games);
            let spent = began.elapsed();
            let percent = 50.0 * half_points as f64 / games as f64;
            let stronger = pairing.stronger.name();
            let weaker = pairing.weaker.name();
            eprintln!("{size}, {stronger} against {weaker}: {games} games in {spent:.0?}");
            println!("{stronger}_{size}_percent {percent}");
        }
    }
    Ok(())
}
