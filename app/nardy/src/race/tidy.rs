//! Races known only by their pips: both sides are taken to stand so that they waste the least.

use std::cell::OnceCell;

use super::{CubeAction, home::OneSided, one_checker, outside, rolls::LongRolls};
use crate::{Window, position::Checkers};

const LONGEST: usize = 170;
const BEST_FULL_HOME: usize = 79;

/// Counts past 170 pips are taken as 170.
pub struct TidyRaces {
    /// For each count of pips at home, the home that bears off soonest.
    homes: [usize; BEST_FULL_HOME + 1],
    rolls: Vec<OnceCell<LongRolls>>,
}

impl Default for TidyRaces {
    fn default() -> Self {
        let (table, mut homes) = (OneSided::get(), [0; BEST_FULL_HOME + 1]);
        for (index, home) in table.homes.iter().enumerate() {
            let pips: usize = (1..)
                .zip(home)
                .map(|(point, &count)| point * usize::from(count))
                .sum();
            if let Some(best) = homes
                .get_mut(pips)
                .filter(|best| **best == 0 || table.means[index] < table.means[**best])
            {
                *best = index;
            }
        }
        Self {
            homes,
            rolls: vec![OnceCell::new(); LONGEST + 1],
        }
    }
}

impl TidyRaces {
    /// The best home; past 79 pips, its rear checkers are drawn back one pip at a time.
    fn side(&self, pips: usize) -> Checkers {
        let mut checkers = Checkers::default();
        checkers[1..7]
            .copy_from_slice(&OneSided::get().homes[self.homes[pips.min(BEST_FULL_HOME)]]);
        for _ in BEST_FULL_HOME..pips {
            let has_room =
                |&from: &usize| checkers[from] > 2 * u8::from(from == 6) && checkers[from + 1] < 2;
            let from = (6..24).find(has_room).unwrap_or(5);
            checkers[from] -= 1;
            checkers[from + 1] += 1;
        }
        checkers
    }

    fn rolls(&self, pips: u16) -> &LongRolls {
        let pips = usize::from(pips).min(LONGEST);
        self.rolls[pips].get_or_init(|| outside::rolls(self.side(pips)))
    }

    /// Our cubeless chance when we are on roll.
    pub fn chance(&self, ours: u16, theirs: u16) -> f32 {
        self.rolls(ours).beats(self.rolls(theirs))
    }

    /// The leads at which the side on roll, with `pips` to go, should double and redouble, and the last take.
    /// ```
    /// let window = nardy::TidyRaces::default().window(110);
    /// assert_eq!((window.double, window.last_take), (9, 12));
    /// ```
    pub fn window(&self, pips: u16) -> Window {
        let actions = |lead: u16| {
            one_checker::equities(self.chance(pips, pips + lead), self.rolls(pips).mean())
                .decisions()
                .map(|cube| cube.action())
        };
        let first = |holds: fn([CubeAction; 2]) -> bool| {
            (0..30)
                .find(|&lead| holds(actions(lead)))
                .map_or(30, i32::from)
        };
        Window {
            double: first(|[centred, _]| centred != CubeAction::NoDouble),
            redouble: Some(first(|[_, owned]| owned != CubeAction::NoDouble)),
            last_take: first(|[centred, _]| centred == CubeAction::DoublePass) - 1,
        }
    }
}
