use dots::{
    Board, Bot, Budget, Ends, Fault, Game, Level, Position, Shortage, Solver, Story, plain_values,
};
use proptest::{collection::vec, prelude::*, test_runner::RngSeed};

fn position(text: &str) -> Position {
    text.parse::<Board>().unwrap().position
}

fn solver() -> Solver<'static> {
    Solver::new(Budget::of_nodes(u64::MAX))
}

#[derive(Debug, PartialEq)]
struct Solution {
    value: i32,
    best_lines: Vec<usize>,
}

fn solved(position: &Position) -> Solution {
    let mut solver = solver();
    let value = solver.value(position).unwrap();
    let best_lines = solver.best_lines(position, value).unwrap();
    Solution { value, best_lines }
}

fn plainly_solved(position: &Position) -> Solution {
    let values = plain_values(position).unwrap();
    let value = values.iter().map(|&(_, gain)| gain).max().unwrap_or(0);
    let best_lines = values
        .iter()
        .filter(|&&(_, gain)| gain == value)
        .map(|&(line, _)| line)
        .collect();
    Solution { value, best_lines }
}

#[test]
fn reported_faults_do_not_occur() {
    for row in include_str!("reported.tsv").lines().skip(1) {
        let cells: Vec<&str> = row.split('\t').collect();
        let [text, value, best_lines] = cells[..] else {
            panic!("{row}")
        };
        let expected = Solution {
            value: value.parse().unwrap(),
            best_lines: best_lines
                .split_whitespace()
                .map(|line| line.parse().unwrap())
                .collect(),
        };
        assert_eq!(solved(&position(text)), expected, "{text}");
        if let Some(line) = Bot::new(Level::Hard, 1).choose(&position(text)) {
            assert!(expected.best_lines.contains(&line), "{text}");
        }
    }
}

#[test]
fn starting_boards_have_their_known_values() {
    for (text, value) in [
        ("1x1", -1),
        ("2x2", 2),
        ("2x3", -2),
        ("3x3", -3),
        ("3x3:swedish", 7),
        ("3x4:icelandic", 4),
        ("4x4:swedish", 0),
    ] {
        assert_eq!(solver().value(&position(text)), Ok(value), "{text}");
    }
}

#[test]
fn threads_agree_with_one() {
    let board = position("4x5:swedish");
    let mut threaded = Solver::new(Budget {
        threads: 3,
        ..Budget::of_nodes(u64::MAX)
    });
    assert_eq!(threaded.value(&board), solver().value(&board));
}

#[test]
fn networks_that_look_alike_at_every_coin_are_told_apart() {
    let mut shared = solver();
    for text in [
        "coins:0-1,1-2,2-0,3-4,4-5,5-3,0-3,1-4,2-5",
        "coins:0-3,0-4,0-5,1-3,1-4,1-5,2-3,2-4,2-5",
        "coins:0-1,0-1,0-1,2-3,2-4,2-5,3-4,3-5,4-5",
        "coins:0-1,0-1,0-1,2-3,2-3,2-3,4-5,4-5,4-5",
    ] {
        let network = position(text);
        let expected = plainly_solved(&network).value;
        assert_eq!(shared.value(&network), Ok(expected), "{text}");
    }
}

#[test]
fn a_large_endgame_follows_the_controlled_value() {
    // Twelve chains of twelve: control costs four boxes of the margin for each chain but the last.
    let corridors = format!("12x12:{}{}", "1".repeat(156), "0".repeat(156));
    assert_eq!(solver().value(&position(&corridors)), Ok(-(144 - 4 * 11)));
}

#[test]
fn a_search_that_runs_out_of_nodes_gives_bounds() {
    let mut hurried = Solver::new(Budget::of_nodes(20_000));
    let unsolved = hurried.value(&position("4x4")).unwrap_err();
    assert_eq!(unsolved.shortage, Shortage::Time);
    assert!(unsolved.bounds.lower <= 0);
    assert!(unsolved.bounds.upper >= 0);
}

#[test]
fn a_search_that_runs_out_of_memory_says_so() {
    let mut cramped = Solver::new(Budget {
        megabytes: 0,
        ..Budget::of_nodes(u64::MAX)
    });
    let unsolved = cramped.value(&position("4x4")).unwrap_err();
    assert_eq!(unsolved.shortage, Shortage::Memory);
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
        let judgement = solver().judge(&position(text), line).unwrap();
        assert_eq!(judgement.better, Some((better, fault)), "{text}");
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
    assert_eq!(story.turning_point, Some(0));
    assert_eq!(story.margins[..2], [Some(4), Some(-4)]);
    assert_eq!(story.margins.last(), Some(&Some(-4)));
}

#[test]
fn the_last_move_of_a_resigned_game_can_be_the_one_that_lost() {
    let mut game = Game::new(position("3x3:111111011111110010001000"));
    game.play(14).unwrap();
    let story = Story::new(&game, &solver().review(&game));
    assert_eq!(story.margins, [Some(4), Some(-4)]);
    assert_eq!(story.turning_point, Some(0));
}

#[track_caller]
fn assert_medium_bot_draws_one_of(text: &str, lines: &[usize]) {
    for seed in 0..9 {
        let bot = Bot::new(Level::Medium, seed);
        let line = bot.choose(&position(text)).unwrap();
        assert!(lines.contains(&line), "seed {seed} gives line {line}");
    }
}

#[test]
fn the_medium_bot_avoids_third_sides() {
    assert_medium_bot_draws_one_of("3x3:111010000100000110110111", &[3, 12]);
}

#[test]
fn the_medium_bot_gives_the_shortest_chain() {
    assert_medium_bot_draws_one_of("3x3:000011000110110111011011", &[1, 2, 14]);
}

fn played_by_bots(text: &str, players: usize) -> Game {
    let levels = [Level::Hard, Level::Medium, Level::Easy];
    let mut game = Game::for_players(position(text), players);
    while let Some(player) = game.turn() {
        let bot = Bot {
            players,
            nodes: 3_000,
            ..Bot::new(levels[player], 5)
        };
        let line = bot.choose(game.position()).unwrap();
        game.play(line).unwrap();
    }
    game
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
        let first = played_by_bots(text, players);
        let second = played_by_bots(text, players);
        assert_eq!(first, second);
    }
}

/// A chain of `coins` between two nodes, of which node 0 is the ground.
#[derive(Clone, Debug)]
struct Link {
    from: usize,
    to: usize,
    coins: usize,
}

fn random_link(nodes: usize) -> impl Strategy<Value = Link> {
    let coins = prop_oneof![Just(0), 0..5usize];
    (0..nodes, 0..nodes, coins).prop_map(|(from, to, coins)| Link { from, to, coins })
}

fn random_network() -> impl Strategy<Value = Position> {
    (2..8usize)
        .prop_flat_map(|nodes| vec(random_link(nodes), 1..13))
        .prop_filter_map("no strings", |links| network_of(&links))
}

fn network_of(links: &[Link]) -> Option<Position> {
    let mut labels = Vec::new();
    let mut strings: Vec<Ends> = Vec::new();
    for (index, link) in links.iter().enumerate() {
        // The chain's own coins get labels that no node and no other chain has.
        let mut path = vec![link.from];
        path.extend((1..=link.coins).map(|coin| 10 * (index + 1) + coin));
        path.push(link.to);
        for pair in path.windows(2) {
            if pair[0] != pair[1] {
                let first = coin_number(&mut labels, pair[0]);
                let second = coin_number(&mut labels, pair[1]);
                strings.push([first, second]);
            }
        }
    }
    // The plain solver takes twice as long with each string.
    strings.truncate(15);
    Some(Board::network(&strings).ok()?.position)
}

/// Numbers coins in the order in which their labels turn up, so that there are no gaps.
fn coin_number(labels: &mut Vec<usize>, label: usize) -> Option<usize> {
    if label == 0 {
        return None;
    }
    if !labels.contains(&label) {
        labels.push(label);
    }
    labels.iter().position(|&known| known == label)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1500,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn the_solver_and_the_hard_bot_agree_with_the_plain_twin(
        position in random_network(),
        seed: u64
    ) {
        let expected = plainly_solved(&position);
        let found = solved(&position);
        prop_assert_eq!(&found, &expected);

        let bots_line = Bot::new(Level::Hard, seed).choose(&position).unwrap();
        prop_assert!(expected.best_lines.contains(&bots_line));

        let lines: Vec<usize> = position.undrawn().collect();
        let any_best = solver().best_line(&position, expected.value, &lines).unwrap();
        prop_assert!(expected.best_lines.contains(&any_best.unwrap()));
    }
}
