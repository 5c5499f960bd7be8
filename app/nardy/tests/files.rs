use nardy::{Action, BadFile, Bout, Dice, Flaw, Game, LARGEST_MATCH_FILE, Phase};
use proptest::{prelude::*, test_runner::RngSeed};

const MAT: &str = " 3 point match

 Game 1
 Аня К. : 0                     Боря : 0
  1)                             62: 24/18 13/11
  2) 61: 13/7* 8/7               43: 25/21 24/21
  3)  Doubles => 2                Takes
  4) 55: 13/8 13/8 8/3 8/3       21: 13/11 6/5
      Wins 2 points

 Game 2
 Аня К. : 2                     Боря : 0
  1) 31: 8/5 6/5
";
const SGF: &str = "(;FF[4]GM[6]MI[length:3][game:0][ws:0][bs:0]PW[Аня К.]PB[Боря]RE[W+2R]
;B[62agln]C[a comment \\] with a bracket];W[61mghg]
;B[43ydad];W[double];B[take];W[55mhmhhchc];B[21lnst])
(;FF[4]GM[6]MI[length:3][game:1][ws:2][bs:0]PW[Аня К.]PB[Боря];W[31hefe])
";

fn read(text: &str) -> Bout {
    Bout::read(text).unwrap_or_else(|cause| panic!("{cause} in\n{text}"))
}

#[test]
fn a_resignation_and_an_unfinished_game_are_read_from_both_formats() {
    let bout = read(MAT);
    assert_eq!(
        (bout.names.clone(), bout.length, bout.score()),
        (["Аня К.", "Боря"].map(String::from), 3, [2, 0])
    );
    let ends: Vec<_> = bout
        .games
        .iter()
        .map(|game| (game.state().phase, game.stakes().is_crawford))
        .collect();
    assert_eq!(
        ends,
        [
            (
                Phase::Over {
                    winner: 0,
                    points: 2
                },
                false
            ),
            (Phase::ToRoll, true)
        ]
    );
    assert_eq!(read(SGF), bout);
}

#[test]
fn a_match_reads_the_same_however_it_was_written() {
    let spellings = [
        format!("\u{feff}{}", MAT.replace('\n', "\r\n")),
        MAT.replace('\n', "\r"),
        format!("; [Site \"Кружок\"]\n; [Variation \"Backgammon\"]\n\n{MAT}\n\n"),
        MAT.replace("25/21", "bar/21"),
        MAT.replace("25/21", "Bar/21")
            .replace("13/7*", "13/7")
            .replace("Takes", "Accepts"),
        MAT.replace("13/8 13/8 8/3 8/3", "13/3(2)          "),
        MAT.replace("        ", "\t"),
        MAT.lines()
            .map(|line| line.split_whitespace().collect::<Vec<_>>().join(" ") + "\n")
            .collect(),
        format!("\u{feff}\r\n{}", SGF.replace('\n', "\r\n")),
    ];
    for text in spellings {
        assert_eq!(read(&text), read(MAT), "{text}");
    }
}

#[test]
fn a_damaged_file_names_its_line() {
    let damages = [
        (MAT.replace("13/7* 8/7", "13/7* 8/6"), 6, Flaw::IllegalPlay),
        (MAT.replace("55:", "75:"), 8, Flaw::Unreadable),
        (MAT.replace("25/21 24/21", ""), 6, Flaw::NoPlay),
        (
            MAT.replace("  3)  Doubles => 2                Takes\n", ""),
            7,
            Flaw::OutOfTurn,
        ),
        (
            format!("; [Variation \"Nackgammon\"]\n{MAT}"),
            1,
            Flaw::OtherGame,
        ),
        (SGF.replace("43ydad", "43yead"), 3, Flaw::IllegalPlay),
        (SGF.replace(";B[take]", ""), 3, Flaw::OutOfTurn),
        (SGF.replace("GM[6]", "GM[1]"), 1, Flaw::OtherGame),
        (SGF.replace("[31hefe])", "[31he"), 4, Flaw::Unreadable),
        ("Список покупок".into(), 0, Flaw::NoGames),
        (" ".repeat(LARGEST_MATCH_FILE + 1), 0, Flaw::TooLarge),
    ];
    for (text, line, flaw) in damages {
        assert_eq!(Bout::read(&text), Err(BadFile { line, flaw }));
    }
}

/// Each number makes one decision; the last game stops where they run out.
fn random_bout(length: u32, choices: &[usize]) -> Bout {
    let mut bout = Bout {
        names: ["Аня", "b 2"].map(String::from),
        length,
        games: Vec::new(),
    };
    for &choice in choices {
        let (is_over, stakes) = (bout.winner().is_some(), bout.next_stakes());
        let roll = Dice::nth(choice).larger_first();
        let Some(game) = bout
            .games
            .last_mut()
            .filter(|game| game.state().actor().is_some())
        else {
            let start = nardy::State::new(nardy::Position::start(), choice % 2);
            let mut game = Game::new(stakes, start).unwrap();
            roll_and_play(&mut game, roll, choice);
            bout.games.extend((!is_over).then_some(game));
            continue;
        };
        match game.state().phase {
            Phase::Doubled { .. } => game
                .apply(if choice % 4 == 0 {
                    Action::Drop
                } else {
                    Action::Take
                })
                .unwrap(),
            _ if choice % 41 == 0 && game.may_double(&game.state()) => {
                game.apply(Action::Double).unwrap()
            }
            _ => roll_and_play(game, roll, choice),
        }
    }
    bout
}

fn roll_and_play(game: &mut Game, roll: Dice, choice: usize) {
    let mut results = Vec::new();
    game.state().position.results(roll, &mut results);
    game.apply(Action::Roll(roll)).unwrap();
    game.apply(Action::Move(results[choice / 36 % results.len()]))
        .unwrap();
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 60, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_saved_match_is_read_back(length in 0..8u32, choices in prop::collection::vec(0..1_000_000usize, 1..400)) {
        let bout = random_bout(length, &choices);
        prop_assert_eq!(read(&bout.to_mat()), bout.clone());
        prop_assert_eq!(read(&bout.to_mat().replace(" 25/", " bar/").replace("/0", "/off")), bout);
    }

    #[test]
    fn a_mangled_file_is_read_or_refused_with_a_line_of_its_own(cuts in prop::collection::vec((0..400usize, "[0-9a-z/:;()\\[\\] \nё]{0,3}"), 1..4)) {
        for clean in [MAT, SGF] {
            let mut signs: Vec<String> = clean.chars().map(String::from).collect();
            for (place, text) in &cuts {
                let place = place % signs.len();
                signs[place] = text.clone();
            }
            let text = signs.concat();
            prop_assert!(Bout::read(&text).map_or_else(|bad| bad.line <= text.lines().count(), |bout| !bout.games.is_empty()));
        }
    }
}
