//! Position ID, XGID and lists of points.

use std::str::FromStr;

use base64::{Engine, engine::general_purpose::STANDARD_NO_PAD};

use crate::{BAR, BadPosition, CopiedPosition, Position, Side, position::Checkers};

const ID_BYTES: usize = 10;
const XGID_PREFIX: &str = "XGID=";
/// An XGID's board has a letter for their bar, for our points from 1 to 24, and then for our bar.
const XGID_OUR_BAR: usize = BAR as usize;

impl Position {
    /// The GNU Backgammon Position ID: for the side not on roll and then for ours, point by point
    /// up to the bar, a 1 for each checker and a closing 0.
    /// ```
    /// assert_eq!(nardy::Position::start().id(), "4HPwATDgc/ABMA");
    /// ```
    pub fn id(&self) -> String {
        let mut bits: u128 = 0;
        let mut length: u8 = 0;
        for side in [Side::Them, Side::Us] {
            for &count in &self.checkers(side)[1..] {
                let ones: u128 = (1 << count) - 1;
                bits |= ones << length;
                length += count + 1;
            }
        }
        STANDARD_NO_PAD.encode(&bits.to_le_bytes()[..ID_BYTES])
    }

    pub fn from_id(id: &str) -> Result<Self, BadPosition> {
        let mut bytes = [0; 16];
        if STANDARD_NO_PAD.decode_slice(id, &mut bytes) != Ok(ID_BYTES) {
            return Err(BadPosition::NotAnId);
        }
        let mut bits = u128::from_le_bytes(bytes);
        let theirs = take_side_from_id(&mut bits);
        let ours = take_side_from_id(&mut bits);
        let position = Self::new(ours, theirs)?;
        if bits != 0 {
            return Err(BadPosition::StrayBits);
        }
        Ok(position)
    }

    /// The XGID of a money game with a centred cube and the dice not yet thrown.
    pub fn xgid(&self) -> String {
        let board: String = (0..=XGID_OUR_BAR)
            .map(|index| self.xgid_letter(index))
            .collect();
        format!("{XGID_PREFIX}{board}:0:0:1:00:0:0:0:0:10")
    }

    fn xgid_letter(&self, index: usize) -> char {
        let ours = self.checkers(Side::Us)[index];
        let theirs = self.checkers(Side::Them)[XGID_OUR_BAR - index];
        if ours > 0 && index > 0 {
            char::from(b'A' + ours - 1)
        } else if theirs > 0 && index < XGID_OUR_BAR {
            char::from(b'a' + theirs - 1)
        } else {
            '-'
        }
    }
}

/// Reads one side from the lowest bits, and shifts them out.
fn take_side_from_id(bits: &mut u128) -> Checkers {
    let mut checkers = Checkers::default();
    for count in &mut checkers[1..] {
        *count = bits.trailing_ones() as u8;
        *bits >>= *count + 1;
    }
    checkers
}

/// An XGID's first field: the side in capitals, and then the other.
pub(crate) fn read_xgid_board(board: &str) -> Result<[Checkers; 2], BadPosition> {
    if board.len() != XGID_OUR_BAR + 1 {
        return Err(BadPosition::XgidBoard);
    }
    let mut upper_case = Checkers::default();
    let mut lower_case = Checkers::default();
    for (index, letter) in board.bytes().enumerate() {
        match letter {
            b'-' => {}
            b'A'..=b'O' if index > 0 => upper_case[index] = letter - b'A' + 1,
            b'a'..=b'o' if index < XGID_OUR_BAR => {
                lower_case[XGID_OUR_BAR - index] = letter - b'a' + 1;
            }
            _ => return Err(BadPosition::XgidBoard),
        }
    }
    Ok([upper_case, lower_case])
}

/// Reads both sides as in `13:2 6:4 | 24:2 8:3`.
pub(crate) fn read_point_lists(ours: &str, theirs: &str) -> Result<Position, BadPosition> {
    let ours = read_point_list(ours).ok_or(BadPosition::PointList)?;
    let theirs = read_point_list(theirs).ok_or(BadPosition::PointList)?;
    Position::new(ours, theirs)
}

/// Reads one side as in `13:2 6:4`.
fn read_point_list(list: &str) -> Option<Checkers> {
    let mut checkers = Checkers::default();
    for stack in list.split_whitespace() {
        let (point, count) = stack.split_once(':')?;
        let point: usize = point.parse().ok()?;
        let is_a_point = (1..checkers.len()).contains(&point);
        if !is_a_point || checkers[point] > 0 {
            return None;
        }
        checkers[point] = count.parse().ok()?;
    }
    Some(checkers)
}

impl From<Position> for String {
    fn from(position: Position) -> Self {
        position.id()
    }
}

impl TryFrom<String> for Position {
    type Error = BadPosition;

    fn try_from(id: String) -> Result<Self, BadPosition> {
        Self::from_id(&id)
    }
}

/// Reads `start`, a Position ID, an XGID, or both sides as in `13:2 6:4 | 24:2 8:3`; see
/// [`CopiedPosition`].
impl FromStr for Position {
    type Err = BadPosition;

    fn from_str(text: &str) -> Result<Self, BadPosition> {
        let copied: CopiedPosition = text.parse()?;
        Ok(copied.position)
    }
}
