//! The weighted mean of marks, and the term mark that it suggests.

/// A mean within so many hundredths of a half is left for the teacher to round.
const DOUBT: u32 = 10;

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
