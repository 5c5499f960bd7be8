//! Sets an author's "best" and "tempting" plays against the network.

use evaluator::{DEEPEST, Network, Rated, Worth};
use nardy::{Dice, Play, PointNames, Position};

/// In equity: what a play that is called best may lose.
const ALLOWANCE: f32 = 0.03;

pub(crate) struct Choice {
    pub(crate) position: Position,
    pub(crate) dice: Dice,
    /// Each play with its offset, and whether it is called best.
    pub(crate) plays: Vec<(usize, Play, bool)>,
}

impl Choice {
    /// The offset and the cause of each disagreement. A deeper look is twenty times as slow, so it only settles doubts:
    /// it is taken at the doubted plays, the network's choice and the strongest of the author's.
    pub(crate) fn doubts(&self) -> Vec<(usize, String)> {
        let network = Network::trained();
        let named: Vec<Position> = self.plays.iter().map(|(_, play, _)| play.result).collect();
        let mut rated = network.best_plays(&self.position, self.dice, Worth::MONEY, 1, &named);
        let doubts = self.doubts_by(&rated);
        if doubts.is_empty() {
            return doubts;
        }
        let entry = |rated: &Rated| {
            self.plays
                .iter()
                .find(|(_, play, _)| play.result == rated.result)
        };
        let is_doubted = |rated: &Rated| {
            entry(rated).is_some_and(|entry| doubts.iter().any(|doubt| doubt.0 == entry.0))
        };
        let strongest = rated
            .iter()
            .find(|play| entry(play).is_some_and(|entry| entry.2))
            .map(|play| play.result);
        let leader = rated[0].result;
        rated.retain(|play| {
            play.result == leader || Some(play.result) == strongest || is_doubted(play)
        });
        rated
            .iter_mut()
            .for_each(|play| *play = network.rate(&play.result, Worth::MONEY, DEEPEST));
        rated.sort_by(|one, other| other.equity.total_cmp(&one.equity));
        self.doubts_by(&rated)
    }

    /// `rated` has the best play first.
    fn doubts_by(&self, rated: &[Rated]) -> Vec<(usize, String)> {
        let loss = |play: &Play| {
            Some(rated[0].equity - rated.iter().find(|own| own.result == play.result)?.equity)
        };
        let least = self
            .plays
            .iter()
            .filter(|play| play.2)
            .filter_map(|play| loss(&play.1))
            .fold(f32::MAX, f32::min);
        let write = |play: &Play| PointNames::STANDARD.write(&play.steps);
        let best = self
            .position
            .play_to(self.dice, &rated[0].result)
            .map(|play| write(&play))
            .unwrap_or_default();
        let doubt = |(offset, play, is_best): &(usize, Play, bool)| match (is_best, loss(play)?) {
            (true, loss) if loss > ALLOWANCE => Some((
                *offset,
                format!(
                    "`{}` is not best: by the network, `{best}` gains {loss:.3} more",
                    write(play)
                ),
            )),
            (false, loss) if loss < least => Some((
                *offset,
                format!(
                    "by the network, the tempting `{}` is better than the plays listed as best",
                    write(play)
                ),
            )),
            _ => None,
        };
        self.plays.iter().filter_map(doubt).collect()
    }
}
