//! Looking ahead: the mean over the 21 rolls, each played as the network likes best.

use nardy::{Dice, Position, Side};

use crate::{Chances, Network, Worth};

/// How far the strongest bot and the coach look, in rolls.
pub const DEEPEST: u8 = 2;
/// One before each deeper look.
const FILTERS: [Filter; DEEPEST as usize] = [
    Filter {
        most_plays: 8,
        margin: 0.14,
    },
    Filter {
        most_plays: 4,
        margin: 0.05,
    },
];

/// What a roll can lead to, with the mover's chances and equity there.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rated {
    pub result: Position,
    pub chances: Chances,
    pub equity: f32,
}

impl Network {
    /// The chances of the side on roll, `plies` rolls ahead.
    pub fn chances_ahead(&self, position: &Position, plies: u8) -> Chances {
        if plies == 0 || Chances::known(position).is_some() {
            return self.chances(position);
        }
        let mut mean = Chances::default();
        let mut results = Vec::new();
        for dice in Dice::distinct() {
            position.results(dice, &mut results);
            let best = results
                .iter()
                .map(|result| self.rate(result, Worth::MONEY, 0))
                .max_by(|one, other| one.equity.total_cmp(&other.equity));
            let Some(mut best) = best else {
                continue;
            };
            if plies > 1 {
                best = self.rate(&best.result, Worth::MONEY, plies - 1);
            }
            mean = mean.plus(best.chances, dice.chance());
        }
        mean
    }

    pub fn rate(&self, result: &Position, worth: Worth, plies: u8) -> Rated {
        let chances = self.chances_ahead(&result.flipped(), plies).flipped();
        Rated {
            result: *result,
            chances,
            equity: worth.of(chances),
        }
    }

    /// The plays that are still in the running at the last look, the best first; never none. Once
    /// only one is left, no deeper look is taken, unless `kept` is another: that one always stays
    /// in.
    pub fn best_plays(
        &self,
        position: &Position,
        dice: Dice,
        worth: Worth,
        plies: u8,
        kept: &[Position],
    ) -> Vec<Rated> {
        let mut results = Vec::new();
        position.results(dice, &mut results);
        let mut plays: Vec<Rated> = results
            .iter()
            .map(|result| self.rate(result, worth, 0))
            .collect();
        sort_best_first(&mut plays);
        for (depth, filter) in (1..=plies).zip(FILTERS) {
            plays = filter.apply(&plays, kept);
            if plays.len() > 1 {
                for play in &mut plays {
                    *play = self.rate(&play.result, worth, depth);
                }
                sort_best_first(&mut plays);
            }
        }
        plays
    }
}

/// Which plays are worth a deeper look.
struct Filter {
    most_plays: usize,
    /// How far behind the best they may be.
    margin: f32,
}

impl Filter {
    /// `plays` come with the best first.
    fn apply(&self, plays: &[Rated], kept: &[Position]) -> Vec<Rated> {
        let least_equity = plays[0].equity - self.margin;
        let mut staying = Vec::new();
        for (place, play) in plays.iter().enumerate() {
            let is_a_contender = place < self.most_plays && play.equity >= least_equity;
            if is_a_contender || kept.contains(&play.result) {
                staying.push(*play);
            }
        }
        staying
    }
}

/// Where a game is as good as decided, all plays are equal, and a person would still hurry home.
fn sort_best_first(plays: &mut [Rated]) {
    let checkers_left = |play: &Rated| play.result.on_board(Side::Us);
    let rearmost = |play: &Rated| play.result.rearmost(Side::Us);
    plays.sort_by(|one, other| {
        let by_equity = other.equity.total_cmp(&one.equity);
        by_equity
            .then_with(|| checkers_left(one).cmp(&checkers_left(other)))
            .then_with(|| rearmost(one).cmp(&rearmost(other)))
    });
}
