//! How well the bots play. The hard one is judged only by what its search does not use: known
//! openings, the race engine and the exact bear-off table.

use evaluator::{DEEPEST, Level, Network, Worth};
use nardy::{Dice, Position, Side, casual_game};
use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};

struct Turn {
    position: Position,
    dice: Dice,
}

impl Turn {
    fn results(&self) -> Vec<Position> {
        let mut results = Vec::new();
        self.position.results(self.dice, &mut results);
        results
    }

    fn played_by(&self, level: Level, plies: u8) -> Position {
        level
            .play(&self.position, self.dice, Worth::MONEY, plies)
            .result
    }
}

/// Positions of one kind from casual games, each with a roll.
fn turns(count: usize, is_wanted: fn(&Position) -> bool) -> Vec<Turn> {
    let mut generator = ChaCha8Rng::seed_from_u64(3);
    let mut throw = move || Dice::nth(generator.next_u32() as usize);
    let mut positions = Vec::new();
    while positions.len() < count {
        let game = casual_game(&mut throw);
        positions.extend(game.into_iter().filter(is_wanted));
    }
    positions.truncate(count);
    positions
        .into_iter()
        .map(|position| Turn {
            position,
            dice: throw(),
        })
        .collect()
}

fn any_position(_: &Position) -> bool {
    true
}

fn is_close_race_with_checkers_outside(position: &Position) -> bool {
    !position.has_contact() && position.rearmost(Side::Us) > 6 && position.lead().abs() <= 10
}

fn is_in_the_exact_table(position: &Position) -> bool {
    [Side::Us, Side::Them]
        .into_iter()
        .all(|side| position.rearmost(side) <= 6 && position.on_board(side) <= 6)
}

/// What a random play and each level lose in a turn, on average.
#[derive(Debug, Default)]
struct Losses {
    random: f32,
    easy: f32,
    medium: f32,
    hard: f32,
}

/// The mover's chance after his play, by the race engine, which knows nothing of the network.
fn race_chance(result: &Position) -> f32 {
    if result.points_won().is_some() {
        return 1.0;
    }
    1.0 - result.flipped().race().unwrap().win
}

/// The chance to win that is lost against the best of all legal plays.
fn losses_in_races(turns: &[Turn]) -> Losses {
    let share = 1.0 / turns.len() as f32;
    let mut losses = Losses::default();
    for turn in turns {
        let chances: Vec<f32> = turn.results().iter().map(race_chance).collect();
        let best = chances.iter().copied().fold(0.0, f32::max);
        let mean = chances.iter().sum::<f32>() / chances.len() as f32;
        let loss = |level: Level| best - race_chance(&turn.played_by(level, DEEPEST));
        losses.random += share * (best - mean);
        losses.easy += share * loss(Level::Easy);
        losses.medium += share * loss(Level::Medium);
        losses.hard += share * loss(Level::Hard);
    }
    losses
}

#[test]
fn the_hard_bot_knows_the_settled_openings() {
    for (roll, play) in [
        ("31", "8/5 6/5"),
        ("42", "8/4 6/4"),
        ("61", "13/7 8/7"),
        ("53", "8/3 6/3"),
        ("65", "24/13"),
    ] {
        let turn = Turn {
            position: Position::start(),
            dice: roll.parse().unwrap(),
        };
        let settled = turn.position.read_play(turn.dice, play).unwrap();
        assert_eq!(
            turn.played_by(Level::Hard, DEEPEST),
            settled.result,
            "{roll}"
        );
    }
}

#[test]
fn each_level_plays_legally() {
    for turn in turns(600, any_position) {
        let legal = turn.results();
        for level in Level::ALL {
            assert!(legal.contains(&turn.played_by(level, 1)), "{level:?}");
        }
    }
}

#[test]
fn in_a_race_each_level_loses_less_than_the_one_below_and_the_hard_one_next_to_nothing() {
    let losses = losses_in_races(&turns(100, is_close_race_with_checkers_outside));
    assert!(losses.random > 3.0 * losses.easy, "{losses:?}");
    assert!(losses.easy > losses.medium, "{losses:?}");
    assert!(losses.medium > losses.hard, "{losses:?}");
    assert!(losses.hard < 0.0004, "{losses:?}");
}

#[test]
fn the_hard_bot_bears_off_as_well_as_the_exact_table() {
    let losses = losses_in_races(&turns(200, is_in_the_exact_table));
    assert!(losses.random > 0.01, "the plays hardly differ: {losses:?}");
    assert!(losses.hard < 0.00003, "{losses:?}");
}

/// With contact only the network can judge, so this says nothing about the hard bot itself.
#[test]
fn the_weaker_levels_fall_behind_the_hard_one_in_their_order_and_far_less_than_a_random_play() {
    let equity = |result: Position| Network::trained().rate(&result, Worth::MONEY, 1).equity;
    let mut random: f32 = 0.0;
    let mut easy: f32 = 0.0;
    let mut medium: f32 = 0.0;
    for turn in turns(600, any_position) {
        let results = turn.results();
        let hard_equity = equity(turn.played_by(Level::Hard, 1));
        random += hard_equity - equity(results[turn.dice.index() % results.len()]);
        easy += hard_equity - equity(turn.played_by(Level::Easy, 1));
        medium += hard_equity - equity(turn.played_by(Level::Medium, 1));
    }
    assert!(random > 3.0 * easy, "random {random}, easy {easy}");
    assert!(easy > 1.5 * medium, "easy {easy}, medium {medium}");
    assert!(medium > 0.0, "medium {medium}");
}

#[test]
fn chances_sum_to_one() {
    for Turn { position, .. } in turns(300, any_position) {
        let chances = Network::trained().chances(&position);
        let total = chances.win() + chances.flipped().win();
        assert!((total - 1.0).abs() < 1e-4, "{position:?}");
    }
}

#[test]
fn a_bear_off_has_the_tables_own_chance() {
    let position: Position = "6:1 | 1:1".parse().unwrap();
    let win = Network::trained().chances(&position).win();
    assert!((win - 0.75).abs() < 1e-5);
}
