//! Reading and writing match files.

use nardy::{Action, BadFile, Bout, Dice, Flaw, Game, LARGEST_MATCH_FILE, Phase, Position, State};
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
fn a_match_has_its_players_length_and_score() {
    let bout = read(MAT);
    assert_eq!(bout.names, ["Аня К.", "Боря"]);
    assert_eq!(bout.length, 3);
    assert_eq!(bout.score(), [2, 0]);
}

#[test]
fn a_resignation_and_an_unfinished_game_are_read() {
    let games = read(MAT).games;
    assert_eq!(games.len(), 2);
    assert_eq!(
        games[0].state().phase,
        Phase::Over {
            winner: 0,
            points: 2
        }
    );
    assert_eq!(games[1].state().phase, Phase::ToRoll);
}

#[test]
fn the_crawford_game_is_told_by_the_score() {
    let games = read(MAT).games;
    assert!(!games[0].stakes().is_crawford);
    assert!(games[1].stakes().is_crawford);
}

#[test]
fn both_formats_give_the_same_match() {
    assert_eq!(read(SGF), read(MAT));
}

fn with_single_spaces(text: &str) -> String {
    let mut squeezed = String::new();
    for line in text.lines() {
        let words: Vec<&str> = line.split_whitespace().collect();
        squeezed += &words.join(" ");
        squeezed.push('\n');
    }
    squeezed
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
        with_single_spaces(MAT),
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
        if let Some(game) = bout.games.last_mut()
            && game.state().actor().is_some()
        {
            decide(game, choice);
        } else if bout.winner().is_none() {
            let start = State::new(Position::start(), choice % 2);
            let mut game = Game::new(bout.next_stakes(), start).unwrap();
            roll_and_play(&mut game, choice);
            bout.games.push(game);
        }
    }
    bout
}

fn decide(game: &mut Game, choice: usize) {
    let state = game.state();
    if matches!(state.phase, Phase::Doubled { .. }) {
        let answer = if choice.is_multiple_of(4) {
            Action::Drop
        } else {
            Action::Take
        };
        game.apply(answer).unwrap();
    } else if choice.is_multiple_of(41) && game.may_double(&state) {
        game.apply(Action::Double).unwrap();
    } else {
        roll_and_play(game, choice);
    }
}

fn roll_and_play(game: &mut Game, choice: usize) {
    let roll = Dice::nth(choice).larger_first();
    let mut results = Vec::new();
    game.state().position.results(roll, &mut results);
    let result = results[choice / 36 % results.len()];
    game.apply(Action::Roll(roll)).unwrap();
    game.apply(Action::Move(result)).unwrap();
}

/// Each edit is the place of a character and the text that replaces it.
fn mangled(clean: &str, edits: &[(usize, String)]) -> String {
    let mut signs: Vec<String> = clean.chars().map(String::from).collect();
    for (place, text) in edits {
        let place = place % signs.len();
        signs[place] = text.clone();
    }
    signs.concat()
}

fn config() -> ProptestConfig {
    ProptestConfig {
        cases: 60,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..Default::default()
    }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn a_saved_match_is_read_back(
        length in 0..8u32,
        choices in prop::collection::vec(0..1_000_000usize, 1..400),
    ) {
        let bout = random_bout(length, &choices);
        let saved = bout.to_mat();
        let with_words = saved.replace(" 25/", " bar/").replace("/0", "/off");
        prop_assert_eq!(read(&saved), bout.clone());
        prop_assert_eq!(read(&with_words), bout);
    }

    #[test]
    fn a_mangled_file_is_read_or_refused_with_a_line_of_its_own(
        edits in prop::collection::vec((0..400usize, "[0-9a-z/:;()\\[\\] \nё]{0,3}"), 1..4),
    ) {
        for clean in [MAT, SGF] {
            let text = mangled(clean, &edits);
            match Bout::read(&text) {
                Ok(bout) => prop_assert!(!bout.games.is_empty()),
                Err(bad) => prop_assert!(bad.line <= text.lines().count()),
            }
        }
    }
}
