use dots::{
    Board, Bot, Budget, Fault, Game, Level, Position, Shortage, Solver, Story, plain_values,
};
use proptest::{collection::vec, prelude::*, test_runner::RngSeed};

fn position(text: &str) -> Position {
    text.parse::<Board>().unwrap().position
}

fn solver() -> Solver<'static> {
    Solver::new(Budget::of_nodes(u64::MAX))
}

fn solved(position: &Position) -> (i32, Vec<usize>) {
    let mut solver = solver();
    let value = solver.value(position).unwrap();
    (value, solver.best_lines(position, value).unwrap())
}

fn plainly_solved(position: &Position) -> (i32, Vec<usize>) {
    let values = plain_values(position).unwrap();
    let best = values.iter().map(|line| line.1).max().unwrap_or(0);
    (
        best,
        values
            .iter()
            .filter(|line| line.1 == best)
            .map(|line| line.0)
            .collect(),
    )
}

#[test]
fn reported_faults_do_not_occur() {
    for row in include_str!("reported.tsv").lines().skip(1) {
        let [text, value, best] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let best: Vec<usize> = best
            .split_whitespace()
            .map(|line| line.parse().unwrap())
            .collect();
        assert_eq!(
            solved(&position(text)),
            (value.parse().unwrap(), best.clone()),
            "{text}"
        );
        assert!(
            Bot::new(Level::Hard, 1)
                .choose(&position(text))
                .is_none_or(|line| best.contains(&line)),
            "{text}"
        );
    }
}

#[test]
fn starting_boards_have_their_known_values() {
    let boards = [
        "1x1",
        "2x2",
        "2x3",
        "3x3",
        "3x3:swedish",
        "3x4:icelandic",
        "4x4:swedish",
    ];
    assert_eq!(
        boards.map(|text| solver().value(&position(text)).unwrap()),
        [-1, 2, -2, -3, 7, 4, 0]
    );
}

#[test]
fn threads_agree_with_one() {
    let board = position("4x5:swedish");
    assert_eq!(
        Solver::new(Budget {
            threads: 3,
            ..Budget::of_nodes(u64::MAX)
        })
        .value(&board),
        solver().value(&board)
    );
}

#[test]
fn networks_that_look_alike_at_every_coin_are_told_apart() {
    let networks = [
        "coins:0-1,1-2,2-0,3-4,4-5,5-3,0-3,1-4,2-5",
        "coins:0-3,0-4,0-5,1-3,1-4,1-5,2-3,2-4,2-5",
        "coins:0-1,0-1,0-1,2-3,2-4,2-5,3-4,3-5,4-5",
        "coins:0-1,0-1,0-1,2-3,2-3,2-3,4-5,4-5,4-5",
    ];
    let mut shared = solver();
    assert_eq!(
        networks.map(|text| shared.value(&position(text)).unwrap()),
        networks.map(|text| plainly_solved(&position(text)).0)
    );
}

#[test]
fn a_large_endgame_follows_the_controlled_value() {
    // Twelve chains of twelve: control costs four boxes of the margin for each chain but the last.
    let corridors = format!("12x12:{}{}", "1".repeat(156), "0".repeat(156));
    assert_eq!(solver().value(&position(&corridors)), Ok(-(144 - 4 * 11)));
}

#[test]
fn a_spent_budget_gives_bounds_and_names_what_ran_out() {
    let unsolved = Solver::new(Budget::of_nodes(20_000))
        .value(&position("4x4"))
        .unwrap_err();
    assert_eq!(unsolved.shortage, Shortage::Time);
    assert!(unsolved.bounds.lower <= 0 && 0 <= unsolved.bounds.upper);
    let cramped = Solver::new(Budget {
        megabytes: 0,
        ..Budget::of_nodes(u64::MAX)
    })
    .value(&position("4x4"));
    assert_eq!(cramped.unwrap_err().shortage, Shortage::Memory);
}

#[test]
fn the_coach_names_each_mistake() {
    let cases = [
        ("3x3:111111011111110010001000", 14, 15, Fault::TookLastTwo),
        (
            "4x3:1111111111111111100000000000000",
            18,
            17,
            Fault::NeedlessDecline,
        ),
        ("3x3:110000110111111110110001", 3, 17, Fault::TookLastFour),
        ("3x3:000011000110110111011011", 1, 14, Fault::HalfHearted),
        ("3x3:110000110110101110111111", 2, 3, Fault::WrongChain),
        ("3x3:111010000100000110110111", 12, 3, Fault::LostControl),
        ("3x3:100000001011011111010100", 9, 3, Fault::MissedSacrifice),
        ("1x2:1010100", 1, 5, Fault::MissedBoxes),
        ("3x3:111010000100000110110111", 5, 3, Fault::ThirdSide),
    ];
    for (text, line, better, fault) in cases {
        assert_eq!(
            solver().judge(&position(text), line).unwrap().better,
            Some((better, fault)),
            "{text}"
        );
    }
}

#[test]
fn the_review_finds_the_move_that_lost() {
    let mut game = Game::new(position("3x3:111111011111110010001000"));
    game.play(14).unwrap();
    while let Some(line) = Bot::new(Level::Hard, 1).choose(game.position()) {
        game.play(line).unwrap();
    }
    let story = Story::new(&game, &solver().review(&game));
    assert_eq!(
        (story.turning_point, &story.margins[..2]),
        (Some(0), &[Some(4), Some(-4)][..])
    );
    assert_eq!(story.margins.last(), Some(&Some(-4)));
}

#[test]
fn the_medium_bot_avoids_third_sides_and_gives_the_shortest_chain() {
    let choice = |text, seed| {
        Bot::new(Level::Medium, seed)
            .choose(&position(text))
            .unwrap()
    };
    assert!((0..9).all(|seed| [3, 12].contains(&choice("3x3:111010000100000110110111", seed))));
    assert!((0..9).all(|seed| [1, 2, 14].contains(&choice("3x3:000011000110110111011011", seed))));
}

#[test]
fn a_seed_repeats_a_game_on_every_variant() {
    for (text, players) in [
        ("5x5", 2),
        ("triangles-4", 2),
        ("hexagons-3", 3),
        ("shape-101.111", 2),
        ("7x7:icelandic", 2),
    ] {
        let play = || {
            let mut game = Game::for_players(position(text), players);
            while let Some(player) = game.turn() {
                let bot = Bot {
                    players,
                    nodes: 3_000,
                    ..Bot::new(Level::ALL[2 - player], 5)
                };
                game.play(bot.choose(game.position()).unwrap()).unwrap();
            }
            game
        };
        assert_eq!(play(), play());
    }
}

/// Strings of random ends, each perhaps stretched into a chain.
fn network() -> impl Strategy<Value = Position> {
    (2..8usize)
        .prop_flat_map(|nodes| vec((0..nodes, 0..nodes, prop_oneof![Just(0), 0..5usize]), 1..13))
        .prop_filter_map("no strings", |links| {
            let mut names = vec![0];
            let mut strings = Vec::new();
            for (index, (from, to, coins)) in links.into_iter().enumerate() {
                let path: Vec<usize> = [from]
                    .into_iter()
                    .chain((1..=coins).map(|coin| 10 * (index + 1) + coin))
                    .chain([to])
                    .collect();
                strings.extend(
                    path.windows(2)
                        .filter(|pair| pair[0] != pair[1])
                        .map(|pair| [pair[0], pair[1]]),
                );
            }
            let mut coin = |name: usize| {
                names.extend((!names.contains(&name)).then_some(name));
                names
                    .iter()
                    .position(|&known| known == name)
                    .unwrap()
                    .checked_sub(1)
            };
            Board::network(
                &strings
                    .iter()
                    .take(15)
                    .map(|ends| ends.map(&mut coin))
                    .collect::<Vec<_>>(),
            )
            .ok()
            .map(|board| board.position)
        })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1500, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn the_solver_and_the_hard_bot_agree_with_the_plain_twin(position in network(), seed: u64) {
        let (value, best) = plainly_solved(&position);
        prop_assert_eq!(solved(&position), (value, best.clone()));
        prop_assert!(best.contains(&Bot::new(Level::Hard, seed).choose(&position).unwrap()));
        let any = solver().best_line(&position, value, &position.undrawn().collect::<Vec<_>>()).unwrap();
        prop_assert!(best.contains(&any.unwrap()));
    }
}
