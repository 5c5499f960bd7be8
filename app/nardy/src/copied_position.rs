//! Finds the position in a text that was typed, or copied from another program.

use std::str::FromStr;

use base64::{Engine, engine::general_purpose::STANDARD_NO_PAD};

use crate::{
    BadPosition, Position,
    position_text::{read_point_lists, read_xgid_board},
};

const POSITION_ID_LENGTH: usize = 14;
const MATCH_ID_BYTES: usize = 9;
/// In a Match ID's first byte; set if the player at the bottom is on roll.
const BOTTOM_ON_ROLL: u8 = 1 << 6;

/// A position in any notation, with or without the labels and the drawing of the board that
/// GNU Backgammon and eXtreme Gammon copy along with it.
/// ```
/// # use nardy::{CopiedPosition, Position};
/// let copied: CopiedPosition = "GNUbg ID: 4HPwATDgc/ABMA:MAEAAAAAAAAA".parse()?;
/// assert_eq!(copied.position, Position::start());
/// assert_eq!(copied.is_top_on_roll, Some(true));
/// # Ok::<(), nardy::BadPosition>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CopiedPosition {
    pub position: Position,
    /// Whether the side on roll sat at the top of that program's board; `None` if the text does
    /// not say.
    pub is_top_on_roll: Option<bool>,
}

impl CopiedPosition {
    fn without_turn(position: Position) -> Self {
        Self {
            position,
            is_top_on_roll: None,
        }
    }
}

impl FromStr for CopiedPosition {
    type Err = BadPosition;

    fn from_str(text: &str) -> Result<Self, BadPosition> {
        if text.trim() == "start" {
            return Ok(Self::without_turn(Position::start()));
        }
        let words: Vec<&str> = text
            .split(|sign: char| sign.is_whitespace() || matches!(sign, ':' | '='))
            .filter(|word| !word.is_empty())
            .collect();
        if let Some(fields) = xgid_fields(&words) {
            return read_xgid(fields);
        }
        if let Some(id) = labelled_position_id(&words) {
            let turn = words.iter().find_map(|word| turn_in_match_id(word));
            return read_gnubg_id(id, turn);
        }
        if let Some((ours, theirs)) = text.split_once('|') {
            return read_point_lists(ours, theirs).map(Self::without_turn);
        }
        match words[..] {
            [id] => read_gnubg_id(id, None),
            [id, match_id] => {
                let turn = turn_in_match_id(match_id).ok_or(BadPosition::NotAnId)?;
                read_gnubg_id(id, Some(turn))
            }
            _ => Err(BadPosition::NotAnId),
        }
    }
}

/// The words from an XGID's board on.
fn xgid_fields<'a>(words: &'a [&'a str]) -> Option<&'a [&'a str]> {
    let is_label = |word: &&str| word.eq_ignore_ascii_case("xgid");
    if let Some(label) = words.iter().position(is_label) {
        return Some(&words[label + 1..]);
    }
    // A board that has lost a letter is still told by its empty points.
    let first = words.first()?;
    let is_board = first.contains("--") && first.bytes().all(is_board_sign);
    if is_board || read_xgid_board(first).is_ok() {
        Some(words)
    } else {
        None
    }
}

fn is_board_sign(sign: u8) -> bool {
    sign == b'-' || sign.is_ascii_alphabetic()
}

/// Reads the board and the side on roll, which are the first and the fourth field.
fn read_xgid(fields: &[&str]) -> Result<CopiedPosition, BadPosition> {
    let board = fields.first().ok_or(BadPosition::XgidBoard)?;
    let [bottom, top] = read_xgid_board(board)?;
    match fields.get(3).copied() {
        Some("1") => Ok(CopiedPosition {
            position: Position::new(bottom, top)?,
            is_top_on_roll: Some(false),
        }),
        Some("-1") => Ok(CopiedPosition {
            position: Position::new(top, bottom)?,
            is_top_on_roll: Some(true),
        }),
        _ => Err(BadPosition::XgidTurn),
    }
}

/// The first word of the right length after a label such as `Position ID` or `GNUbg ID`.
fn labelled_position_id<'a>(words: &[&'a str]) -> Option<&'a str> {
    let is_label =
        |word: &&str| word.eq_ignore_ascii_case("id") || word.eq_ignore_ascii_case("gnubgid");
    let label = words.iter().position(is_label)?;
    words[label..]
        .iter()
        .copied()
        .find(|word| word.len() == POSITION_ID_LENGTH && word.is_ascii())
}

fn read_gnubg_id(id: &str, is_top_on_roll: Option<bool>) -> Result<CopiedPosition, BadPosition> {
    Ok(CopiedPosition {
        position: Position::from_id(id)?,
        is_top_on_roll,
    })
}

/// Whether the top player is on roll; `None` if the word is no Match ID.
fn turn_in_match_id(word: &str) -> Option<bool> {
    let mut bytes = [0; 16];
    if STANDARD_NO_PAD.decode_slice(word, &mut bytes) != Ok(MATCH_ID_BYTES) {
        return None;
    }
    Some(bytes[0] & BOTTOM_ON_ROLL == 0)
}
