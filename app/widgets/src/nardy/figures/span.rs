//! The whole numbers that an axis or a slider covers.

use std::ops::RangeInclusive;

#[derive(Clone, Copy)]
pub struct Span {
    pub least: i32,
    pub most: i32,
}

impl Span {
    pub fn values(self) -> RangeInclusive<i32> {
        self.least..=self.most
    }

    /// As a slider takes them.
    pub(super) fn ends(self) -> (i32, i32) {
        (self.least, self.most)
    }
}
