//! Odds, which are always given against.

use std::fmt;

use super::{number::read_whole, reading::without_unit};

/// What may stand between the two numbers. «к» is tried with spaces first: it is a letter of
/// «сорок» too.
const SEPARATORS: [&str; 4] = [":", "против", " к ", "к"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Odds {
    against: u64,
    in_favour: u64,
}

impl Odds {
    /// Two whole numbers joined by «к», a colon or «против».
    pub(super) fn read(text: &str) -> Option<Self> {
        let odds = SEPARATORS
            .into_iter()
            .find_map(|separator| Self::split(text, separator))?;
        if odds.against == 0 && odds.in_favour == 0 {
            return None;
        }
        Some(odds)
    }

    fn split(text: &str, separator: &str) -> Option<Self> {
        let (against, in_favour) = text.split_once(separator)?;
        Some(Self {
            against: read_whole(against.trim()).ok()?,
            in_favour: read_whole(without_unit(in_favour.trim())).ok()?,
        })
    }

    pub(super) fn is_same_ratio(self, other: Self) -> bool {
        self.against * other.in_favour == other.against * self.in_favour
    }

    pub(super) fn reversed(self) -> Self {
        Self {
            against: self.in_favour,
            in_favour: self.against,
        }
    }
}

impl fmt::Display for Odds {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}:{}", self.against, self.in_favour)
    }
}
