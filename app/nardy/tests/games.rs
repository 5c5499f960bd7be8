use nardy::{Action, Bout, Dice, Game, NotAllowed, Phase, Position, Stakes, State};

fn dice(text: &str) -> Dice {
    text.parse().unwrap()
}

fn game_at(position: &str, stakes: Stakes) -> Game {
    Game::new(stakes, State::new(position.parse().unwrap(), 0)).unwrap()
}

fn play(game: &mut Game, roll: &str, written: &str) {
    let result = game
        .state()
        .position
        .read_play(dice(roll), written)
        .unwrap()
        .result;
    game.apply(Action::Roll(dice(roll))).unwrap();
    game.apply(Action::Move(result)).unwrap();
}

#[test]
fn the_higher_die_opens_and_a_tie_is_thrown_again() {
    let first = |roll| Game::opened(Stakes::default(), dice(roll)).map(|game| game.state().mover);
    assert_eq!(["52", "25", "44"].map(first), [Some(0), Some(1), None]);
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
        [Action::Double, Action::Take]
            .into_iter()
            .for_each(|action| game.apply(action).unwrap());
        play(&mut game, "21", "1/off");
        assert_eq!(
            game.state().phase,
            Phase::Over { winner: 0, points },
            "{position}"
        );
    }
}

#[test]
fn only_the_cubes_owner_redoubles_and_a_pass_costs_the_old_stake() {
    let mut game = game_at("13:15 | 13:15", Stakes::default());
    [Action::Double, Action::Take]
        .into_iter()
        .for_each(|action| game.apply(action).unwrap());
    assert_eq!(game.apply(Action::Double), Err(NotAllowed));
    play(&mut game, "32", "13/8");
    [Action::Double, Action::Drop]
        .into_iter()
        .for_each(|action| game.apply(action).unwrap());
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
    let mut game = Game::opened(Stakes::default(), dice("31")).unwrap();
    let before = game.clone();
    for action in [
        Action::Move(Position::start()),
        Action::Double,
        Action::Take,
        Action::Roll(dice("66")),
    ] {
        assert_eq!((game.apply(action), &game), (Err(NotAllowed), &before));
    }
}

#[test]
fn the_cube_rests_for_one_game_when_a_player_first_lacks_one_point() {
    let mut bout = Bout {
        length: 4,
        ..Bout::default()
    };
    let may_double = [(1, 3), (0, 1), (0, 1), (1, 1)].map(|(loser, points)| {
        let mut game = game_at("13:15 | 13:15", bout.next_stakes());
        let may_double = game.clone().apply(Action::Double).is_ok();
        game.apply(Action::Resign { loser, points }).unwrap();
        bout.games.push(game);
        may_double
    });
    assert_eq!(
        (may_double, bout.score(), bout.winner()),
        ([true, false, true, true], [4, 2], Some(0))
    );
}
