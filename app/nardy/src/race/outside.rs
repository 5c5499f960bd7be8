//! Checkers that are not yet home: they are brought in many times over by a rule, and the table does the rest.

use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};

use super::{
    MEAN_ROLL,
    home::{Home, OneSided, index},
    rolls::LongRolls,
};
use crate::{
    Dice,
    position::{Checkers, rear_first},
};

const TRIALS: usize = 216;
/// The rule below takes about this many rolls more than perfect play.
const RULE_LOSS: f32 = 0.01;
const OUTSIDE: u32 = !0 << 7;

/// A home point, its share of the last checker to come in, and how much each checker there and the point itself
/// put others off. These and the next weights make the waste least over a sample of races.
type Landing = (usize, f32, u16, u16);
const LANDINGS: [Landing; 3] = [(6, 0.4, 8, 4), (5, 0.35, 11, 0), (4, 0.25, 13, 12)];
/// The waste to come for a checker on the 7, 8, 9, 10 or further.
const AWKWARDNESS: [f32; 5] = [0.22, 0.14, 0.16, 0.12, 0.23];

#[derive(Clone, Copy)]
struct Runner {
    checkers: Checkers,
    /// A bit for each occupied point.
    points: u32,
}

impl Runner {
    fn home(&self) -> usize {
        index(&std::array::from_fn(|point| self.checkers[point + 1]))
    }

    fn outside(&self) -> u8 {
        self.checkers[7..].iter().sum()
    }

    fn moved(&self, from: usize, die: u8) -> Self {
        let (to, mut checkers) = (from.saturating_sub(die.into()), self.checkers);
        checkers[from] -= 1;
        checkers[to] += 1;
        Self {
            checkers,
            points: (self.points ^ u32::from(checkers[from] == 0) << from | 1 << to) & !1,
        }
    }

    /// Roughly the pips that will be wasted: the table's figure as if those outside came in on the 6, 5 and 4,
    /// and a little more for each that is still out.
    fn waste(&self, table: &OneSided) -> f32 {
        let wasted = |home: &Home| {
            let pips: u8 = (1..).zip(home).map(|(point, count)| point * count).sum();
            table.means[index(home)] * MEAN_ROLL - f32::from(pips)
        };
        let mut home: Home = std::array::from_fn(|point| self.checkers[point + 1]);
        if self.points & OUTSIDE == 0 {
            return wasted(&home);
        }
        for _ in 1..self.outside() {
            let crowding =
                |&(point, _, each, least): &Landing| u16::from(home[point - 1]) * each + least;
            home[LANDINGS
                .into_iter()
                .min_by_key(crowding)
                .map_or(6, |landing| landing.0)
                - 1] += 1;
        }
        let with_last = |(point, share, ..): Landing| {
            let mut home = home;
            home[point - 1] += 1;
            share * wasted(&home)
        };
        let awkwardness = |point: usize| {
            let count = f32::from(self.checkers[point]);
            count * (AWKWARDNESS[(point - 7).min(4)] + 0.055 * (count - 1.0))
        };
        0.2 + LANDINGS.map(with_last).iter().sum::<f32>()
            + rear_first(self.points & OUTSIDE)
                .map(awkwardness)
                .sum::<f32>()
    }

    /// Plays each die for the least waste. Filling a gap at home can be better than bringing the last checker in.
    fn play(self, dice: &[u8], table: &OneSided) -> Self {
        let least = |one: &(f32, Self), other: &(f32, Self)| one.0.total_cmp(&other.0);
        let step = |(waste, runner): (f32, Self), &die: &u8| {
            let moves = rear_first(runner.movable(die)).map(|from| runner.moved(from, die));
            moves
                .map(|next| (next.waste(table), next))
                .min_by(least)
                .unwrap_or((waste, runner))
        };
        let greedy = dice.iter().fold((0.0, self), step);
        let at_home = (usize::from(self.outside()) <= dice.len())
            .then(|| self.best_home(dice, table, 25))
            .flatten();
        at_home
            .map(|(_, home)| (home.waste(table), home))
            .filter(|home| greedy.1.outside() == 0 || home.0 < greedy.0)
            .unwrap_or(greedy)
            .1
    }

    /// The points worth moving a die from. While checkers are outside, none at home goes below the 3-point.
    fn movable(&self, die: u8) -> u32 {
        let lowest = if self.points & OUTSIDE == 0 {
            self.points.checked_ilog2().unwrap_or(0).min(die.into())
        } else {
            u32::from(die + 3).min(7)
        };
        self.points & !0 << lowest
    }

    fn best_home(&self, dice: &[u8], table: &OneSided, rear: usize) -> Option<(f32, Self)> {
        let is_home = self.points & OUTSIDE == 0;
        if dice.is_empty() || self.points == 0 {
            return is_home.then(|| (table.means[self.home()], *self));
        }
        let orders = if dice.len() == 2 && dice[0] != dice[1] {
            2
        } else {
            1
        };
        let plays = (0..orders).flat_map(|first| {
            let (die, rest) = (
                dice[first],
                if first == 0 { &dice[1..] } else { &dice[..1] },
            );
            let movable = if is_home {
                self.movable(die)
            } else {
                self.points & OUTSIDE
            };
            rear_first(movable & ((2 << rear) - 1))
                .filter_map(move |from| self.moved(from, die).best_home(rest, table, from))
        });
        plays.min_by(|one, other| one.0.total_cmp(&other.0))
    }
}

/// How many rolls a side needs. Every pip rolled is either run or wasted, so the mean follows from the waste alone,
/// which hardly varies from trial to trial.
pub(super) fn rolls(checkers: Checkers) -> LongRolls {
    let (table, mut generator) = (OneSided::get(), ChaCha8Rng::seed_from_u64(0));
    let points = (1..26).fold(0, |points, point| {
        points | u32::from(checkers[point] > 0) << point
    });
    let (mut spread, mut effective_pips) = (LongRolls::NONE, 0.0);
    for trial in 0..TRIALS {
        let (mut runner, mut rolls) = (Runner { checkers, points }, 0);
        while runner.points & OUTSIDE != 0 {
            // The first two rolls go evenly through all 36 outcomes.
            let dice = Dice::nth(match rolls {
                0 => trial,
                1 => 7 * trial + 11 * (trial / 36),
                _ => generator.next_u32() as usize,
            });
            let [high, low] = dice.larger_first().faces();
            runner = runner.play(
                &[high, low, high, high][..if high == low { 4 } else { 2 }],
                table,
            );
            effective_pips += f32::from(dice.pips());
            rolls += 1;
        }
        effective_pips += table.means[runner.home()] * MEAN_ROLL;
        spread.add_later(&table.rolls[runner.home()], rolls, 1.0 / TRIALS as f32);
    }
    spread.with_mean(
        effective_pips / TRIALS as f32 / MEAN_ROLL
            - if points & OUTSIDE == 0 {
                0.0
            } else {
                RULE_LOSS
            },
    )
}
