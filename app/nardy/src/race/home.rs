//! The one-sided table: for each of the 54,264 ways to have up to 15 checkers home, how many rolls they take to bear off.

use std::sync::OnceLock;

use super::Rolls;
use crate::Dice;

/// Checkers on the points 1 to 6.
pub(super) type Home = [u8; 6];

const POSITIONS: usize = 54_264;

/// `WAYS[points][checkers]` is the number of homes on `points + 1` points with fewer checkers than that.
const WAYS: [[u16; 17]; 6] = {
    let (mut ways, mut cell) = ([[0; 17]; 6], 0);
    while cell < 6 * 16 {
        let (points, checkers) = (cell / 16, cell % 16 + 1);
        ways[points][checkers] = ways[points][checkers - 1]
            + if points == 0 {
                1
            } else {
                ways[points - 1][checkers]
            };
        cell += 1;
    }
    ways
};

/// Every move leads to a lower index, and the homes with at most `n` checkers come before all others.
pub(super) fn index(home: &Home) -> usize {
    let running = home.iter().rev().scan(0, |checkers, &count| {
        *checkers += usize::from(count);
        Some(*checkers)
    });
    running
        .zip(&WAYS)
        .map(|(checkers, ways)| usize::from(ways[checkers]))
        .sum()
}

/// The homes that one die leads to; an empty home stays empty.
pub(super) fn steps(home: Home, die: usize) -> impl Iterator<Item = Home> {
    let highest = home.iter().rposition(|&count| count > 0).unwrap_or(0);
    ((die - 1).min(highest)..=highest)
        .filter(move |&from| home[from] > 0 || from == highest)
        .map(move |from| {
            let mut next = home;
            next[from] = next[from].saturating_sub(1);
            if from >= die {
                next[from - die] += 1;
            }
            next
        })
}

/// All homes, in the order of their indices.
fn all_homes() -> Vec<Home> {
    let mut homes = vec![[0; 6]; POSITIONS];
    let mut home = [0; 6];
    loop {
        homes[index(&home)] = home;
        let Some(point) = (0..6).find(|&point| home[point..].iter().sum::<u8>() < 15) else {
            return homes;
        };
        home[..point].fill(0);
        home[point] += 1;
    }
}

/// The play is always the one that makes the mean number of rolls least.
pub struct OneSided {
    pub(super) homes: Vec<Home>,
    pub(super) means: Vec<f32>,
    pub(super) rolls: Vec<Rolls>,
    /// The best result of each of [`Dice::distinct`].
    pub(super) next: Vec<[u16; 21]>,
}

impl OneSided {
    pub(super) fn get() -> &'static Self {
        static TABLE: OnceLock<OneSided> = OnceLock::new();
        TABLE.get_or_init(Self::build)
    }

    /// Builds the table anew; the engine itself does so once, when first needed.
    pub fn build() -> Self {
        let mut table = Self {
            homes: all_homes(),
            means: vec![0.0],
            rolls: vec![Rolls::DONE],
            next: vec![[0; 21]],
        };
        // For each home and die, the best home after playing that die one to four times.
        let mut best: Vec<[[u16; 4]; 6]> = vec![[[0; 4]; 6]];
        let rolls: Vec<Dice> = Dice::distinct().collect();
        let mut reached: [Vec<usize>; 6] = Default::default();
        for position in 1..POSITIONS {
            for (die, reached) in (1..).zip(&mut reached) {
                reached.clear();
                reached.extend(steps(table.homes[position], die).map(|home| index(&home)));
            }
            let better = |one: u16, other: u16| {
                if table.means[usize::from(other)] < table.means[usize::from(one)] {
                    other
                } else {
                    one
                }
            };
            let least = |die: usize, then: &dyn Fn(usize) -> u16| {
                reached[die]
                    .iter()
                    .map(|&home| then(home))
                    .reduce(better)
                    .unwrap_or(0)
            };
            let repeated: [[u16; 4]; 6] = std::array::from_fn(|die| {
                std::array::from_fn(|more| {
                    least(die, &|home| {
                        if more == 0 {
                            home as u16
                        } else {
                            best[home][die][more - 1]
                        }
                    })
                })
            });
            let next = std::array::from_fn(|roll| {
                match rolls[roll].faces().map(|face| usize::from(face - 1)) {
                    [high, low] if high == low => repeated[high][3],
                    [high, low] => better(
                        least(high, &|home| best[home][low][0]),
                        least(low, &|home| best[home][high][0]),
                    ),
                }
            });
            let mut spread = Rolls::NONE;
            for (dice, &result) in rolls.iter().zip(&next) {
                spread.add_later(&table.rolls[usize::from(result)], 1, dice.chance());
            }
            table.means.push(spread.mean());
            table.rolls.push(spread);
            table.next.push(next);
            best.push(repeated);
        }
        table
    }
}
