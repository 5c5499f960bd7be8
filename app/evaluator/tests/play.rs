use evaluator::{DEEPEST, Level, MISTAKE, Moment, Network, Reason, Verdict, Worth, judge};
use nardy::{Action, Dice, Game, Position, Stakes, State, casual_game};
use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};

fn turns(count: usize) -> Vec<(Position, Dice)> {
    let mut generator = ChaCha8Rng::seed_from_u64(3);
    let mut throw = move || Dice::nth(generator.next_u32() as usize);
    let positions: Vec<_> = std::iter::repeat_with(|| casual_game(&mut throw))
        .flatten()
        .take(count)
        .collect();
    positions
        .into_iter()
        .map(|position| (position, throw()))
        .collect()
}

fn judged(position: &str, actions: &[Action]) -> Option<Moment> {
    let mut game = Game::new(Stakes::default(), State::new(position.parse().unwrap(), 0)).unwrap();
    actions
        .iter()
        .for_each(|&action| game.apply(action).unwrap());
    judge(&game, &game.stakes(), game.history().last().unwrap())
}

fn reasons(position: &str, roll: &str, play: &str) -> (bool, Vec<Reason>) {
    let dice = roll.parse().unwrap();
    let result = position
        .parse::<Position>()
        .unwrap()
        .read_play(dice, play)
        .unwrap()
        .result;
    let moment = judged(position, &[Action::Roll(dice), Action::Move(result)]).unwrap();
    let Verdict::Play { reasons, .. } = moment.verdict else {
        panic!("no play was judged")
    };
    (moment.loss >= MISTAKE, reasons)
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
        let (start, dice) = (Position::start(), roll.parse().unwrap());
        assert_eq!(
            Level::Hard.play(&start, dice, Worth::MONEY, DEEPEST).result,
            start.read_play(dice, play).unwrap().result
        );
    }
}

#[test]
fn each_level_plays_legally_and_loses_less_than_the_one_below_and_far_less_than_chance() {
    let (network, mut results, mut losses) = (Network::trained(), Vec::new(), [0.0; 4]);
    for (position, dice) in turns(600) {
        position.results(dice, &mut results);
        let equity = |result: &Position| network.rate(result, Worth::MONEY, 1).equity;
        let [easy, medium, hard] =
            Level::ALL.map(|level| level.play(&position, dice, Worth::MONEY, 1).result);
        assert!(
            [easy, medium, hard]
                .iter()
                .all(|result| results.contains(result))
        );
        for (loss, result) in
            losses
                .iter_mut()
                .zip([results[dice.index() % results.len()], easy, medium, hard])
        {
            *loss += equity(&hard) - equity(&result);
        }
    }
    let [chance, easy, medium, hard] = losses;
    assert!(
        chance > 3.0 * easy && easy > 1.5 * medium && medium > hard,
        "{losses:?}"
    );
}

#[test]
fn chances_sum_to_one_and_a_bear_off_has_the_tables_own() {
    for (position, _) in turns(300) {
        let chances = Network::trained().chances(&position);
        assert!(
            (chances.win() + chances.flipped().win() - 1.0).abs() < 1e-4,
            "{position:?}"
        );
    }
    let win = Network::trained()
        .chances(&"6:1 | 1:1".parse().unwrap())
        .win();
    assert!((win - 0.75).abs() < 1e-5);
}

#[test]
fn the_coach_gives_only_reasons_that_it_counted() {
    assert_eq!(reasons("start", "31", "8/5 6/5"), (false, Vec::new()));
    let (is_mistake, found) = reasons("start", "31", "8/4");
    let shots = Position::start()
        .read_play("31".parse().unwrap(), "8/4")
        .unwrap()
        .result
        .flipped()
        .shots()
        .count();
    assert!(is_mistake);
    assert_eq!(found, [Reason::Shots(shots, 0), Reason::Point(5)]);
    let (is_mistake, found) = reasons(
        "24:2 13:5 8:3 6:5 | 24:1 18:1 13:5 8:3 6:5",
        "61",
        "24/18 24/23",
    );
    assert_eq!((is_mistake, found[0]), (true, Reason::Hit(7)));
}

#[test]
fn the_cube_is_judged_by_the_exact_race() {
    // The mover wins with 34 rolls of 36: a double and a pass.
    let loss = |actions: &[Action]| judged("4:1 | 1:1", actions).unwrap().loss;
    let missed = loss(&[Action::Roll("65".parse().unwrap())]);
    let taken = loss(&[Action::Double, Action::Take]);
    assert_eq!(
        (
            loss(&[Action::Double]),
            loss(&[Action::Double, Action::Drop])
        ),
        (0.0, 0.0)
    );
    assert!(
        (missed - 4.0 / 36.0).abs() < 1e-4 && (taken - 28.0 / 36.0).abs() < 1e-4,
        "{missed} {taken}"
    );
}
