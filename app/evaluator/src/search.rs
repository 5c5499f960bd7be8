//! Looking ahead: the mean over the 21 rolls, each played as the network likes best.

use nardy::{Dice, Position, Side};

use crate::{Chances, Network, Worth};

/// How far the strongest bot and the coach look, in rolls.
pub const DEEPEST: u8 = 2;
/// Before each deeper look: how many plays stay in, and how far behind the best they may be.
const FILTERS: [(usize, f32); DEEPEST as usize] = [(8, 0.14), (4, 0.05)];

/// What a roll can lead to, with the mover's chances and equity there.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rated {
    pub result: Position,
    pub chances: Chances,
    pub equity: f32,
}

/// Where a game is as good as decided, all plays are equal, and a person would still hurry home.
fn sort(plays: &mut [Rated]) {
    let haste = |play: &Rated| {
        (
            play.result.on_board(Side::Us),
            play.result.rearmost(Side::Us),
        )
    };
    plays.sort_by(|one, other| {
        other
            .equity
            .total_cmp(&one.equity)
            .then_with(|| haste(one).cmp(&haste(other)))
    });
}

impl Network {
    /// The chances of the side on roll, `plies` rolls ahead.
    pub fn chances_ahead(&self, position: &Position, plies: u8) -> Chances {
        if plies == 0 || Chances::known(position).is_some() {
            return self.chances(position);
        }
        let mut results = Vec::new();
        Dice::distinct().fold(Chances::default(), |sum, dice| {
            position.results(dice, &mut results);
            let rated = results
                .iter()
                .map(|result| self.rate(result, Worth::MONEY, 0));
            let Some(best) = rated.max_by(|one, other| one.equity.total_cmp(&other.equity)) else {
                return sum;
            };
            let best = if plies == 1 {
                best
            } else {
                self.rate(&best.result, Worth::MONEY, plies - 1)
            };
            sum.plus(best.chances, dice.chance())
        })
    }

    pub fn rate(&self, result: &Position, worth: Worth, plies: u8) -> Rated {
        let chances = self.chances_ahead(&result.flipped(), plies).flipped();
        Rated {
            result: *result,
            chances,
            equity: worth.of(chances),
        }
    }

    /// The plays that are still in the running at the last look, the best first; never none.
    /// Once only one is left, no deeper look is taken, unless `kept` is another: that one always stays in.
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
        sort(&mut plays);
        for (plies, (most, margin)) in (1..=plies).zip(FILTERS) {
            let least = plays[most.min(plays.len()) - 1]
                .equity
                .max(plays[0].equity - margin);
            let stays = |(place, play): &(usize, &Rated)| {
                *place < most && play.equity >= least || kept.contains(&play.result)
            };
            plays = plays
                .iter()
                .enumerate()
                .filter(stays)
                .map(|(_, play)| *play)
                .collect();
            if plays.len() > 1 {
                plays
                    .iter_mut()
                    .for_each(|play| *play = self.rate(&play.result, worth, plies));
                sort(&mut plays);
            }
        }
        plays
    }
}
