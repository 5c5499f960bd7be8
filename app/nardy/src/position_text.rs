//! Position ID, XGID and lists of points.

use std::str::FromStr;

use base64::{Engine, engine::general_purpose::STANDARD_NO_PAD};

use crate::{BAR, BadPosition, Position, position::Checkers};

const ID_BYTES: usize = 10;

impl Position {
    /// The GNU Backgammon Position ID: for the side not on roll and then for ours, point by point up to
    /// the bar, a 1 for each checker and a closing 0.
    /// ```
    /// assert_eq!(nardy::Position::start().id(), "4HPwATDgc/ABMA");
    /// ```
    pub fn id(&self) -> String {
        let (mut bits, mut length) = (0u128, 0);
        for &count in self.sides.iter().rev().flat_map(|side| &side[1..]) {
            bits |= ((1 << count) - 1) << length;
            length += count + 1;
        }
        STANDARD_NO_PAD.encode(&bits.to_le_bytes()[..ID_BYTES])
    }

    pub fn from_id(id: &str) -> Result<Self, BadPosition> {
        let mut bytes = [0; 16];
        if STANDARD_NO_PAD.decode_slice(id, &mut bytes) != Ok(ID_BYTES) {
            return Err(BadPosition::NotAnId);
        }
        let mut bits = u128::from_le_bytes(bytes);
        let mut sides = [Checkers::default(); 2];
        for count in sides.iter_mut().rev().flat_map(|side| &mut side[1..]) {
            *count = bits.trailing_ones() as u8;
            bits >>= *count + 1;
        }
        let position = Self::new(sides)?;
        if bits == 0 {
            Ok(position)
        } else {
            Err(BadPosition::StrayBits)
        }
    }

    /// The XGID of a money game with a centred cube and the dice not yet thrown.
    pub fn xgid(&self) -> String {
        let [ours, theirs] = self.sides;
        let letter = |index: usize| match (ours[index], theirs[usize::from(BAR) - index]) {
            (count @ 1.., _) if index > 0 => char::from(b'A' + count - 1),
            (_, count @ 1..) if index < usize::from(BAR) => char::from(b'a' + count - 1),
            _ => '-',
        };
        format!(
            "XGID={}:0:0:1:00:0:0:0:0:10",
            (0..=usize::from(BAR)).map(letter).collect::<String>()
        )
    }

    fn from_xgid(xgid: &str) -> Result<Self, BadPosition> {
        let mut fields = xgid.split(':');
        let board = fields
            .next()
            .filter(|board| board.len() == 26)
            .ok_or(BadPosition::XgidBoard)?;
        let [mut upper, mut lower] = [Checkers::default(); 2];
        for (index, letter) in board.bytes().enumerate() {
            match letter {
                b'-' => {}
                b'A'..=b'O' if index > 0 => upper[index] = letter - b'A' + 1,
                b'a'..=b'o' if index < usize::from(BAR) => {
                    lower[usize::from(BAR) - index] = letter - b'a' + 1
                }
                _ => return Err(BadPosition::XgidBoard),
            }
        }
        match fields.nth(2) {
            Some("1") => Self::new([upper, lower]),
            Some("-1") => Self::new([lower, upper]),
            _ => Err(BadPosition::XgidTurn),
        }
    }
}

fn point_list(list: &str) -> Option<Checkers> {
    let mut checkers = Checkers::default();
    for stack in list.split_whitespace() {
        let (point, count) = stack.split_once(':')?;
        let slot = checkers.get_mut(point.parse().ok().filter(|&point: &usize| point > 0)?)?;
        if *slot > 0 {
            return None;
        }
        *slot = count.parse().ok()?;
    }
    Some(checkers)
}

/// Reads `start`, a Position ID, an XGID, or both sides as in `13:2 6:4 | 24:2 8:3`.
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

impl FromStr for Position {
    type Err = BadPosition;

    fn from_str(text: &str) -> Result<Self, BadPosition> {
        let text = text.trim();
        if text == "start" {
            Ok(Self::start())
        } else if text
            .get(..5)
            .is_some_and(|prefix| prefix.eq_ignore_ascii_case("XGID="))
        {
            Self::from_xgid(&text[5..])
        } else if let Some((ours, theirs)) = text.split_once('|') {
            Self::new(
                point_list(ours)
                    .zip(point_list(theirs))
                    .ok_or(BadPosition::PointList)?
                    .into(),
            )
        } else {
            Self::from_id(text)
        }
    }
}
