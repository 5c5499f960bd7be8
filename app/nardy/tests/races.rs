//! The race tables, the estimate for long races, and the fast move generator.

use std::collections::BTreeMap;

use nardy::{CubeAction, CubeRule, Dice, Method, NotARace, Position, Side, casual_game};
use proptest::{collection::vec, prelude::*, test_runner::RngSeed};

fn position(text: &str) -> Position {
    text.parse().unwrap()
}

/// The least mean number of rolls, by the rules alone.
fn plain_mean_rolls(position: Position, known: &mut BTreeMap<Position, f64>) -> f64 {
    if position.on_board(Side::Us) == 0 {
        return 0.0;
    }
    if let Some(&mean) = known.get(&position) {
        return mean;
    }
    let mut mean = 1.0;
    for dice in Dice::distinct() {
        let mut least = f64::MAX;
        for play in position.plays(dice) {
            least = least.min(plain_mean_rolls(play.result, known));
        }
        mean += f64::from(dice.chance()) * least;
    }
    known.insert(position, mean);
    mean
}

#[test]
fn last_roll_positions_have_their_cube_actions() {
    let action = |text| position(text).race().unwrap().centred.action();
    // 17, 19, 26 and 31 rolls of 36 win at once; three rolls a side is a pass.
    assert_eq!(action("5:1 3:1 | 1:1"), CubeAction::NoDouble);
    assert_eq!(action("5:1 2:1 | 1:1"), CubeAction::DoubleTake);
    assert_eq!(action("2:2 | 1:1"), CubeAction::DoubleTake);
    assert_eq!(action("5:1 | 1:1"), CubeAction::DoublePass);
    assert_eq!(action("1:6 | 1:6"), CubeAction::DoublePass);
}

#[test]
fn contact_and_a_finished_game_are_not_races() {
    assert_eq!(Position::start().race(), Err(NotARace::Contact));
    assert_eq!(position("6:1 |").race(), Err(NotARace::Over));
}

#[test]
fn the_estimate_is_close_to_the_exact_mean_outside_the_home() {
    for text in [
        "23:1 | 1:1",
        "13:1 9:1 6:2 1:2 | 1:1",
        "8:2 7:1 6:2 3:2 | 1:1",
    ] {
        let race = position(text).race().unwrap();
        let estimate = f64::from(race.mean_rolls[0]);
        let exact = plain_mean_rolls(position(text), &mut BTreeMap::new());
        assert_eq!(race.method, Method::Estimate);
        assert!((estimate - exact).abs() < 0.04, "{text}");
    }
}

#[test]
fn the_longest_races_still_add_up() {
    let behind = position("23:15 | 1:1").race().unwrap();
    assert_eq!(behind.win, 0.0);

    let ahead = position("1:1 | 23:15").race().unwrap();
    assert_eq!(ahead.centred.action(), CubeAction::DoublePass);
    assert!((ahead.win - 1.0).abs() < 1e-3);
    assert!((ahead.mean_rolls[1] - 43.2).abs() < 0.3);
}

#[test]
fn the_rules_of_thumb_part_ways_at_60_to_70() {
    let race = position("bbuTAADt9g4AAA");
    let saying_double_and_take: Vec<CubeRule> = CubeRule::ALL
        .into_iter()
        .filter(|rule| rule.advice(&race) == CubeAction::DoubleTake)
        .collect();
    assert_eq!(saying_double_and_take, [CubeRule::Magriel, CubeRule::Thorp]);
}

/// Up to `most` checkers at home, each as a stack of its own.
fn home(most: usize) -> impl Strategy<Value = Vec<(u8, u8)>> {
    vec((1..=6u8, Just(1u8)), 1..=most)
}

/// What `Position::results` should give, in sorted order.
fn results_of_plays(position: Position, dice: Dice) -> Vec<Position> {
    let mut results: Vec<Position> = position
        .plays(dice)
        .iter()
        .map(|play| play.result)
        .collect();
    if results.is_empty() {
        results.push(position);
    }
    results.sort();
    results
}

fn config() -> ProptestConfig {
    ProptestConfig {
        cases: 30,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn the_two_sided_table_agrees_with_exact_fractions(ours in home(4), theirs in home(3)) {
        let position = Position::of_stacks([&ours, &theirs]).unwrap();
        let (wins, of) = position.bearoff_chance().unwrap();
        let exact = wins as f64 / of as f64;
        let from_table = f64::from(position.race().unwrap().win);
        prop_assert!((from_table - exact).abs() < 1e-5);
    }

    #[test]
    fn the_one_sided_table_agrees_with_plain_recursion(ours in home(7)) {
        let position = Position::of_stacks([&ours, &[(1, 1)]]).unwrap();
        let exact = plain_mean_rolls(position, &mut BTreeMap::new());
        let from_table = f64::from(position.mean_rolls(Side::Us));
        prop_assert!((from_table - exact).abs() < 1e-4);
    }

    #[test]
    fn fast_results_are_those_of_the_plays(throws in vec(0..36usize, 200)) {
        let mut throws = throws.into_iter().cycle();
        let mut results = Vec::new();
        for position in casual_game(|| Dice::nth(throws.next().unwrap())) {
            for dice in Dice::distinct() {
                position.results(dice, &mut results);
                results.sort();
                let expected = results_of_plays(position, dice);
                prop_assert_eq!(&results, &expected);
            }
        }
    }
}
