//! Comparing a typed answer with a key.

use nardy::PointNames;

use super::{
    Fraction, Graded, Key, Kind, Odds, Unclear, Verdict, exact,
    number::Number,
    reading::{Reading, clean, conclusion},
};
use crate::LONGEST_ANSWER;

/// A rounded answer needs this many decimal places, unless it is a percentage.
const LEAST_PLACES: usize = 2;

impl Key {
    /// ```
    /// # use exercises::{Key, Kind, Verdict};
    /// let mean_roll = Key::new(Kind::Decimal, "49/6")?;
    /// assert_eq!(mean_roll.grade("Ответ: 8⅙ шага").verdict, Verdict::Right);
    /// assert_eq!(mean_roll.grade("8,16").verdict, Verdict::Wrong);
    /// # Ok::<(), exercises::BadKey>(())
    /// ```
    pub fn grade(&self, typed: &str) -> Graded {
        self.try_grade(typed).unwrap_or_else(|cause| Graded {
            verdict: Verdict::Unclear(cause),
            read_as: String::new(),
        })
    }

    pub(crate) fn accepts(&self, typed: &str) -> bool {
        self.grade(typed).verdict == Verdict::Right
    }

    fn try_grade(&self, typed: &str) -> Result<Graded, Unclear> {
        if typed.chars().nth(LONGEST_ANSWER).is_some() {
            return Err(Unclear::TooLong);
        }
        let text = clean(typed);
        if text.is_empty() {
            return Err(Unclear::Empty);
        }
        match self {
            Self::Number(kind, expected) => {
                let reading = read_number(*kind, conclusion(&text))?;
                Ok(Graded {
                    verdict: compare_numbers(*kind, &reading, *expected),
                    read_as: reading.show(),
                })
            }
            Self::Exact { value, places } => {
                let reading = read_number(Kind::Exact, conclusion(&text))?;
                Ok(Graded {
                    verdict: exact::compare(&reading, *value, *places),
                    read_as: reading.show(),
                })
            }
            Self::Odds(expected) => {
                let odds = Odds::read(conclusion(&text)).ok_or(Unclear::NeedsOdds)?;
                Ok(Graded {
                    verdict: compare_odds(odds, *expected),
                    read_as: odds.to_string(),
                })
            }
            Self::Move {
                position,
                dice,
                result,
            } => {
                let play = position.read_play(*dice, &text).map_err(Unclear::Play)?;
                Ok(Graded {
                    verdict: right_if(play.result == *result),
                    read_as: PointNames::STANDARD.write(&play.steps),
                })
            }
            Self::Choice(option) => Ok(Graded {
                verdict: right_if(clean(option) == text),
                read_as: typed.to_string(),
            }),
        }
    }
}

fn right_if(is_right: bool) -> Verdict {
    if is_right {
        Verdict::Right
    } else {
        Verdict::Wrong
    }
}

fn compare_odds(typed: Odds, expected: Odds) -> Verdict {
    if typed.is_same_ratio(expected) {
        Verdict::Right
    } else if typed.reversed().is_same_ratio(expected) {
        Verdict::Reversed
    } else {
        Verdict::Wrong
    }
}

/// Reads a number, and refuses a way of writing it that does not suit the kind of answer.
fn read_number(kind: Kind, text: &str) -> Result<Reading, Unclear> {
    let reading = if kind == Kind::Signed {
        Reading::read_signed(text)?
    } else {
        Reading::read(text)?
    };
    let is_fraction = matches!(reading.number, Number::Fraction(_));
    let has_total = reading.out_of.is_some();
    match kind {
        Kind::Integer | Kind::Signed if is_fraction || reading.is_per_cent => {
            Err(Unclear::NeedsWhole)
        }
        Kind::Signed if has_total => Err(Unclear::NeedsWhole),
        Kind::Decimal if has_total || reading.is_per_cent => Err(Unclear::NeedsPlainNumber),
        Kind::Probability | Kind::Exact if has_total => as_fraction(reading),
        Kind::Probability => as_probability(reading, text),
        _ => Ok(reading),
    }
}

/// «17 из 36» is 17/36.
fn as_fraction(mut reading: Reading) -> Result<Reading, Unclear> {
    if reading.is_per_cent {
        return Err(Unclear::NotANumber);
    }
    let total = reading.out_of.ok_or(Unclear::NotANumber)?;
    let count = reading.number.as_whole().ok_or(Unclear::NotANumber)?;
    reading.number = Number::fraction(0, count, total)?;
    Ok(reading)
}

fn as_probability(reading: Reading, text: &str) -> Result<Reading, Unclear> {
    // A bare 47 may be a percentage that lacks its sign, whereas 36/17 is simply wrong.
    let is_bare = !reading.is_per_cent && !reading.is_negative && !text.contains('/');
    if is_bare && reading.number.exceeds_one() {
        return Err(Unclear::AboveOne);
    }
    Ok(reading)
}

fn compare_numbers(kind: Kind, reading: &Reading, expected: Fraction) -> Verdict {
    let scale = if reading.is_per_cent { 100 } else { 1 };
    let Some(expected) = expected.times(scale) else {
        return Verdict::Wrong;
    };
    let expects_negative = expected.numerator < 0;
    if expected.numerator != 0 && reading.is_negative != expects_negative {
        return Verdict::Wrong;
    }
    if reading.number.equals(expected) {
        return Verdict::Right;
    }

    let Number::Decimal(decimal) = &reading.number else {
        return Verdict::Wrong;
    };
    let may_be_rounded = matches!(kind, Kind::Probability | Kind::Decimal);
    if !may_be_rounded || !decimal.is_rounding_of(expected) {
        Verdict::Wrong
    } else if reading.is_per_cent || decimal.places() >= LEAST_PLACES {
        Verdict::Right
    } else {
        Verdict::Unclear(Unclear::NeedsPrecision)
    }
}
