//! A throw of two dice.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

/// One of the 36 equally likely outcomes of two dice. The order of the faces is kept.
/// ```
/// # use nardy::Dice;
/// assert_eq!(Dice::all().map(|dice| u32::from(dice.pips())).sum::<u32>(), 294);
/// assert_eq!(Dice::distinct().count(), 21);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Dice {
    first: u8,
    second: u8,
}

#[derive(Debug, PartialEq, thiserror::Error)]
#[error("dice are two digits from 1 to 6, as in 31")]
pub struct BadDice;

impl Dice {
    pub fn new(first: u8, second: u8) -> Result<Self, BadDice> {
        if (1..=6).contains(&first) && (1..=6).contains(&second) {
            Ok(Self { first, second })
        } else {
            Err(BadDice)
        }
    }

    /// The outcome at `index` (modulo 36) in the order of [`Dice::all`].
    pub fn nth(index: usize) -> Self {
        Self {
            first: (index % 6) as u8 + 1,
            second: (index / 6 % 6) as u8 + 1,
        }
    }

    pub fn index(self) -> usize {
        usize::from(self.first - 1) + 6 * usize::from(self.second - 1)
    }

    /// The 6×6 grid row by row: the first die picks the column.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..36).map(Self::nth)
    }

    /// Each roll once, with the larger face first.
    pub fn distinct() -> impl Iterator<Item = Self> {
        Self::all().filter(|dice| dice.first >= dice.second)
    }

    pub fn faces(self) -> [u8; 2] {
        [self.first, self.second]
    }

    pub fn larger_first(self) -> Self {
        Self {
            first: self.first.max(self.second),
            second: self.first.min(self.second),
        }
    }

    pub fn is_double(self) -> bool {
        self.first == self.second
    }

    /// The chance of this roll in either order.
    pub fn chance(self) -> f32 {
        if self.is_double() {
            1.0 / 36.0
        } else {
            2.0 / 36.0
        }
    }

    pub fn sum(self) -> u8 {
        self.first + self.second
    }

    pub fn pips(self) -> u8 {
        if self.is_double() {
            2 * self.sum()
        } else {
            self.sum()
        }
    }

    /// The numbers to play, the larger first: four of them for a double.
    pub(crate) fn to_play(self) -> Vec<u8> {
        if self.is_double() {
            vec![self.first; 4]
        } else {
            self.larger_first().faces().to_vec()
        }
    }
}

impl FromStr for Dice {
    type Err = BadDice;

    fn from_str(text: &str) -> Result<Self, BadDice> {
        let face = |digit: char| digit.to_digit(10).map_or(0, |face| face as u8);
        // One more than the longest form, so that a longer text matches none.
        let signs: Vec<char> = text.trim().chars().take(4).collect();
        match signs[..] {
            [first, second] | [first, '-' | '–' | '—' | '−' | ':' | ' ', second] => {
                Self::new(face(first), face(second))
            }
            _ => Err(BadDice),
        }
    }
}

impl fmt::Display for Dice {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}-{}", self.first, self.second)
    }
}

impl From<Dice> for String {
    fn from(dice: Dice) -> Self {
        dice.to_string()
    }
}

impl TryFrom<String> for Dice {
    type Error = BadDice;

    fn try_from(text: String) -> Result<Self, BadDice> {
        text.parse()
    }
}
