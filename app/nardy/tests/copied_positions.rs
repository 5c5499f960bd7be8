//! Positions as other programs put them on the clipboard.

use nardy::{BadPosition, CopiedPosition, Position};

const BOARD: &str = "------B-------------c-----";
const BOTTOM_ON_ROLL: &str = "cAkAAAAAAAAA";
const TOP_ON_ROLL: &str = "MAEAAAAAAAAA";

fn race() -> Position {
    "6:2 | 5:3".parse().unwrap()
}

#[test]
fn a_position_is_read_with_or_without_its_labels() {
    let id = race().id();
    let copies = [
        format!("{id}:{BOTTOM_ON_ROLL}"),
        format!("{id} {BOTTOM_ON_ROLL}"),
        format!("Position ID: {id}"),
        format!("Position ID: {id} Match ID: {BOTTOM_ON_ROLL}"),
        format!("GNUbg ID: {id}:{BOTTOM_ON_ROLL}"),
        format!(
            " GNU Backgammon  Position ID: {id}\r\n Match ID   : {BOTTOM_ON_ROLL}\r\n | O  X |"
        ),
        format!("{BOARD}:0:0:1:00:0:0:0:5:10"),
        format!("XGID: {BOARD}:0:0:1:00:0:0:0:5:10"),
        format!("XGID={BOARD}:0:0:1:00:0:0:0:5:10\n\nX:Player 1   O:Player 2\n | O  X |"),
    ];
    for text in copies {
        assert_eq!(text.parse::<Position>(), Ok(race()), "{text}");
    }
}

#[test]
fn an_xgid_and_a_match_id_tell_who_is_on_roll() {
    let id = race().id();
    let turns = [
        (format!("{id}:{BOTTOM_ON_ROLL}"), Some(false)),
        (format!("{id}:{TOP_ON_ROLL}"), Some(true)),
        (format!("{BOARD}:0:0:-1:00:0:0:0:5:10"), Some(true)),
        (format!("Position ID: {id}"), None),
    ];
    for (text, turn) in turns {
        let copied: CopiedPosition = text.parse().unwrap();
        assert_eq!(copied.is_top_on_roll, turn, "{text}");
    }
}

#[test]
fn a_damaged_copy_is_refused() {
    let cause = |text: &str| text.parse::<Position>().unwrap_err();
    assert_eq!(cause("4HPwATDgc/ABMA 31"), BadPosition::NotAnId);
    assert_eq!(cause("Position ID: 4HPwATDgc/ABM"), BadPosition::NotAnId);
    assert_eq!(cause("---B---c--:0:0:1:00"), BadPosition::XgidBoard);
}
