//! The one-sided table: for each home, how many rolls it takes to bear off.

use std::sync::OnceLock;

use super::{
    home::{self, HOMES, Home},
    rolls::Rolls,
};
use crate::Dice;

/// The play is always the one that makes the mean number of rolls least.
pub struct OneSided {
    // Each list is in the order of `home::index`.
    pub(super) homes: Vec<Home>,
    pub(super) mean_rolls: Vec<f32>,
    pub(super) rolls: Vec<Rolls>,
    /// The best result of each of [`Dice::distinct`].
    pub(super) best_results: Vec<[u16; 21]>,
}

impl OneSided {
    pub(super) fn get() -> &'static Self {
        static TABLE: OnceLock<OneSided> = OnceLock::new();
        TABLE.get_or_init(Self::build)
    }

    /// Builds the table anew; the engine itself does so once, when first needed.
    pub fn build() -> Self {
        let mut builder = Builder::with_the_empty_home();
        for index in 1..HOMES {
            builder.add_home(index);
        }
        builder.table
    }

    /// Our cubeless chance when we are on roll, by the indices of the two homes.
    pub(super) fn chance(&self, ours: usize, theirs: usize) -> f32 {
        self.rolls[ours].beats(&self.rolls[theirs])
    }
}

/// Adds the homes in the order of their indices, so whatever a move leads to is known already.
/// A die is counted from 0 here, and a home is its index.
struct Builder {
    table: OneSided,
    distinct_dice: Vec<Dice>,
    /// For each home and die, the best home after playing that die one to four times.
    best_by_die: Vec<[[u16; 4]; 6]>,
    /// For each die, the homes that it leads to from the one that is being added.
    reached: [Vec<u16>; 6],
}

impl Builder {
    fn with_the_empty_home() -> Self {
        Self {
            table: OneSided {
                homes: home::all(),
                mean_rolls: vec![0.0],
                rolls: vec![Rolls::DONE],
                best_results: vec![[0; 21]],
            },
            distinct_dice: Dice::distinct().collect(),
            best_by_die: vec![[[0; 4]; 6]],
            reached: Default::default(),
        }
    }

    fn add_home(&mut self, index: usize) {
        for (die, reached) in self.reached.iter_mut().enumerate() {
            let homes = home::after_die(self.table.homes[index], die + 1);
            reached.clear();
            reached.extend(homes.map(|next| home::index(&next) as u16));
        }
        let best_by_die: [[u16; 4]; 6] = std::array::from_fn(|die| self.best_by_repeats(die));

        let mut best_results: [u16; 21] = [0; 21];
        let mut rolls = Rolls::NONE;
        for (dice, result) in self.distinct_dice.iter().zip(&mut best_results) {
            let [high, low] = dice.faces().map(|face| usize::from(face - 1));
            *result = if high == low {
                best_by_die[high][3]
            } else {
                self.quicker(self.best_after(high, low, 1), self.best_after(low, high, 1))
            };
            rolls.add_later(&self.table.rolls[usize::from(*result)], 1, dice.chance());
        }

        self.table.mean_rolls.push(rolls.mean());
        self.table.rolls.push(rolls);
        self.table.best_results.push(best_results);
        self.best_by_die.push(best_by_die);
    }

    /// The best home after playing a die once, twice, three and four times.
    fn best_by_repeats(&self, die: usize) -> [u16; 4] {
        [
            self.quickest(self.reached[die].iter().copied()),
            self.best_after(die, die, 1),
            self.best_after(die, die, 2),
            self.best_after(die, die, 3),
        ]
    }

    /// The best home after playing `first` once, and then `second` so many `times`.
    fn best_after(&self, first: usize, second: usize, times: usize) -> u16 {
        let results = self.reached[first]
            .iter()
            .map(|&between| self.best_by_die[usize::from(between)][second][times - 1]);
        self.quickest(results)
    }

    fn quickest(&self, homes: impl Iterator<Item = u16>) -> u16 {
        homes
            .reduce(|one, other| self.quicker(one, other))
            .unwrap_or(0)
    }

    /// The home that bears off sooner; the first if they are equal.
    fn quicker(&self, one: u16, other: u16) -> u16 {
        let mean_rolls = &self.table.mean_rolls;
        if mean_rolls[usize::from(other)] < mean_rolls[usize::from(one)] {
            other
        } else {
            one
        }
    }
}
