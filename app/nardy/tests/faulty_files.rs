//! Match files as other programs and people write them.

use nardy::{
    Action, Bout, Dice, Flaw, Game, Phase, Position, Remedy, Side, Stakes, State, Transcript,
};

/// Lines 1 to 3.
const HEADING: &str = " 7 point match\n Game 1\n Vera : 0                       Gleb Drops : 0\n";
const OPENING: Row = (1, "31: 8/5 6/5", "42: 8/4 6/4");
const SECOND_GAME: &str =
    " Game 2\n Vera : 1                       Gleb Drops : 0\n  1) 61: 13/7 8/7\n";
const SGF_OPENING: &str = "(;GM[6]MI[length:7]RE[W+1R];W[31hefe];B[42qusu]";

/// Its number and its two cells.
type Row = (u32, &'static str, &'static str);

fn rows(rows: &[Row]) -> String {
    let mut text = String::new();
    for (number, left, right) in rows {
        text += &format!("{number:3}) {left:27} {right}\n");
    }
    text
}

/// The first row is line 4.
fn mat(game: &[Row]) -> String {
    format!("{HEADING}{}", rows(game))
}

fn read(text: &str) -> Transcript {
    Transcript::read(text).unwrap_or_else(|cause| panic!("{cause} in\n{text}"))
}

/// Of each game, how many rolls were played, if only by standing still.
fn turns(transcript: &Transcript) -> Vec<usize> {
    let mut counts = Vec::new();
    for game in &transcript.games {
        let history = game.parts.iter().flat_map(|part| part.history());
        let moves = history.filter(|(_, action)| matches!(action, Action::Move(_)));
        counts.push(moves.count());
    }
    counts
}

/// Also checks that the strict reader refuses the file for the same fault.
#[track_caller]
fn read_with_warning(text: &str, line: usize, flaw: Flaw, remedy: Remedy) -> Transcript {
    let transcript = read(text);
    let [warning] = transcript.warnings[..] else {
        panic!("{:?} in\n{text}", transcript.warnings);
    };
    assert_eq!(warning.fault.line, line);
    assert_eq!(warning.fault.flaw, flaw);
    assert_eq!(warning.remedy, remedy);
    assert_eq!(Bout::read(text), Err(warning.fault));
    transcript
}

fn last_state(transcript: Transcript) -> State {
    transcript.into_bout().games.last().unwrap().state()
}

fn score(text: &str) -> [u32; 2] {
    let bout = Bout::read(text).unwrap_or_else(|cause| panic!("{cause} in\n{text}"));
    bout.score()
}

#[test]
fn a_resignation_is_read_however_it_is_worded() {
    let endings: [&[Row]; 6] = [
        &[(2, "", "Resigned Game"), (3, "", "Wins 1 point")],
        &[(2, "Resign normal", "Wins 1 point")],
        &[(2, "Resigns", "Accepts"), (3, "", "Wins 1 point")],
        &[(2, "00: ????", "Wins 1 point")],
        &[(2, "65: ???", "Wins 1 point")],
        &[(2, "Losses 1 point", "")],
    ];
    for ending in endings {
        let text = mat(&[OPENING]) + &rows(ending);
        assert_eq!(score(&text), [0, 1], "{text}");
    }
    let in_prose = mat(&[OPENING]) + "Gleb has resigned\n      Wins 1 point\n";
    assert_eq!(score(&in_prose), [1, 0]);
    assert_eq!(
        score(&format!("{SGF_OPENING};B[resign:1];W[accept])")),
        [1, 0]
    );
}

#[test]
fn a_game_goes_on_after_a_rejected_resignation() {
    let text = mat(&[OPENING, (2, "Resigns", "Rejects"), (3, "61: 13/7 8/7", "")]);
    assert_eq!(turns(&read(&text)), [3]);
}

#[test]
fn unknown_words_in_the_right_column_do_not_spoil_the_play_on_their_left() {
    for remark in ["Lost on time", "Время вышло", "????"] {
        let text = mat(&[OPENING, (2, "61: 13/7 8/7", remark)]);
        let transcript = read_with_warning(&text, 5, Flaw::Unreadable, Remedy::GameCutShort);
        assert_eq!(turns(&transcript), [3], "{remark}");
    }
}

#[test]
fn an_sgf_file_may_call_a_beaver_by_its_name() {
    let text = format!("{SGF_OPENING};W[double];B[beaver];W[take];W[61mghg])");
    assert_eq!(last_state(read(&text)).cube, 4);
}

#[test]
fn a_result_may_repeat_the_number_of_the_row_before() {
    let text = mat(&[OPENING, (1, "Losses 2 point", "Wins 2 point")]);
    assert_eq!(score(&text), [0, 2]);
}

#[test]
fn a_result_is_at_most_a_backgammon() {
    let doubled = (2, "Doubles => 2", "Takes");
    let text = mat(&[OPENING, doubled, (3, "Wins 4016 point", "")]);
    assert_eq!(score(&text), [6, 0]);
}

#[test]
fn any_number_of_beavers_may_go_unanswered() {
    let text = mat(&[
        OPENING,
        (2, "Doubles => 2", "Beavers => 4"),
        (3, "Beavers => 8", ""),
        (4, "61: 13/7 8/7", ""),
    ]);
    let state = Bout::read(&text).unwrap().games[0].state();
    assert_eq!(state.cube, 8);
    assert_eq!(state.owner, Some(1));
}

#[test]
fn a_game_starts_from_a_set_position_and_its_cube() {
    let setup = "; Set Pos=-A-------------------b----/-1\n";
    let text = format!("{HEADING}{setup}{}", rows(&[(1, "21: 1/0 0/0", "")]));
    assert_eq!(score(&text), [2, 0]);
}

#[test]
fn a_board_set_in_mid_game_begins_a_new_part() {
    let text = format!("{SGF_OPENING}\n;AE[a:y]AW[f][f]AB[s][s];W[21fdfe])");
    let transcript = read_with_warning(&text, 2, Flaw::OutOfTurn, Remedy::PositionSet);
    assert_eq!(turns(&transcript), [3]);
    assert_eq!(last_state(transcript).seen_by(0).pips(Side::Us), 9);
}

#[test]
fn an_illegal_play_stands_with_its_hit_and_the_game_goes_on() {
    let text = mat(&[
        (1, "21: 13/11 6/5", "62: 24/20*"),
        (2, "43: 25/21 13/10", ""),
    ]);
    let transcript = read_with_warning(&text, 4, Flaw::IllegalPlay, Remedy::PlayStands);
    assert_eq!(turns(&transcript), [2]);
    assert_eq!(last_state(transcript).seen_by(1).at(Side::Us, 20), 1);
}

#[test]
fn the_board_after_an_illegal_play_is_read_whichever_side_is_named_first() {
    // Vera has three checkers on her 6-point, and Gleb two on his 5-point.
    let plays = [
        "65: Illegal play (7;0;1;0;0;Gleb Drops;Vera;0;0;0;1;0;0;\
         0;0;0;0;2;0;0;0;0;0;0;0;0;0;0;0;0;0;-3;0;0;0;0;0;0;2;1;)",
        "65: Illegal play (7;0;1;0;0;Vera;Gleb Drops;0;0;0;1;0;0;\
         0;0;0;0;0;3;0;0;0;0;0;0;0;0;0;0;0;0;0;-2;0;0;0;0;0;2;1;)",
    ];
    for play in plays {
        let text = mat(&[OPENING, (2, play, "21: 5/3 5/4")]);
        let transcript = read_with_warning(&text, 5, Flaw::IllegalPlay, Remedy::PlayStands);
        assert_eq!(
            Ok(last_state(transcript).position),
            "6:3 | 4:1 3:1".parse::<Position>()
        );
    }
}

#[test]
fn a_play_that_cannot_be_known_costs_only_the_rest_of_its_game() {
    let faults = [
        ((2, "65: ???", "61: 13/7 8/7"), Flaw::NoPlay),
        ((2, "65: 22/11", "61: 13/7 8/7"), Flaw::IllegalPlay),
        ((2, "65: Illegal play", "61: 13/7 8/7"), Flaw::IllegalPlay),
        ((2, "75: 24/12", "61: 13/7 8/7"), Flaw::Unreadable),
        ((3, "65: 24/13", "61: 13/7 8/7"), Flaw::OutOfTurn),
        ((2, "", "61: 13/7 8/7"), Flaw::OutOfTurn),
    ];
    for (row, flaw) in faults {
        let text = mat(&[OPENING, row]) + SECOND_GAME;
        let transcript = read_with_warning(&text, 5, flaw, Remedy::GameCutShort);
        assert_eq!(turns(&transcript), [2, 1], "{text}");
    }
}

#[test]
fn a_game_keeps_its_number_after_one_that_is_lost() {
    let text = mat(&[(1, "coffee", "")]) + SECOND_GAME;
    assert_eq!(read(&text).games[0].number, 2);
}

#[test]
fn a_forced_play_that_is_not_written_is_made() {
    let setup = "; Set Pos=------C------------d------/0\n";
    let game = rows(&[(1, "65:", "21: 6/4 6/5")]);
    let text = format!("{HEADING}{setup}{game}");
    let transcript = read_with_warning(&text, 5, Flaw::NoPlay, Remedy::OnlyPlayMade);
    assert_eq!(last_state(transcript).position.pips(Side::Us), 7);
}

#[test]
fn a_side_that_is_shut_out_may_have_no_rolls_written() {
    let setup = "; Set Pos=aBBBBBB------B------------/0\n";
    let game = rows(&[(1, "", "65:"), (2, "21: 13/10", ""), (3, "21: 13/10", "")]);
    let text = format!("{HEADING}{setup}{game}");
    let transcript = read_with_warning(&text, 7, Flaw::OutOfTurn, Remedy::GameGoesOn);
    assert_eq!(last_state(transcript).seen_by(0).at(Side::Us, 10), 2);
}

#[test]
fn a_row_written_twice_and_a_remark_between_rows_are_skipped() {
    let next = rows(&[(2, "61: 13/7 8/7", "")]);
    let faults = [
        (rows(&[OPENING]), Flaw::OutOfTurn),
        ("A break for tea\n".to_owned(), Flaw::Unreadable),
    ];
    for (line, flaw) in faults {
        let text = mat(&[OPENING]) + &line + &next;
        let transcript = read_with_warning(&text, 5, flaw, Remedy::LineSkipped);
        assert_eq!(turns(&transcript), [3]);
    }
}

#[test]
fn a_file_that_breaks_off_keeps_what_came_before() {
    let text = format!("{SGF_OPENING};W[61m");
    let transcript = read_with_warning(&text, 1, Flaw::Unreadable, Remedy::GameCutShort);
    assert_eq!(turns(&transcript), [2]);
}

fn bout_of(game: Game) -> Bout {
    Bout {
        names: ["Vera", "Gleb"].map(String::from),
        length: 0,
        games: vec![game],
    }
}

#[test]
fn a_game_resigned_before_its_first_play_is_read_back() {
    let unrolled = Game::new(Stakes::default(), State::new(Position::start(), 0)).unwrap();
    let rolled_by_first = Game::opened(Stakes::default(), Dice::new(3, 1).unwrap()).unwrap();
    let mut rolled_by_second =
        Game::new(Stakes::default(), State::new(Position::start(), 1)).unwrap();
    let roll = Action::Roll(Dice::new(3, 1).unwrap());
    rolled_by_second.apply(roll).unwrap();
    for game in [unrolled, rolled_by_first, rolled_by_second] {
        for loser in [0, 1] {
            let mut resigned = game.clone();
            resigned.apply(Action::Resign { loser, points: 3 }).unwrap();
            let bout = bout_of(resigned);
            assert_eq!(Bout::read(&bout.to_mat()), Ok(bout));
        }
    }
}

#[test]
fn a_drop_in_the_left_column_is_written_on_one_line_with_its_result() {
    let text = mat(&[(1, "31: 8/5 6/5", "Doubles => 2"), (2, "Drops", "")]);
    let bout = Bout::read(&text).unwrap();
    assert!(matches!(bout.games[0].state().phase, Phase::Over { .. }));
    let saved = bout.to_mat();
    assert_eq!(
        saved.lines().last(),
        Some("  2)  Drops                       Wins 1 point")
    );
}
