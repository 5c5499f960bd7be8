//! The 54,264 ways to have up to 15 checkers home, and their numbering.

use crate::position::{CHECKERS, Checkers};

/// Checkers on the points 1 to 6.
pub(super) type Home = [u8; 6];

pub(super) const HOMES: usize = 54_264;
/// The index of the home with no checkers.
pub(super) const EMPTY: usize = 0;

/// `WAYS[points][checkers]` is the number of homes on `points + 1` points with fewer checkers than
/// that.
const WAYS: [[u16; 17]; 6] = {
    let mut ways = [[0; 17]; 6];
    let mut points = 0;
    while points < 6 {
        let mut checkers = 1;
        while checkers < 17 {
            let with_one_checker_fewer = if points == 0 {
                1
            } else {
                ways[points - 1][checkers]
            };
            ways[points][checkers] = ways[points][checkers - 1] + with_one_checker_fewer;
            checkers += 1;
        }
        points += 1;
    }
    ways
};

/// Those of a side's checkers that are home.
#[inline]
pub(super) fn of(checkers: &Checkers) -> Home {
    std::array::from_fn(|place| checkers[place + 1])
}

/// Every move leads to a lower index, and the homes with at most `n` checkers come before all
/// others.
#[inline]
pub(super) fn index(home: &Home) -> usize {
    let mut index = 0;
    let mut checkers = 0;
    for (&count, ways) in home.iter().rev().zip(&WAYS) {
        checkers += usize::from(count);
        index += usize::from(ways[checkers]);
    }
    index
}

#[inline]
pub(super) fn pips(home: &Home) -> u8 {
    (1u8..).zip(home).map(|(point, &count)| point * count).sum()
}

/// The homes that one die leads to; an empty home stays empty.
pub(super) fn after_die(home: Home, die: usize) -> impl Iterator<Item = Home> {
    let highest = home.iter().rposition(|&count| count > 0).unwrap_or(0);
    let lowest = (die - 1).min(highest);
    (lowest..=highest)
        .filter(move |&from| home[from] > 0 || from == highest)
        .map(move |from| moved(home, from, die))
}

/// `from` is a place in the array, so the 1-point is 0.
fn moved(mut home: Home, from: usize, die: usize) -> Home {
    home[from] = home[from].saturating_sub(1);
    if from >= die {
        home[from - die] += 1;
    }
    home
}

/// All homes, in the order of their indices.
pub(super) fn all() -> Vec<Home> {
    let mut homes = vec![Home::default(); HOMES];
    let mut home = Home::default();
    // Counts like an odometer whose digits may add up to 15.
    while let Some(place) = (0..6).find(|&place| home[place..].iter().sum::<u8>() < CHECKERS) {
        home[..place].fill(0);
        home[place] += 1;
        homes[index(&home)] = home;
    }
    homes
}
