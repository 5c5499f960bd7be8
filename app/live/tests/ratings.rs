//! Ratings, and the queue for a rated game.

use live::{AccountId, GameResult, Millis, Player, Queue, RatedGame, Rating};

const DAY: Millis = 86_400_000;

fn rating(value: f64, deviation: f64) -> Rating {
    Rating {
        value,
        deviation,
        volatility: 0.06,
    }
}

fn game(value: f64, deviation: f64, result: GameResult) -> RatedGame {
    RatedGame {
        opponent: rating(value, deviation),
        result,
    }
}

/// The stronger and the weaker of two settled players, after a tie.
fn after_a_tie() -> [Player; 2] {
    let player = |value: f64| Player {
        id: AccountId::new(0),
        name: String::new(),
        rating: rating(value, 80.0),
        games: 30,
        last_played: 0,
        is_banned: false,
    };
    Player::after_game(&[player(1700.0), player(1500.0)], None, 0)
}

/// Accounts 1 to 5, all there since the moment 0.
fn queue_of_five() -> Queue {
    let mut queue = Queue::default();
    for (id, rating) in (1..).zip([1500, 1580, 1600, 1900, 1750]) {
        queue.join(AccountId::new(id), rating, 0);
    }
    queue
}

/// Mark Glickman, "Example of the Glicko-2 system".
#[test]
fn ratings_follow_glickmans_worked_example() {
    let after = rating(1500.0, 200.0).after(&[
        game(1400.0, 30.0, GameResult::Won),
        game(1550.0, 100.0, GameResult::Lost),
        game(1700.0, 300.0, GameResult::Lost),
    ]);
    assert!((after.value - 1464.06).abs() < 0.02, "{after:?}");
    assert!((after.deviation - 151.52).abs() < 0.01, "{after:?}");
    assert!((after.volatility - 0.05999).abs() < 0.00001, "{after:?}");
}

#[test]
fn a_tie_draws_ratings_together() {
    let [stronger, weaker] = after_a_tie();
    assert!(stronger.rating.value < 1700.0);
    assert!(weaker.rating.value > 1500.0);
    assert_eq!(weaker.games, 31);
}

#[test]
fn a_long_rest_makes_a_rating_provisional_again() {
    let [_, player] = after_a_tie();
    assert!(!player.rating_at(DAY).is_provisional());
    assert!(player.rating_at(700 * DAY).is_provisional());
}

#[test]
fn the_queue_pairs_the_closest_first() {
    assert_eq!(
        queue_of_five().take_pairs(0),
        [[AccountId::new(2), AccountId::new(3)]]
    );
}

#[test]
fn the_window_widens_for_those_who_are_still_there() {
    let mut queue = queue_of_five();
    queue.take_pairs(0);
    let patient = [AccountId::new(1), AccountId::new(4)];
    let mut pairs_at = |now: Millis| {
        for account in patient {
            assert!(queue.visit(account, now).is_some());
        }
        queue.take_pairs(now)
    };
    assert!(pairs_at(14_000).is_empty());
    assert_eq!(pairs_at(15_000), [patient]);
    assert_eq!(queue.visit(AccountId::new(5), 15_000).unwrap().others, 0);
}
