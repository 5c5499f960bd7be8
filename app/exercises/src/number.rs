//! One unsigned number in any of the ways it is written.

use crate::{Fraction, Unclear, words};

const MOST_DIGITS: usize = 9;
const MOST_PLACES: usize = 32;
const RAISED: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹";
const LOWERED: &str = "₀₁₂₃₄₅₆₇₈₉";
const ONE_SIGN: [(char, &str); 18] = [
    ('½', "1/2"),
    ('⅓', "1/3"),
    ('⅔', "2/3"),
    ('¼', "1/4"),
    ('¾', "3/4"),
    ('⅕', "1/5"),
    ('⅖', "2/5"),
    ('⅗', "3/5"),
    ('⅘', "4/5"),
    ('⅙', "1/6"),
    ('⅚', "5/6"),
    ('⅐', "1/7"),
    ('⅛', "1/8"),
    ('⅜', "3/8"),
    ('⅝', "5/8"),
    ('⅞', "7/8"),
    ('⅑', "1/9"),
    ('⅒', "1/10"),
];

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Number {
    /// `8`, `8,17` or `8,1(6)`; digits are kept as typed, since final zeros count.
    Decimal {
        whole: u64,
        digits: Vec<u8>,
        period: Vec<u8>,
    },
    /// `11/36` or `8 1/6`.
    Fraction {
        whole: u64,
        numerator: u64,
        denominator: u64,
    },
}

impl Number {
    pub(crate) fn read(text: &str) -> Result<Self, Unclear> {
        let text = spell_out_fraction(text).ok_or(Unclear::NotANumber)?;
        if let Some((before, denominator)) = text.split_once(['/', ':']) {
            let (whole, numerator) = match *before.split_whitespace().collect::<Vec<_>>() {
                [numerator] => ("0", numerator),
                [whole, numerator] | [whole, "и" | "целых" | "целая" | "целые", numerator] => {
                    (whole, numerator)
                }
                [whole, "целых" | "целая" | "целые", "и", numerator] => {
                    (whole, numerator)
                }
                _ => return Err(Unclear::NotANumber),
            };
            return Self::fraction(
                read_whole(whole)?,
                read_digits(numerator)?,
                read_digits(denominator.trim())?,
            );
        }
        let Some((whole, places)) = text.split_once([',', '.']) else {
            return Ok(Self::Decimal {
                whole: read_whole(&text)?,
                digits: Vec::new(),
                period: Vec::new(),
            });
        };
        let (digits, period) = match places
            .strip_suffix(')')
            .and_then(|places| places.split_once('('))
        {
            Some((_, "")) => return Err(Unclear::NotANumber),
            Some(parts) => parts,
            None => (places, ""),
        };
        let digit_list = |text: &str| {
            text.chars()
                .map(|digit| digit.to_digit(10).map(|d| d as u8))
                .collect::<Option<Vec<_>>>()
        };
        let (digits, period) = digit_list(digits)
            .zip(digit_list(period))
            .ok_or(Unclear::NotANumber)?;
        match digits.len() + period.len() {
            0 => Err(Unclear::NotANumber),
            1..=MOST_PLACES => Ok(Self::Decimal {
                whole: if whole.is_empty() {
                    0
                } else {
                    read_digits(whole)?
                },
                digits,
                period,
            }),
            _ => Err(Unclear::TooManyDigits),
        }
    }

    pub(crate) fn fraction(whole: u64, numerator: u64, denominator: u64) -> Result<Self, Unclear> {
        if denominator == 0 {
            Err(Unclear::ZeroDenominator)
        } else {
            Ok(Self::Fraction {
                whole,
                numerator,
                denominator,
            })
        }
    }

    /// Whether this is exactly the size of `value`.
    pub(crate) fn equals(&self, value: Fraction) -> bool {
        match self {
            &Self::Fraction {
                whole,
                numerator,
                denominator,
            } => {
                let typed =
                    Fraction::new((whole * denominator + numerator).into(), denominator.into());
                typed
                    == Some(Fraction {
                        numerator: value.numerator.abs(),
                        ..value
                    })
            }
            // 0,(9) is 1.
            Self::Decimal {
                whole,
                digits,
                period,
            } if !period.is_empty() && period.iter().all(|&digit| digit == 9) => {
                let mut digits = digits.clone();
                while digits.pop_if(|digit| *digit == 9).is_some() {}
                let carry = digits.last_mut().map_or(1, |last| {
                    *last += 1;
                    0
                });
                Self::Decimal {
                    whole: whole + carry,
                    digits,
                    period: Vec::new(),
                }
                .equals(value)
            }
            Self::Decimal {
                whole,
                digits,
                period,
            } => {
                let rest_before_period = if period.is_empty() {
                    0
                } else {
                    value.expand(digits.len()).2
                };
                value.expand(digits.len() + period.len())
                    == (*whole, [&digits[..], period].concat(), rest_before_period)
            }
        }
    }

    pub(crate) fn exceeds_one(&self) -> bool {
        match self {
            Self::Decimal {
                whole,
                digits,
                period,
            } => *whole > 1 || (*whole == 1 && digits.iter().chain(period).any(|&digit| digit > 0)),
            &Self::Fraction {
                whole,
                numerator,
                denominator,
            } => whole * denominator + numerator > denominator,
        }
    }

    pub(crate) fn show(&self) -> String {
        let join = |digits: &[u8]| {
            digits
                .iter()
                .map(|digit| char::from(b'0' + digit))
                .collect::<String>()
        };
        match self {
            Self::Decimal {
                whole,
                digits,
                period,
            } if !period.is_empty() => {
                format!("{whole},{}({})", join(digits), join(period))
            }
            Self::Decimal { whole, digits, .. } if digits.is_empty() => whole.to_string(),
            Self::Decimal { whole, digits, .. } => format!("{whole},{}", join(digits)),
            Self::Fraction {
                whole: 0,
                numerator,
                denominator,
            } => format!("{numerator}/{denominator}"),
            Self::Fraction {
                whole,
                numerator,
                denominator,
            } => format!("{whole} {numerator}/{denominator}"),
        }
    }
}

/// Digits or Russian words.
pub(crate) fn read_whole(text: &str) -> Result<u64, Unclear> {
    words::number(text).map_or_else(|| read_digits(text), Ok)
}

fn read_digits(text: &str) -> Result<u64, Unclear> {
    match text.len() {
        _ if !text.bytes().all(|digit| digit.is_ascii_digit()) => Err(Unclear::NotANumber),
        ..=MOST_DIGITS => text.parse().map_err(|_| Unclear::NotANumber),
        _ => Err(Unclear::TooManyDigits),
    }
}

/// Turns a final `⅙` or `¹/₆` into ` 1/6`. `None` if raised digits are not a numerator over lowered ones.
fn spell_out_fraction(text: &str) -> Option<String> {
    if let Some((whole, fraction)) = ONE_SIGN
        .iter()
        .find_map(|&(sign, fraction)| Some((text.strip_suffix(sign)?, fraction)))
    {
        return Some(format!("{whole} {fraction}"));
    }
    let Some(start) = text.find(|digit| RAISED.contains(digit)) else {
        return Some(text.into());
    };
    let (numerator, denominator) = text[start..].split_once('/')?;
    let plain = |digits: &str, alphabet: &str| -> Option<String> {
        let value = |digit| {
            alphabet
                .chars()
                .position(|known| known == digit)
                .map(|value| char::from(b'0' + value as u8))
        };
        digits.trim().chars().map(value).collect()
    };
    Some(format!(
        "{} {}/{}",
        &text[..start],
        plain(numerator, RAISED)?,
        plain(denominator, LOWERED)?
    ))
}
