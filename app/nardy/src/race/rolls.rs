/// The chance that bearing off takes each number of rolls.
#[derive(Clone, Copy)]
pub(super) struct Spread<const MOST: usize>([f32; MOST]);

/// Fifteen checkers at home are off in thirty rolls at the worst.
pub(super) type Rolls = Spread<32>;
/// From anywhere on the board, more rolls than this have no chance worth keeping.
pub(super) type LongRolls = Spread<80>;

impl<const MOST: usize> Spread<MOST> {
    pub(super) const NONE: Self = Self([0.0; MOST]);
    pub(super) const DONE: Self = {
        let mut chances = [0.0; MOST];
        chances[0] = 1.0;
        Self(chances)
    };

    /// Adds a share of another spread, put off by `delay` rolls.
    pub(super) fn add_later<const OTHER: usize>(
        &mut self,
        other: &Spread<OTHER>,
        delay: usize,
        share: f32,
    ) {
        self.0[delay.min(MOST)..]
            .iter_mut()
            .zip(&other.0)
            .for_each(|(chance, more)| *chance += share * more);
    }

    pub(super) fn mean(&self) -> f32 {
        self.0
            .iter()
            .enumerate()
            .map(|(rolls, chance)| rolls as f32 * chance)
            .sum()
    }

    /// Slides the spread by a fraction of a roll.
    pub(super) fn with_mean(&self, mean: f32) -> Self {
        let shift = (mean - self.mean()).clamp(-1.0, 1.0);
        let neighbour = |rolls: usize| {
            self.0.get(if shift > 0.0 {
                rolls.wrapping_sub(1)
            } else {
                rolls + 1
            })
        };
        Self(std::array::from_fn(|rolls| {
            self.0[rolls] + shift.abs() * (neighbour(rolls).unwrap_or(&0.0) - self.0[rolls])
        }))
    }

    /// Our chance, being on roll, to need no more rolls than they do.
    pub(super) fn beats(&self, theirs: &Self) -> f32 {
        let (mut done, mut chance) = (0.0, 0.0);
        for (ours, theirs) in self.0.iter().zip(&theirs.0) {
            done += ours;
            chance += done * theirs;
        }
        f32::min(chance, 1.0)
    }
}
