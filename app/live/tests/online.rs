use live::{Ending, Match, Millis, Pace, Player, Queue, Rating, Refusal, Request};

const PACE: Pace = Pace {
    each: 60_000,
    increment: 2000,
};

fn game(board: &str, players: &[i64]) -> Match {
    Match::open(
        board.parse().unwrap(),
        players.iter().copied().map(Some).collect(),
        0,
        Some(PACE),
        0,
    )
}

fn ask(game: &mut Match, player: i64, request: Request, now: Millis) -> Result<(), Refusal> {
    game.apply(player, request, now, |_| false)
}

/// Draws the line with the move's own number.
fn draw(game: &mut Match, player: i64, now: Millis) -> Result<(), Refusal> {
    let number = game.record.game.moves().len();
    ask(
        game,
        player,
        Request::Line {
            number,
            line: number,
        },
        now,
    )
}

/// Both have moved, and the first player's clock runs from 10 s.
fn begun() -> Match {
    let mut game = game("4x4", &[1, 2]);
    [(1, 5000), (2, 10_000)]
        .into_iter()
        .for_each(|(player, now)| draw(&mut game, player, now).unwrap());
    game
}

fn clocks(game: &Match, now: Millis) -> Vec<Millis> {
    game.view(0, None, Vec::new(), now, |_| false).clocks
}

#[test]
fn a_clock_runs_on_its_own_turn_and_gains_the_increment_once() {
    let mut game = begun();
    assert_eq!(clocks(&game, 17_000), [53_000, 60_000]);
    for now in [20_000, 21_000] {
        ask(&mut game, 1, Request::Line { number: 2, line: 2 }, now).unwrap();
    }
    assert_eq!(
        (clocks(&game, 25_000), game.record.game.moves().len()),
        (vec![52_000, 55_000], 3)
    );
}

#[test]
fn a_late_line_is_refused_and_loses_the_game() {
    let (mut in_time, mut late) = (begun(), begun());
    assert_eq!(
        [draw(&mut in_time, 1, 69_999), draw(&mut late, 1, 70_000)],
        [Ok(()), Err(Refusal::Stale)]
    );
    assert_eq!(
        (late.ending, late.winner(), late.record.game.moves().len()),
        (Some(Ending::OutOfTime(0)), Some(1), 2)
    );
}

#[test]
fn an_outage_costs_nobody_time() {
    let mut game = begun();
    game.resume(9_000_000);
    game.tick(9_010_000);
    assert_eq!(
        (game.ending, clocks(&game, 9_010_000)),
        (None, vec![60_000, 60_000])
    );
    assert_eq!(clocks(&game, 9_016_000), [59_000, 60_000]);
}

#[test]
fn a_game_is_aborted_only_before_both_have_moved() {
    let (mut fresh, mut unplayed, mut begun) =
        (game("4x4", &[1, 2]), game("4x4", &[1, 2]), begun());
    ask(&mut fresh, 2, Request::Resign, 0).unwrap();
    unplayed.ratings = vec![(1500, None); 2];
    unplayed.tick(45_000);
    assert_eq!([fresh.ending, unplayed.ending], [Some(Ending::Aborted); 2]);
    assert_eq!(
        ask(&mut begun, 1, Request::Abort, 11_000),
        Err(Refusal::Stale)
    );
    ask(&mut begun, 2, Request::Resign, 11_000).unwrap();
    assert_eq!((fresh.winner(), begun.winner()), (None, Some(0)));
}

#[test]
fn of_three_players_one_resigns_and_a_bot_plays_on() {
    let mut game = game("4x4", &[1, 2, 3]);
    (1..=3).for_each(|player| draw(&mut game, player, 0).unwrap());
    ask(&mut game, 1, Request::Resign, 0).unwrap();
    assert_eq!(
        (game.is_over(), game.record.game.turn(), game.players),
        (false, Some(1), vec![None, Some(2), Some(3)])
    );
}

#[test]
fn a_seat_is_taken_once_and_play_waits_for_everyone() {
    let mut game = Match::open("2x2".parse().unwrap(), vec![Some(1), None], 0, None, 0);
    assert_eq!(draw(&mut game, 1, 0), Err(Refusal::OutOfTurn));
    (1..=3).for_each(|player| game.sit(player));
    assert_eq!(
        (draw(&mut game, 1, 0), game.players),
        (Ok(()), vec![Some(1), Some(2)])
    );
}

fn rating(value: f64, deviation: f64) -> Rating {
    Rating {
        value,
        deviation,
        volatility: 0.06,
    }
}

/// Mark Glickman, "Example of the Glicko-2 system".
#[test]
fn ratings_follow_glickmans_worked_example() {
    let games = [
        (1400.0, 30.0, true),
        (1550.0, 100.0, false),
        (1700.0, 300.0, false),
    ];
    let after = rating(1500.0, 200.0)
        .after(&games.map(|(value, deviation, won)| (rating(value, deviation), Some(won))));
    assert!(
        (after.value - 1464.06).abs() < 0.02 && (after.deviation - 151.52).abs() < 0.01,
        "{after:?}"
    );
    assert!((after.volatility - 0.05999).abs() < 0.00001, "{after:?}");
}

#[test]
fn a_tie_draws_ratings_together_and_a_long_rest_makes_one_provisional_again() {
    let player = |value| Player {
        id: 0,
        name: String::new(),
        rating: rating(value, 80.0),
        games: 30,
        last_played: 0,
        is_banned: false,
    };
    let [stronger, weaker] = Player::after_game([player(1700.0), player(1500.0)], None, 0);
    assert!(stronger.rating.value < 1700.0 && weaker.rating.value > 1500.0 && weaker.games == 31);
    assert_eq!(
        [1, 700].map(|days| weaker.rating_at(days * 86_400_000).is_provisional()),
        [false, true]
    );
}

#[test]
fn the_queue_pairs_the_closest_first_and_widens_for_those_still_there() {
    let mut queue = Queue::default();
    [(1, 1500), (2, 1580), (3, 1600), (4, 1900), (5, 1750)]
        .into_iter()
        .for_each(|(id, rating)| queue.join(id, rating, 0));
    assert_eq!(queue.take_pairs(0), [[2, 3]]);
    let pairs = [14_000, 15_000].map(|now| {
        [1, 4]
            .into_iter()
            .for_each(|player| assert!(queue.visit(player, now).is_some()));
        queue.take_pairs(now)
    });
    assert_eq!(pairs, [vec![], vec![[1, 4]]]);
    assert_eq!(
        queue.visit(5, 15_000).map(|seeking| seeking.others),
        Some(0)
    );
}
