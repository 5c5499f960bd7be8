use std::{fmt, str::FromStr};

/// One of the 36 equally likely outcomes of two dice. The order of the faces is kept.
/// ```
/// # use nardy::Dice;
/// assert_eq!(Dice::all().map(|dice| u32::from(dice.pips())).sum::<u32>(), 294);
/// assert_eq!(Dice::distinct().count(), 21);
/// ```
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize,
)]
#[serde(into = "String", try_from = "String")]
pub struct Dice(u8, u8);

#[derive(Debug, PartialEq, thiserror::Error)]
#[error("dice are two digits from 1 to 6, as in 31")]
pub struct BadDice;

impl Dice {
    pub fn new(first: u8, second: u8) -> Result<Self, BadDice> {
        let is_face = |face| (1..=6).contains(&face);
        if is_face(first) && is_face(second) {
            Ok(Self(first, second))
        } else {
            Err(BadDice)
        }
    }

    /// The outcome at `index` (modulo 36) in the order of [`Dice::all`].
    pub fn nth(index: usize) -> Self {
        Self((index % 6) as u8 + 1, (index / 6 % 6) as u8 + 1)
    }

    pub fn index(self) -> usize {
        usize::from(self.0 - 1) + 6 * usize::from(self.1 - 1)
    }

    /// The 6×6 grid row by row: the first die picks the column.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..36).map(Self::nth)
    }

    /// Each roll once, with the larger face first.
    pub fn distinct() -> impl Iterator<Item = Self> {
        Self::all().filter(|dice| dice.0 >= dice.1)
    }

    pub fn faces(self) -> [u8; 2] {
        [self.0, self.1]
    }

    pub fn larger_first(self) -> Self {
        Self(self.0.max(self.1), self.0.min(self.1))
    }

    pub fn is_double(self) -> bool {
        self.0 == self.1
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
        self.0 + self.1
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
            vec![self.0; 4]
        } else {
            self.larger_first().faces().to_vec()
        }
    }
}

impl FromStr for Dice {
    type Err = BadDice;

    fn from_str(text: &str) -> Result<Self, BadDice> {
        let face = |digit: char| digit.to_digit(10).map_or(0, |face| face as u8);
        match *text.trim().chars().take(4).collect::<Vec<_>>() {
            [first, second] | [first, '-' | '–' | '—' | '−' | ':' | ' ', second] => {
                Self::new(face(first), face(second))
            }
            _ => Err(BadDice),
        }
    }
}

impl fmt::Display for Dice {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}-{}", self.0, self.1)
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
