//! The right answer, read from the way an author or a generator writes it.

use nardy::{BadPlay, Dice, Position};
use serde::{Deserialize, Serialize};

use super::{Fraction, Odds};

/// What sort of answer a task asks for.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Integer,
    /// Our pips less theirs, so «впереди» is a minus.
    Signed,
    Probability,
    Decimal,
    /// A decimal as an exam wants it: neither rounded nor a fraction.
    Exact,
    Odds,
    Move,
    Choice,
    /// Free text, which a teacher marks.
    Written,
}

/// The right answer to a task.
#[derive(Clone, Debug, PartialEq)]
pub enum Key {
    Number(Kind, Fraction),
    Exact {
        value: Fraction,
        /// As many as the key is written with.
        places: u32,
    },
    Odds(Odds),
    Move {
        position: Position,
        dice: Dice,
        result: Position,
    },
    Choice(String),
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum BadKey {
    #[error("the expected answer is a whole number such as 14 or -4")]
    Whole,
    #[error(
        "the expected answer is a whole number or a fraction such as 11/36; \
         a probability is from 0 to 1"
    )]
    Fraction,
    #[error("expected odds are written against first, as in 35:1")]
    Odds,
    #[error("an expected move is written POSITION DICE MOVE")]
    Move,
    #[error("the expected move is not legal: {0}")]
    Illegal(#[from] BadPlay),
}

impl Key {
    pub fn new(kind: Kind, expected: &str) -> Result<Self, BadKey> {
        let expected = expected.trim();
        match kind {
            Kind::Integer | Kind::Signed => match Fraction::read(expected) {
                Some(value) if value.is_whole() => Ok(Self::Number(kind, value)),
                _ => Err(BadKey::Whole),
            },
            Kind::Probability => match Fraction::read(expected) {
                Some(value) if value.is_probability() => Ok(Self::Number(kind, value)),
                _ => Err(BadKey::Fraction),
            },
            Kind::Decimal => {
                let value = Fraction::read(expected).ok_or(BadKey::Fraction)?;
                Ok(Self::Number(kind, value))
            }
            Kind::Exact => {
                let value = Fraction::read(expected).ok_or(BadKey::Fraction)?;
                let places = match expected.split_once(['.', ',']) {
                    Some((_, digits)) => digits.len() as u32,
                    None => value.places().unwrap_or_default(),
                };
                Ok(Self::Exact { value, places })
            }
            Kind::Odds => {
                let odds = Odds::read(expected).ok_or(BadKey::Odds)?;
                Ok(Self::Odds(odds))
            }
            Kind::Move => read_move(expected),
            Kind::Choice | Kind::Written => Ok(Self::Choice(expected.to_string())),
        }
    }

    /// Whether both keys stand for one answer, as 34:2 and 17:1 do.
    pub(crate) fn is_same(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Odds(odds), Self::Odds(other)) => odds.is_same_ratio(*other),
            (Self::Exact { value, .. }, Self::Exact { value: other, .. }) => value == other,
            _ => self == other,
        }
    }
}

/// `POSITION DICE MOVE`.
fn read_move(text: &str) -> Result<Key, BadKey> {
    let (position, rest) = text.split_once(' ').ok_or(BadKey::Move)?;
    let (dice, play) = rest.split_once(' ').ok_or(BadKey::Move)?;
    let position = position.parse::<Position>().map_err(|_| BadKey::Move)?;
    let dice = dice.parse::<Dice>().map_err(|_| BadKey::Move)?;
    let result = position.read_play(dice, play)?.result;
    Ok(Key::Move {
        position,
        dice,
        result,
    })
}
