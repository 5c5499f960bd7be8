use nardy::{BadPlay, Dice, PointNames, Position};
use serde::{Deserialize, Serialize};

use crate::{
    Fraction, LONGEST_ANSWER,
    number::Number,
    reading::{Reading, clean, conclusion, read_odds},
};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Integer,
    /// Our pips less theirs, so «впереди» is a minus.
    Signed,
    Probability,
    Decimal,
    Odds,
    Move,
    Choice,
}

/// The right answer to a task.
#[derive(Clone, Debug, PartialEq)]
pub enum Key {
    Number(Kind, Fraction),
    Odds {
        against: u64,
        in_favour: u64,
    },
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
        "the expected answer is a whole number or a fraction such as 11/36; a probability is from 0 to 1"
    )]
    Fraction,
    #[error("expected odds are written against first, as in 35:1")]
    Odds,
    #[error("an expected move is written POSITION DICE MOVE")]
    Move,
    #[error("the expected move is not legal: {0}")]
    Illegal(#[from] BadPlay),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Right,
    Wrong,
    /// Odds given in favour instead of against.
    Reversed,
    /// Costs no attempt.
    Unclear(Unclear),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unclear {
    Empty,
    TooLong,
    NotANumber,
    TooManyDigits,
    ZeroDenominator,
    NeedsWhole,
    SignAndWord,
    NeedsPlainNumber,
    AboveOne,
    NeedsPrecision,
    NeedsOdds,
    Play(BadPlay),
}

impl Unclear {
    /// The id of the message that says what to change.
    pub fn message(self) -> &'static str {
        match self {
            Self::Empty => "unclear-empty",
            Self::TooLong => "unclear-too-long",
            Self::NotANumber => "unclear-number",
            Self::TooManyDigits => "unclear-digits",
            Self::ZeroDenominator => "unclear-zero",
            Self::NeedsWhole => "unclear-whole",
            Self::SignAndWord => "unclear-sign-and-word",
            Self::NeedsPlainNumber => "unclear-plain",
            Self::AboveOne => "unclear-above-one",
            Self::NeedsPrecision => "unclear-precision",
            Self::NeedsOdds => "unclear-odds",
            Self::Play(BadPlay::Unreadable) => "unclear-play",
            Self::Play(BadPlay::Backwards) => "refused-backwards",
            Self::Play(BadPlay::Illegal) => "unclear-play-illegal",
            Self::Play(BadPlay::Unfinished) => "unclear-play-unfinished",
            Self::Play(BadPlay::Ambiguous) => "unclear-play-ambiguous",
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Graded {
    pub verdict: Verdict,
    /// The answer as it was understood; empty if it was not.
    pub read_as: String,
}

impl Key {
    pub fn new(kind: Kind, expected: &str) -> Result<Self, BadKey> {
        let expected = expected.trim();
        match kind {
            Kind::Integer | Kind::Signed => exact(expected)
                .filter(|value| value.denominator == 1)
                .map(|value| Self::Number(kind, value))
                .ok_or(BadKey::Whole),
            Kind::Probability | Kind::Decimal => exact(expected)
                .filter(|value| {
                    kind == Kind::Decimal || (0..=value.denominator).contains(&value.numerator)
                })
                .map(|value| Self::Number(kind, value))
                .ok_or(BadKey::Fraction),
            Kind::Odds => read_odds(expected)
                .map(|(against, in_favour)| Self::Odds { against, in_favour })
                .ok_or(BadKey::Odds),
            Kind::Move => {
                let [position, dice, play] = *expected.splitn(3, ' ').collect::<Vec<_>>() else {
                    return Err(BadKey::Move);
                };
                let (position, dice): (Position, Dice) = position
                    .parse()
                    .ok()
                    .zip(dice.parse().ok())
                    .ok_or(BadKey::Move)?;
                Ok(Self::Move {
                    position,
                    dice,
                    result: position.read_play(dice, play)?.result,
                })
            }
            Kind::Choice => Ok(Self::Choice(expected.into())),
        }
    }

    /// ```
    /// # use exercises::{Key, Kind, Verdict};
    /// let mean_roll = Key::new(Kind::Decimal, "49/6")?;
    /// assert_eq!(mean_roll.grade("Ответ: 8⅙ шага").verdict, Verdict::Right);
    /// assert_eq!(mean_roll.grade("8,16").verdict, Verdict::Wrong);
    /// # Ok::<(), exercises::BadKey>(())
    /// ```
    pub fn grade(&self, typed: &str) -> Graded {
        self.judge(typed).unwrap_or_else(|cause| Graded {
            verdict: Verdict::Unclear(cause),
            read_as: String::new(),
        })
    }

    pub(crate) fn is_same(&self, other: &Self) -> bool {
        match (self, other) {
            (
                Self::Odds { against, in_favour },
                Self::Odds {
                    against: first,
                    in_favour: second,
                },
            ) => against * second == first * in_favour,
            _ => self == other,
        }
    }

    fn judge(&self, typed: &str) -> Result<Graded, Unclear> {
        if typed.chars().nth(LONGEST_ANSWER).is_some() {
            return Err(Unclear::TooLong);
        }
        let text = clean(typed);
        if text.is_empty() {
            return Err(Unclear::Empty);
        }
        let (verdict, read_as) = match *self {
            Self::Number(kind, value) => {
                let reading = read_number(kind, conclusion(&text))?;
                (compare(kind, &reading, value), reading.show())
            }
            Self::Odds { against, in_favour } => {
                let (first, second) = read_odds(conclusion(&text)).ok_or(Unclear::NeedsOdds)?;
                let reversed = first * against == second * in_favour;
                let otherwise = if reversed {
                    Verdict::Reversed
                } else {
                    Verdict::Wrong
                };
                (
                    if first * in_favour == second * against {
                        Verdict::Right
                    } else {
                        otherwise
                    },
                    format!("{first}:{second}"),
                )
            }
            Self::Move {
                position,
                dice,
                result,
            } => {
                let play = position.read_play(dice, &text).map_err(Unclear::Play)?;
                (
                    right_if(play.result == result),
                    PointNames::STANDARD.write(&play.steps),
                )
            }
            Self::Choice(ref option) => (right_if(clean(option) == text), typed.into()),
        };
        Ok(Graded { verdict, read_as })
    }
}

fn right_if(holds: bool) -> Verdict {
    if holds {
        Verdict::Right
    } else {
        Verdict::Wrong
    }
}

/// A key's number: `14`, `-4`, `11/36` or `2.5`.
fn exact(text: &str) -> Option<Fraction> {
    let text = clean(text);
    let (numerator, denominator) = match text.split_once(['.', ',']) {
        Some((whole, places)) => (
            [whole, places].concat().parse().ok()?,
            10i64.checked_pow(places.len() as u32)?,
        ),
        None => {
            let (numerator, denominator) = text.split_once('/').unwrap_or((&text, "1"));
            (numerator.parse::<i64>().ok()?, denominator.parse().ok()?)
        }
    };
    Fraction::new(numerator.into(), denominator.into())
}

fn read_number(kind: Kind, text: &str) -> Result<Reading, Unclear> {
    let mut reading = if kind == Kind::Signed {
        Reading::read_signed(text)
    } else {
        Reading::read(text)
    }?;
    let is_fraction = matches!(reading.number, Number::Fraction { .. });
    match (kind, reading.out_of) {
        (Kind::Integer, _) | (Kind::Signed, None) if is_fraction || reading.per_cent => {
            return Err(Unclear::NeedsWhole);
        }
        (Kind::Signed, Some(_)) => return Err(Unclear::NeedsWhole),
        (Kind::Decimal, out_of) if out_of.is_some() || reading.per_cent => {
            return Err(Unclear::NeedsPlainNumber);
        }
        (Kind::Probability, Some(total)) => match reading.number {
            Number::Decimal {
                whole, ref digits, ..
            } if digits.is_empty() && !reading.per_cent => {
                reading.number = Number::fraction(0, whole, total)?;
            }
            _ => return Err(Unclear::NotANumber),
        },
        (Kind::Probability, None)
            if !reading.per_cent
                && !reading.negative
                && !text.contains('/')
                && reading.number.exceeds_one() =>
        {
            return Err(Unclear::AboveOne);
        }
        _ => {}
    }
    Ok(reading)
}

fn compare(kind: Kind, reading: &Reading, value: Fraction) -> Verdict {
    let scale = if reading.per_cent { 100 } else { 1 };
    let Some(value) = Fraction::new(
        i128::from(value.numerator) * scale,
        value.denominator.into(),
    ) else {
        return Verdict::Wrong;
    };
    if reading.negative != (value.numerator < 0) && value.numerator != 0 {
        return Verdict::Wrong;
    }
    match &reading.number {
        number if number.equals(value) => Verdict::Right,
        Number::Decimal {
            whole,
            digits,
            period,
        } if matches!(kind, Kind::Probability | Kind::Decimal)
            && period.is_empty()
            && value.rounded(digits.len()) == (*whole, digits.clone()) =>
        {
            if reading.per_cent || digits.len() >= 2 {
                Verdict::Right
            } else {
                Verdict::Unclear(Unclear::NeedsPrecision)
            }
        }
        _ => Verdict::Wrong,
    }
}
