//! The rule book, notation and shots.

use nardy::{BAR, BadPlay, BadPosition, Dice, OFF, PointNames, Position, Refusal, Side, Turn};

fn position(text: &str) -> Position {
    text.parse().unwrap()
}

fn dice(text: &str) -> Dice {
    text.parse().unwrap()
}

/// Every legal play, as it is written.
fn plays(board: &str, roll: &str) -> Vec<String> {
    let mut plays: Vec<_> = position(board)
        .plays(dice(roll))
        .iter()
        .map(|play| PointNames::STANDARD.write(&play.steps))
        .collect();
    plays.sort();
    plays
}

/// Why a step is refused; it must also leave the turn as it was.
fn refusal(board: &str, roll: &str, from: u8, to: u8) -> Refusal {
    let mut turn = Turn::new(position(board), dice(roll));
    let before = turn.clone();
    let refusal = turn.advance(from, to).unwrap_err();
    assert_eq!(turn, before);
    refusal
}

#[test]
fn a_double_moves_four_times() {
    assert_eq!(plays("20:1 | 1:1", "33"), ["20/8"]);
}

#[test]
fn a_blocked_point_stops_a_double_halfway() {
    assert_eq!(plays("20:1 | 14:2", "33"), ["20/14"]);
}

#[test]
fn both_dice_are_played_when_some_order_allows_it() {
    // 10/9 would leave no six.
    let board = "20:1 10:1 | 11:2 21:2 22:2";
    assert_eq!(plays(board, "61"), ["20/13"]);
    assert_eq!(refusal(board, "61", 10, 9), Refusal::WastesDie);
}

#[test]
fn the_larger_die_is_played_when_only_one_fits() {
    let board = "20:1 | 14:2";
    assert_eq!(plays(board, "63"), ["20/14"]);
    assert_eq!(refusal(board, "63", 20, 17), Refusal::LargerDie);
}

#[test]
fn the_smaller_die_is_played_when_the_larger_never_fits() {
    assert_eq!(plays("20:1 | 11:2 14:2", "63"), ["20/17"]);
}

#[test]
fn the_bar_comes_first_and_the_other_die_is_still_played() {
    assert_eq!(plays("25:1 13:1 | 6:2", "62"), ["bar/17", "bar/23 13/7"]);
    assert_eq!(refusal("25:1 13:1 | 6:2", "62", 13, 7), Refusal::BarFirst);
    assert_eq!(
        refusal("25:1 13:1 | 6:2", "62", BAR, 19),
        Refusal::Blocked(19)
    );
}

#[test]
fn a_closed_board_leaves_no_play() {
    let board = "25:1 13:1 | 1:2 2:2 3:2 4:2 5:2 6:2";
    assert!(plays(board, "65").is_empty());
    assert!(Turn::new(position(board), dice("65")).is_over());
    assert_eq!(position(board).entering().count(), 0);
}

#[test]
fn a_hit_sends_the_blot_to_the_bar() {
    let play = position("13:1 | 15:1 1:1")
        .read_play(dice("31"), "13/10*/9")
        .unwrap();
    assert_eq!(play.result, position("9:1 | 25:1 1:1"));
}

#[test]
fn an_oversized_die_bears_off_only_the_rearmost_checker() {
    assert_eq!(plays("4:1 2:2 | 1:1", "65"), ["4/off 2/off"]);
    assert_eq!(refusal("4:3 2:2 | 1:1", "65", 2, OFF), Refusal::NotRearmost);
}

#[test]
fn bearing_off_waits_for_the_last_checker_to_come_home() {
    assert_eq!(refusal("9:1 2:2 | 1:1", "21", 2, OFF), Refusal::NotAllHome);
    assert!(plays("7:1 2:2 | 1:1", "21").contains(&"7/6 2/off".into()));
}

#[test]
fn a_jump_names_what_is_in_its_way() {
    assert_eq!(
        refusal("20:1 10:1 | 7:2 8:2", "32", 20, 15),
        Refusal::Blocked(17)
    );
    assert_eq!(refusal("start", "31", 13, 7), Refusal::NoSuchDie);
    assert_eq!(refusal("start", "31", 6, 7), Refusal::Backwards);
}

#[test]
fn a_win_is_single_gammon_or_backgammon() {
    let points = |board| position(board).points_won();
    assert_eq!(points("| 6:14"), Some(1));
    assert_eq!(points("| 18:1 6:14"), Some(2));
    assert_eq!(points("| 19:1 6:14"), Some(3));
    assert_eq!(points("| 25:1 6:14"), Some(3));
    assert_eq!(points("1:1 | 6:15"), None);
}

#[test]
fn a_written_jump_hits_only_when_it_has_to() {
    let hits = |board, text| {
        position(board)
            .read_play(dice("64"), text)
            .map(|play| play.result.at(Side::Them, BAR))
    };
    assert_eq!(hits("24:1 | 7:1", "24/14"), Ok(0));
    assert_eq!(hits("24:1 | 7:1", "24-18-14"), Ok(1));
    assert_eq!(hits("24:1 | 7:1 5:2", "24/14"), Ok(1));
    assert_eq!(hits("24:1 | 7:1 5:1", "24/14"), Err(BadPlay::Ambiguous));
}

#[test]
fn a_bad_play_names_its_cause() {
    let read = |text| Position::start().read_play(dice("31"), text).unwrap_err();
    assert_eq!(read("8/5"), BadPlay::Unfinished);
    assert_eq!(read("17/20 19/20"), BadPlay::Backwards);
    assert_eq!(read("13/12 8/5"), BadPlay::Illegal);
    for text in ["", "8/", "8 5", "26/23", "8/5(9)", "да"] {
        assert_eq!(read(text), BadPlay::Unreadable, "{text}");
    }
}

#[test]
fn an_xgid_is_seen_by_the_side_on_roll() {
    let xgid = |turn| {
        position(&format!(
            "XGID=a-B----------------------A:0:0:{turn}:00:0:0:0:0:10"
        ))
    };
    assert_eq!(xgid(1), position("25:1 2:2 | 25:1"));
    assert_eq!(xgid(-1), xgid(1).flipped());
}

#[test]
fn the_start_has_its_known_xgid() {
    assert_eq!(
        Position::start().xgid(),
        "XGID=-b----E-C---eE---c-e----B-:0:0:1:00:0:0:0:0:10"
    );
}

#[test]
fn a_bad_position_names_its_cause() {
    let cause = |text: &str| text.parse::<Position>().unwrap_err();
    assert_eq!(cause("6:16 | 6:1"), BadPosition::TooManyCheckers);
    assert_eq!(cause("6:200 5:200 | 6:1"), BadPosition::TooManyCheckers);
    assert_eq!(cause("/////////////w"), BadPosition::TooManyCheckers);
    assert_eq!(cause("6:1 | 19:1"), BadPosition::SharedPoint(6));
    assert_eq!(cause("AAAAAAAAAAAAAA"), BadPosition::Empty);
    assert_eq!(cause("IAAAPAAAAAAAAQ"), BadPosition::StrayBits);
    assert_eq!(cause("4HPwATDgc/ABM"), BadPosition::NotAnId);
    assert_eq!(cause("XGID=-b:0:0:1"), BadPosition::XgidBoard);
    assert_eq!(
        cause("XGID=-b----E-C---eE---c-e----B-:0:0:2"),
        BadPosition::XgidTurn
    );
    assert_eq!(cause("6:1 6:2 | 1:1"), BadPosition::PointList);
}

#[test]
fn indirect_shots_on_an_open_board_have_their_known_counts() {
    let shots = |distance| Position::open_shot(distance).unwrap().shots().count();
    assert_eq!(
        [7, 8, 9, 10, 11, 12, 13, 15, 16, 18, 20, 24].map(shots),
        [6, 6, 5, 3, 2, 3, 0, 1, 1, 1, 1, 1]
    );
}

#[test]
fn blocks_take_the_combinations_away() {
    assert_eq!(position("24:1 | 4:1 3:2 2:2").shots().count(), 11);
    assert_eq!(position("24:1 | 4:1 2:2").shots().count(), 13);
}

#[test]
fn a_shot_is_direct_when_one_die_does_it() {
    let board = position("24:1 22:1 | 7:1");
    let is_direct = |roll| board.shot(dice(roll)).map(|shot| shot.is_direct());
    assert_eq!(is_direct("61"), Some(true));
    assert_eq!(is_direct("42"), Some(true));
    assert_eq!(is_direct("51"), Some(false));
    assert_eq!(is_direct("22"), Some(false));
    assert_eq!(is_direct("55"), None);
}
