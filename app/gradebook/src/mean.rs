//! The weighted mean of marks, and the term mark that it suggests.

use std::iter::Sum;

/// A mean within so many hundredths of a half is left for the teacher to round.
const DOUBT: u32 = 10;
/// Schools want at least so many marks behind a term mark.
const ENOUGH_MARKS: u32 = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Mean {
    sum: u32,
    weight: u32,
    /// How many marks went into it.
    pub marks: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Proposal {
    Mark(u8),
    /// This mark or the next.
    Between(u8),
}

impl Mean {
    pub fn add(&mut self, mark: u8, weight: u8) {
        if weight > 0 {
            self.sum += u32::from(mark) * u32::from(weight);
            self.weight += u32::from(weight);
            self.marks += 1;
        }
    }

    /// Rounded to the nearest; `None` with no marks.
    pub fn hundredths(self) -> Option<u32> {
        (200 * self.sum + self.weight).checked_div(2 * self.weight)
    }

    /// Rounded from the exact mean, not from its hundredths.
    pub fn tenths(self) -> Option<u32> {
        (20 * self.sum + self.weight).checked_div(2 * self.weight)
    }

    pub fn has_enough_marks(self) -> bool {
        self.marks >= ENOUGH_MARKS
    }

    pub fn proposal(self) -> Option<Proposal> {
        let hundredths = self.hundredths()?;
        let lower = (hundredths / 100) as u8;
        let rest = hundredths % 100;
        Some(if rest >= 50 + DOUBT {
            Proposal::Mark(lower + 1)
        } else if rest <= 50 - DOUBT {
            Proposal::Mark(lower)
        } else {
            Proposal::Between(lower)
        })
    }
}

/// The mean of all their marks together.
impl Sum for Mean {
    fn sum<Means: Iterator<Item = Self>>(means: Means) -> Self {
        let mut total = Self::default();
        for mean in means {
            total.sum += mean.sum;
            total.weight += mean.weight;
            total.marks += mean.marks;
        }
        total
    }
}
