//! The scale of marks in points. A draft keeps it in per cent, so it follows the total.

use std::ops::RangeInclusive;

use crate::Draft;

const WHOLE: u32 = 100;

pub struct MarkRange {
    pub mark: u8,
    /// Empty if the work has too few points to tell this mark from the next.
    pub points: RangeInclusive<u32>,
}

impl Draft {
    /// For «5», «4» and «3».
    pub fn scale(&self) -> [MarkRange; 3] {
        let five = self.least_points(self.thresholds.five);
        let four = self.least_points(self.thresholds.four);
        let three = self.least_points(self.thresholds.three);
        [
            MarkRange {
                mark: 5,
                points: five..=self.most_points(),
            },
            MarkRange {
                mark: 4,
                points: four..=five.saturating_sub(1),
            },
            MarkRange {
                mark: 3,
                points: three..=four.saturating_sub(1),
            },
        ]
    }

    fn least_points(&self, percent: u8) -> u32 {
        (u32::from(percent) * self.most_points()).div_ceil(WHOLE)
    }

    /// The other marks give way, so that the scale stays in order.
    pub(crate) fn set_least_points(&mut self, mark: u8, points: u32) {
        let total = self.most_points();
        let Some(percent) = (WHOLE * points.min(total)).checked_div(total) else {
            return;
        };
        let percent = percent.max(1) as u8;
        let least = &mut self.thresholds;
        for (other_mark, threshold) in [
            (3, &mut least.three),
            (4, &mut least.four),
            (5, &mut least.five),
        ] {
            if other_mark <= mark {
                *threshold = percent.min(*threshold);
            }
            if other_mark >= mark {
                *threshold = percent.max(*threshold);
            }
        }
    }
}
