//! How many rolls a side needs to bear off.

/// The chance that bearing off takes each number of rolls.
#[derive(Clone, Copy)]
pub(super) struct Distribution<const MOST: usize> {
    chances: [f32; MOST],
}

/// Fifteen checkers at home are off in thirty rolls at the worst.
pub(super) type Rolls = Distribution<32>;
/// From anywhere on the board, more rolls than this have no chance worth keeping.
pub(super) type LongRolls = Distribution<80>;

impl<const MOST: usize> Distribution<MOST> {
    /// No chances yet: the start of a sum.
    pub(super) const NONE: Self = Self {
        chances: [0.0; MOST],
    };
    /// Nothing is left to bear off.
    pub(super) const DONE: Self = {
        let mut chances = [0.0; MOST];
        chances[0] = 1.0;
        Self { chances }
    };

    /// Adds a share of another distribution, put off by `delay` rolls.
    pub(super) fn add_later<const OTHER: usize>(
        &mut self,
        other: &Distribution<OTHER>,
        delay: usize,
        share: f32,
    ) {
        let delayed = &mut self.chances[delay.min(MOST)..];
        for (chance, more) in delayed.iter_mut().zip(&other.chances) {
            *chance += share * more;
        }
    }

    pub(super) fn mean(&self) -> f32 {
        self.chances
            .iter()
            .enumerate()
            .map(|(rolls, chance)| rolls as f32 * chance)
            .sum()
    }

    /// Slides the distribution by a fraction of a roll.
    pub(super) fn with_mean(&self, mean: f32) -> Self {
        let shift = (mean - self.mean()).clamp(-1.0, 1.0);
        let mut slid = *self;
        for (rolls, chance) in slid.chances.iter_mut().enumerate() {
            let neighbour = if shift > 0.0 {
                rolls.wrapping_sub(1)
            } else {
                rolls + 1
            };
            // Past either end there is no chance.
            let incoming = self.chances.get(neighbour).copied().unwrap_or(0.0);
            *chance += shift.abs() * (incoming - *chance);
        }
        slid
    }

    /// Our chance, being on roll, to need no more rolls than they do.
    pub(super) fn beats(&self, theirs: &Self) -> f32 {
        let mut we_are_done: f32 = 0.0;
        let mut win: f32 = 0.0;
        for (we_finish, they_finish) in self.chances.iter().zip(&theirs.chances) {
            we_are_done += we_finish;
            win += we_are_done * they_finish;
        }
        win.min(1.0)
    }
}
