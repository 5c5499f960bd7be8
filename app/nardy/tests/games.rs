//! Whole games and matches: the opening, the cube and the score.

use nardy::{Action, Bout, Dice, Game, NotAllowed, Phase, Position, Stakes, State};

fn dice(text: &str) -> Dice {
    text.parse().unwrap()
}

fn game_at(position: &str, stakes: Stakes) -> Game {
    Game::new(stakes, State::new(position.parse().unwrap(), 0)).unwrap()
}

fn play(game: &mut Game, roll: &str, written: &str) {
    let position = game.state().position;
    let result = position.read_play(dice(roll), written).unwrap().result;
    game.apply(Action::Roll(dice(roll))).unwrap();
    game.apply(Action::Move(result)).unwrap();
}

fn double_and_take(game: &mut Game) {
    game.apply(Action::Double).unwrap();
    game.apply(Action::Take).unwrap();
}

fn opened(roll: &str) -> Option<Game> {
    Game::opened(Stakes::default(), dice(roll))
}

#[test]
fn the_higher_die_opens() {
    assert_eq!(opened("52").unwrap().state().mover, 0);
    assert_eq!(opened("25").unwrap().state().mover, 1);
}

#[test]
fn a_tie_for_the_opening_is_thrown_again() {
    assert_eq!(opened("44"), None);
}

#[test]
fn a_gammon_counts_twice_and_a_backgammon_three_times_the_cube() {
    for (position, points) in [
        ("1:1 | 6:14", 2),
        ("1:1 | 6:15", 4),
        ("1:1 | 19:1 6:14", 6),
        ("1:1 | 25:1 6:14", 6),
    ] {
        let mut game = game_at(position, Stakes::default());
        double_and_take(&mut game);
        play(&mut game, "21", "1/off");
        assert_eq!(
            game.state().phase,
            Phase::Over { winner: 0, points },
            "{position}"
        );
    }
}

#[test]
fn only_the_cubes_owner_redoubles() {
    let mut game = game_at("13:15 | 13:15", Stakes::default());
    double_and_take(&mut game);
    assert_eq!(game.apply(Action::Double), Err(NotAllowed));
    play(&mut game, "32", "13/8");
    assert_eq!(game.apply(Action::Double), Ok(()));
}

#[test]
fn a_pass_costs_the_old_stake() {
    let mut game = game_at("13:15 | 13:15", Stakes::default());
    double_and_take(&mut game);
    play(&mut game, "32", "13/8");
    game.apply(Action::Double).unwrap();
    game.apply(Action::Drop).unwrap();
    assert_eq!(
        game.state().phase,
        Phase::Over {
            winner: 1,
            points: 2
        }
    );
}

#[test]
fn a_refused_action_changes_nothing() {
    let mut game = opened("31").unwrap();
    let before = game.clone();
    for action in [
        Action::Move(Position::start()),
        Action::Double,
        Action::Take,
        Action::Roll(dice("66")),
    ] {
        assert_eq!(game.apply(action), Err(NotAllowed));
        assert_eq!(game, before);
    }
}

/// A match to four points that goes 3:0, 3:1, 3:2 and 4:2.
fn match_of_resignations() -> Bout {
    let mut bout = Bout {
        length: 4,
        ..Bout::default()
    };
    for (loser, points) in [(1, 3), (0, 1), (0, 1), (1, 1)] {
        let mut game = game_at("13:15 | 13:15", bout.next_stakes());
        game.apply(Action::Resign { loser, points }).unwrap();
        bout.games.push(game);
    }
    bout
}

#[test]
fn the_cube_rests_for_one_game_when_a_player_first_lacks_one_point() {
    let mut may_double = Vec::new();
    for played in match_of_resignations().games {
        let mut game = game_at("13:15 | 13:15", played.stakes());
        may_double.push(game.apply(Action::Double).is_ok());
    }
    assert_eq!(may_double, [true, false, true, true]);
}

#[test]
fn the_first_to_reach_the_length_wins_the_match() {
    let bout = match_of_resignations();
    assert_eq!(bout.score(), [4, 2]);
    assert_eq!(bout.winner(), Some(0));
}
