//! Races known only by their pips: both sides are taken to stand so that they waste the least.

use std::cell::OnceCell;

use super::{
    CubeAction, cube::Equities, home, one_checker, one_sided::OneSided, outside, rolls::LongRolls,
};
use crate::{Window, position::Checkers};

const LONGEST: usize = 170;
/// The pips of the home of fifteen checkers that wastes the least.
const BEST_FULL_HOME: usize = 79;
/// No window is looked for beyond this lead.
const LARGEST_LEAD: u16 = 30;

/// Counts past 170 pips are taken as 170.
pub struct TidyRaces {
    /// For each count of pips at home, the index of the home that bears off soonest.
    best_homes: [usize; BEST_FULL_HOME + 1],
    /// By pips, each worked out when it is first needed.
    rolls: Vec<OnceCell<LongRolls>>,
}

impl Default for TidyRaces {
    fn default() -> Self {
        let table = OneSided::get();
        let mut best_homes = [home::EMPTY; BEST_FULL_HOME + 1];
        for (index, checkers) in table.homes.iter().enumerate() {
            let pips = usize::from(home::pips(checkers));
            let Some(best) = best_homes.get_mut(pips) else {
                continue;
            };
            if *best == home::EMPTY || table.mean_rolls[index] < table.mean_rolls[*best] {
                *best = index;
            }
        }
        Self {
            best_homes,
            rolls: vec![OnceCell::new(); LONGEST + 1],
        }
    }
}

impl TidyRaces {
    /// Our cubeless chance when we are on roll.
    pub fn chance(&self, ours: u16, theirs: u16) -> f32 {
        self.rolls(ours).beats(self.rolls(theirs))
    }

    /// The leads at which the side on roll, with `pips` to go, should double and redouble, and the
    /// last take.
    /// ```
    /// let window = nardy::TidyRaces::default().window(110);
    /// assert_eq!((window.double, window.last_take), (9, 12));
    /// ```
    pub fn window(&self, pips: u16) -> Window {
        Window {
            double: self.first_lead(pips, is_a_double),
            redouble: Some(self.first_lead(pips, is_a_redouble)),
            last_take: self.first_lead(pips, is_a_pass) - 1,
        }
    }

    /// The least lead at which the equities of rolling on pass a test.
    fn first_lead(&self, pips: u16, is_enough: fn(Equities) -> bool) -> i32 {
        for lead in 0..LARGEST_LEAD {
            let win = self.chance(pips, pips + lead);
            if is_enough(one_checker::equities(win, self.rolls(pips).mean())) {
                return i32::from(lead);
            }
        }
        i32::from(LARGEST_LEAD)
    }

    fn rolls(&self, pips: u16) -> &LongRolls {
        let pips = usize::from(pips).min(LONGEST);
        self.rolls[pips].get_or_init(|| outside::rolls(self.tidy_checkers(pips)))
    }

    /// The best home; past 79 pips, its rear checkers are drawn back one pip at a time.
    fn tidy_checkers(&self, pips: usize) -> Checkers {
        let best_home = self.best_homes[pips.min(BEST_FULL_HOME)];
        let mut checkers = Checkers::default();
        checkers[1..7].copy_from_slice(&OneSided::get().homes[best_home]);
        for _ in BEST_FULL_HOME..pips {
            let from = (6..24)
                .find(|&point| can_draw_back(&checkers, point))
                .unwrap_or(5);
            checkers[from] -= 1;
            checkers[from + 1] += 1;
        }
        checkers
    }
}

/// Two checkers stay on the 6-point, and no point outside gets more than two.
fn can_draw_back(checkers: &Checkers, from: usize) -> bool {
    let staying = if from == 6 { 2 } else { 0 };
    checkers[from] > staying && checkers[from + 1] < 2
}

fn is_a_double(rolling: Equities) -> bool {
    rolling.centred_decision().action() != CubeAction::NoDouble
}

fn is_a_redouble(rolling: Equities) -> bool {
    rolling.owned_decision().action() != CubeAction::NoDouble
}

fn is_a_pass(rolling: Equities) -> bool {
    rolling.centred_decision().action() == CubeAction::DoublePass
}
