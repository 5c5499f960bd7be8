use nardy::{CubeAction, CubeRule, Dice, Method, NotARace, Position, Side, casual_game};
use proptest::{collection::vec, prelude::*, test_runner::RngSeed};

fn position(text: &str) -> Position {
    text.parse().unwrap()
}

/// The least mean number of rolls, by the rules alone.
fn plain_mean_rolls(
    position: Position,
    known: &mut std::collections::BTreeMap<Position, f64>,
) -> f64 {
    if position.on_board(Side::Us) == 0 {
        return 0.0;
    }
    if let Some(&mean) = known.get(&position) {
        return mean;
    }
    let mut best = |dice| {
        position
            .plays(dice)
            .iter()
            .map(|play| plain_mean_rolls(play.result, known))
            .fold(f64::MAX, f64::min)
    };
    let mean = 1.0
        + Dice::distinct()
            .map(|dice| f64::from(dice.chance()) * best(dice))
            .sum::<f64>();
    *known.entry(position).or_insert(mean)
}

#[test]
fn last_roll_positions_have_their_cube_actions() {
    let action = |text| position(text).race().unwrap().centred.action();
    // 17, 19, 26 and 31 rolls of 36 win at once; three rolls a side is a pass.
    assert_eq!(
        [
            "5:1 3:1 | 1:1",
            "5:1 2:1 | 1:1",
            "2:2 | 1:1",
            "5:1 | 1:1",
            "1:6 | 1:6"
        ]
        .map(action),
        {
            use CubeAction::*;
            [NoDouble, DoubleTake, DoubleTake, DoublePass, DoublePass]
        }
    );
}

#[test]
fn contact_and_a_finished_game_are_not_races() {
    assert_eq!(
        [Position::start(), position("6:1 |")].map(|position| position.race()),
        [Err(NotARace::Contact), Err(NotARace::Over)]
    );
}

#[test]
fn the_estimate_is_close_to_the_exact_mean_outside_the_home() {
    for text in [
        "23:1 | 1:1",
        "13:1 9:1 6:2 1:2 | 1:1",
        "8:2 7:1 6:2 3:2 | 1:1",
    ] {
        let race = position(text).race().unwrap();
        assert_eq!(race.method, Method::Estimate);
        assert!(
            (f64::from(race.mean_rolls[0])
                - plain_mean_rolls(position(text), &mut Default::default()))
            .abs()
                < 0.04,
            "{text}"
        );
    }
}

#[test]
fn the_longest_races_still_add_up() {
    let (behind, ahead) = (
        position("23:15 | 1:1").race(),
        position("1:1 | 23:15").race().unwrap(),
    );
    assert_eq!(
        (behind.map(|race| race.win), ahead.centred.action()),
        (Ok(0.0), CubeAction::DoublePass)
    );
    assert!((ahead.win - 1.0).abs() < 1e-3 && (ahead.mean_rolls[1] - 43.2).abs() < 0.3);
}

#[test]
fn the_rules_of_thumb_part_ways_at_60_to_70() {
    let advice = CubeRule::ALL.map(|rule| rule.advice(&position("bbuTAADt9g4AAA")));
    assert_eq!(
        advice.map(|action| action == CubeAction::DoubleTake),
        [true, false, false, true, false, false]
    );
}

fn home(most: usize) -> impl Strategy<Value = Vec<(u8, u8)>> {
    vec((1..=6u8, Just(1u8)), 1..=most)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 30, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn the_two_sided_table_agrees_with_exact_fractions(ours in home(4), theirs in home(3)) {
        let position = Position::of_stacks([&ours, &theirs]).unwrap();
        let (wins, of) = position.bearoff_chance().unwrap();
        prop_assert!((f64::from(position.race().unwrap().win) - wins as f64 / of as f64).abs() < 1e-5);
    }

    #[test]
    fn the_one_sided_table_agrees_with_plain_recursion(ours in home(7)) {
        let position = Position::of_stacks([&ours, &[(1, 1)]]).unwrap();
        prop_assert!((f64::from(position.mean_rolls(Side::Us)) - plain_mean_rolls(position, &mut Default::default())).abs() < 1e-4);
    }

    #[test]
    fn fast_results_are_those_of_the_plays(throws in vec(0..36usize, 200)) {
        let (mut throws, mut results) = (throws.into_iter().cycle(), Vec::new());
        for (position, dice) in casual_game(|| Dice::nth(throws.next().unwrap())).into_iter().flat_map(|position| Dice::distinct().map(move |dice| (position, dice))) {
            let mut expected: Vec<Position> = position.plays(dice).iter().map(|play| play.result).collect();
            expected.extend(expected.is_empty().then_some(position));
            position.results(dice, &mut results);
            results.sort();
            expected.sort();
            prop_assert_eq!(&results, &expected);
        }
    }
}
