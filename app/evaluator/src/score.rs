//! What points are worth at a score.

use nardy::Stakes;

use crate::{
    Worth,
    match_table::{MatchTable, trailers_chance_after_crawford},
};

/// The score as one side sees it.
#[derive(Clone, Copy)]
pub(crate) enum Score<'a> {
    Money,
    Match {
        we_need: i64,
        they_need: i64,
        table: &'a MatchTable,
    },
}

impl Score<'_> {
    pub(crate) fn of(stakes: &Stakes, player: usize) -> Self {
        match (stakes.away(player), stakes.away(1 - player)) {
            (Some(we_need), Some(they_need)) => Self::Match {
                we_need: i64::from(we_need.max(1)),
                they_need: i64::from(they_need.max(1)),
                table: MatchTable::get(),
            },
            _ => Self::Money,
        }
    }

    pub(crate) fn flipped(self) -> Self {
        match self {
            Self::Money => Self::Money,
            Self::Match {
                we_need,
                they_need,
                table,
            } => Self::Match {
                we_need: they_need,
                they_need: we_need,
                table,
            },
        }
    }

    pub(crate) fn is_won_by(self, points: i64) -> bool {
        match self {
            Self::Money => false,
            Self::Match { we_need, .. } => we_need <= points,
        }
    }

    /// What it is worth to gain these points, or to lose them if negative: the points themselves,
    /// or −1 to 1 in a match.
    pub(crate) fn worth(self, points: i64) -> f32 {
        let Self::Match {
            we_need,
            they_need,
            table,
        } = self
        else {
            return points as f32;
        };
        let we_will_need = we_need - points.max(0);
        let they_will_need = they_need + points.min(0);
        let chance = if we_will_need <= 0 {
            1.0
        } else if they_will_need <= 0 {
            0.0
        } else if they_need == 1 {
            trailers_chance_after_crawford(we_will_need)
        } else if we_need == 1 {
            1.0 - trailers_chance_after_crawford(they_will_need)
        } else {
            table.chance(we_will_need, they_will_need)
        };
        2.0 * chance - 1.0
    }

    pub(crate) fn outcomes(self, cube: i64) -> Worth {
        Worth([1, 2, 3, -1, -2, -3].map(|points: i64| self.worth(points * cube)))
    }

    /// Scaled so that winning the cube's value is 1 and losing it is −1.
    pub(crate) fn scaled(self, worth: f32, cube: i64) -> f32 {
        let won = self.worth(cube);
        let lost = self.worth(-cube);
        (2.0 * worth - won - lost) / (won - lost).max(1e-6)
    }
}
