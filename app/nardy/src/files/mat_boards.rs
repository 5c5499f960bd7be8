//! The two ways in which a `.mat` file gives a whole board.

use super::replay::turn_of;
use crate::{BAR, Position, State, position::Checkers, position_text::read_xgid_board};

// The places of the fields in Snowie's text of a position.
const FIRST_NAME: usize = 5;
const SECOND_NAME: usize = 6;
const CUBE: usize = 10;
const CUBE_OWNER: usize = 11;
/// The second-named side's bar. The first-named side's points from 1 to 24 follow, and then its
/// bar.
const BOARD: usize = 12;

/// What follows eXtreme Gammon's `; Set Pos=`: an XGID's board with the first player in capitals,
/// a slash, and the cube as a power of two, which is negative if the first player owns it.
pub(super) fn read_set_position(text: &str) -> Option<State> {
    let (board, cube) = text.trim().split_once('/').unwrap_or((text.trim(), "0"));
    let [first, second] = read_xgid_board(board).ok()?;
    let power: i32 = cube.parse().ok()?;
    let owner = match power {
        ..0 => Some(0),
        0 => None,
        1.. => Some(1),
    };
    Some(State {
        cube: 2_u32.checked_pow(power.unsigned_abs())?,
        owner,
        ..State::new(Position::new(first, second).ok()?, 0)
    })
}

/// What follows `Illegal play`, in lower case: the board after `player`'s play, as Snowie writes
/// positions. The result has the other side on roll.
pub(super) fn read_snowie_position(text: &str, player: usize, name: &str) -> Option<State> {
    let fields: Vec<&str> = text.split(';').map(str::trim).collect();
    let number = |index: usize| -> Option<i32> { fields.get(index)?.parse().ok() };

    let bar = usize::from(BAR);
    let mut first_named = Checkers::default();
    let mut second_named = Checkers::default();
    for point in 0..=bar {
        let signed_count = number(BOARD + point)?;
        let count = u8::try_from(signed_count.unsigned_abs()).ok()?;
        if point == bar || (point > 0 && signed_count > 0) {
            first_named[point] = count;
        } else {
            second_named[bar - point] = count;
        }
    }

    // Writers name the side that rolls next first, unless the names say otherwise.
    let name = name.to_lowercase();
    let is_player_first = fields[FIRST_NAME] == name && fields[SECOND_NAME] != name;
    let first = if is_player_first { player } else { 1 - player };
    let owner = match number(CUBE_OWNER)? {
        ..0 => Some(1 - first),
        0 => None,
        1.. => Some(first),
    };
    let state = State {
        cube: number(CUBE)?.unsigned_abs(),
        owner,
        ..State::new(Position::new(first_named, second_named).ok()?, first)
    };
    Some(turn_of(1 - player, state))
}
