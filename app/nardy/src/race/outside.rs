//! Checkers that are not yet home: they are brought in many times over by a rule, and the table
//! does the rest.

use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};

use super::{
    MEAN_ROLL,
    home::{self, Home},
    one_sided::OneSided,
    rolls::LongRolls,
};
use crate::{
    BAR, Dice,
    points::{OUTSIDE, after_move, highest, rear_first, up_to},
    position::Checkers,
};

const TRIALS: usize = 216;
/// The rule below takes about this many rolls more than perfect play.
const RULE_LOSS: f32 = 0.01;

/// A home point where the checkers outside are expected to come in.
struct Landing {
    point: usize,
    /// Its share of the last checker to come in.
    last_share: f32,
    /// How much each checker on it puts others off.
    crowding_per_checker: u16,
    /// How much the point itself puts them off.
    crowding_when_empty: u16,
}

// These weights make the waste least over a sample of races.
const LANDINGS: [Landing; 3] = [
    Landing {
        point: 6,
        last_share: 0.4,
        crowding_per_checker: 8,
        crowding_when_empty: 4,
    },
    Landing {
        point: 5,
        last_share: 0.35,
        crowding_per_checker: 11,
        crowding_when_empty: 0,
    },
    Landing {
        point: 4,
        last_share: 0.25,
        crowding_per_checker: 13,
        crowding_when_empty: 12,
    },
];
/// The waste to come for a checker on the 7, 8, 9, 10 or further.
const WASTE_BY_POINT: [f32; 5] = [0.22, 0.14, 0.16, 0.12, 0.23];
/// What a checker outside wastes besides, for each other one on its point.
const WASTE_OF_STACKING: f32 = 0.055;
/// The waste to come for not being home at all.
const WASTE_OF_BEING_OUTSIDE: f32 = 0.2;

/// How many rolls a side needs. Every pip rolled is either run or wasted, so the mean follows from
/// the waste alone, which hardly varies from trial to trial.
pub(super) fn rolls(checkers: Checkers) -> LongRolls {
    let table = OneSided::get();
    let start = Runners::new(checkers);
    let mut generator = ChaCha8Rng::seed_from_u64(0);
    let mut distribution = LongRolls::NONE;
    let mut effective_pips: f32 = 0.0;
    for trial in 0..TRIALS {
        let mut runners = start;
        let mut rolls_made = 0;
        while !runners.are_home() {
            let dice = trial_dice(trial, rolls_made, &mut generator);
            runners = runners.after_roll(dice, table);
            effective_pips += f32::from(dice.pips());
            rolls_made += 1;
        }
        let index = runners.home_index();
        effective_pips += table.mean_rolls[index] * MEAN_ROLL;
        distribution.add_later(&table.rolls[index], rolls_made, 1.0 / TRIALS as f32);
    }
    let mut mean = effective_pips / TRIALS as f32 / MEAN_ROLL;
    if !start.are_home() {
        mean -= RULE_LOSS;
    }
    distribution.with_mean(mean)
}

/// The first two rolls go evenly through all 36 outcomes.
fn trial_dice(trial: usize, rolls_made: usize, generator: &mut ChaCha8Rng) -> Dice {
    match rolls_made {
        0 => Dice::nth(trial),
        1 => Dice::nth(7 * trial + 11 * (trial / 36)),
        _ => Dice::nth(generator.next_u32() as usize),
    }
}

/// One side's checkers, with nothing in their way.
#[derive(Clone, Copy)]
struct Runners {
    checkers: Checkers,
    /// A bit for each occupied point.
    occupied: u32,
}

/// Where a play leads, and how bad that is.
#[derive(Clone, Copy)]
struct Candidate {
    runners: Runners,
    cost: f32,
}

/// Of equal candidates, the earlier one stays.
fn keep_cheaper(best: &mut Option<Candidate>, candidate: Candidate) {
    if best
        .as_ref()
        .is_none_or(|best| candidate.cost.total_cmp(&best.cost).is_lt())
    {
        *best = Some(candidate);
    }
}

impl Runners {
    fn new(checkers: Checkers) -> Self {
        let mut occupied = 0;
        for (point, &count) in checkers.iter().enumerate().skip(1) {
            occupied |= u32::from(count > 0) << point;
        }
        Self { checkers, occupied }
    }

    fn are_home(&self) -> bool {
        self.occupied & OUTSIDE == 0
    }

    fn home_index(&self) -> usize {
        home::index(&home::of(&self.checkers))
    }

    fn count_outside(&self) -> u8 {
        self.checkers[7..].iter().sum()
    }

    fn moved(&self, from: usize, die: u8) -> Self {
        let to = from.saturating_sub(usize::from(die));
        let mut checkers = self.checkers;
        checkers[from] -= 1;
        checkers[to] += 1;
        Self {
            checkers,
            occupied: after_move(self.occupied, from, to, checkers[from]),
        }
    }

    /// The points worth moving a die from. While checkers are outside, none at home goes below the
    /// 3-point.
    fn movable(&self, die: u8) -> u32 {
        let lowest = if self.are_home() {
            highest(self.occupied).min(u32::from(die))
        } else {
            u32::from(die + 3).min(7)
        };
        self.occupied & (u32::MAX << lowest)
    }

    /// Plays the roll for the least waste. Filling a gap at home can be better than bringing the
    /// last checker in.
    fn after_roll(self, roll: Dice, table: &OneSided) -> Self {
        let [high, low] = roll.larger_first().faces();
        let dice: &[u8] = if high == low {
            &[high; 4]
        } else {
            &[high, low]
        };
        let die_by_die = self.play_die_by_die(dice, table);
        let might_get_home = usize::from(self.count_outside()) <= dice.len();
        if might_get_home && let Some(at_home) = self.best_way_home(dice, usize::from(BAR), table) {
            let at_home = at_home.runners;
            if die_by_die.runners.are_home() || at_home.waste(table) < die_by_die.cost {
                return at_home;
            }
        }
        die_by_die.runners
    }

    /// Plays each die with no thought of the next. The cost is the waste.
    fn play_die_by_die(self, dice: &[u8], table: &OneSided) -> Candidate {
        let mut played = Candidate {
            runners: self,
            cost: 0.0,
        };
        for &die in dice {
            let mut best = None;
            for from in rear_first(played.runners.movable(die)) {
                let runners = played.runners.moved(from, die);
                let cost = runners.waste(table);
                keep_cheaper(&mut best, Candidate { runners, cost });
            }
            if let Some(best) = best {
                played = best;
            }
        }
        played
    }

    /// The best play that brings every checker home, moving from no point higher than `rear`. The
    /// cost is the mean number of rolls that are left.
    fn best_way_home(&self, dice: &[u8], rear: usize, table: &OneSided) -> Option<Candidate> {
        if dice.is_empty() || self.occupied == 0 {
            if !self.are_home() {
                return None;
            }
            return Some(Candidate {
                runners: *self,
                cost: table.mean_rolls[self.home_index()],
            });
        }
        let mut best = None;
        self.try_die_first(dice[0], &dice[1..], rear, table, &mut best);
        if let [larger, smaller] = *dice
            && larger != smaller
        {
            self.try_die_first(smaller, &[larger], rear, table, &mut best);
        }
        best
    }

    /// Updates `best` with the ways home that play `die` and then the `rest`.
    fn try_die_first(
        &self,
        die: u8,
        rest: &[u8],
        rear: usize,
        table: &OneSided,
        best: &mut Option<Candidate>,
    ) {
        let movable = if self.are_home() {
            self.movable(die)
        } else {
            self.occupied & OUTSIDE
        };
        for from in rear_first(movable & up_to(rear)) {
            if let Some(candidate) = self.moved(from, die).best_way_home(rest, from, table) {
                keep_cheaper(best, candidate);
            }
        }
    }

    /// Roughly the pips that will be wasted: the table's figure as if those outside came in on the
    /// 6, 5 and 4, and a little more for each that is still out.
    fn waste(&self, table: &OneSided) -> f32 {
        let mut at_home = home::of(&self.checkers);
        if self.are_home() {
            return waste_at_home(&at_home, table);
        }
        // All but the last checker come in where there is the most room.
        for _ in 1..self.count_outside() {
            let point = least_crowded_point(&at_home);
            at_home[point - 1] += 1;
        }
        let mut once_home: f32 = 0.0;
        for landing in &LANDINGS {
            let mut with_the_last = at_home;
            with_the_last[landing.point - 1] += 1;
            once_home += landing.last_share * waste_at_home(&with_the_last, table);
        }
        let mut on_the_way: f32 = 0.0;
        for point in rear_first(self.occupied & OUTSIDE) {
            let count = f32::from(self.checkers[point]);
            let each = WASTE_BY_POINT[(point - 7).min(4)] + WASTE_OF_STACKING * (count - 1.0);
            on_the_way += count * each;
        }
        WASTE_OF_BEING_OUTSIDE + once_home + on_the_way
    }
}

#[inline]
fn waste_at_home(at_home: &Home, table: &OneSided) -> f32 {
    table.mean_rolls[home::index(at_home)] * MEAN_ROLL - f32::from(home::pips(at_home))
}

#[inline]
fn least_crowded_point(at_home: &Home) -> usize {
    let crowding = |landing: &Landing| {
        let checkers = u16::from(at_home[landing.point - 1]);
        checkers * landing.crowding_per_checker + landing.crowding_when_empty
    };
    LANDINGS
        .into_iter()
        .min_by_key(crowding)
        .map_or(6, |landing| landing.point)
}
