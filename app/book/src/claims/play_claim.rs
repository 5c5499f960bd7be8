//! Sets an author's "best" and "tempting" plays against the network.

use evaluator::{DEEPEST, Network, Rated, Worth};
use nardy::{Dice, Play, PointNames, Position};

use crate::problem::Fault;

/// In equity: what a play that is called best may lose.
const ALLOWANCE: f32 = 0.03;

pub(crate) struct PlayClaim {
    pub(crate) position: Position,
    pub(crate) dice: Dice,
    pub(crate) best: Vec<NamedPlay>,
    pub(crate) tempting: Vec<NamedPlay>,
}

/// A play, and where the file names it.
pub(crate) struct NamedPlay {
    pub(crate) offset: usize,
    pub(crate) play: Play,
}

/// A play on which the network disagrees with the author.
struct Doubt {
    result: Position,
    fault: Fault,
}

impl PlayClaim {
    /// A deeper look is twenty times as slow, so it is taken only to settle doubts.
    pub(crate) fn faults(&self) -> Vec<Fault> {
        let results: Vec<Position> = self
            .best
            .iter()
            .chain(&self.tempting)
            .map(|named| named.play.result)
            .collect();
        let network = Network::trained();
        let rated = network.best_plays(&self.position, self.dice, Worth::MONEY, 1, &results);
        let doubts = self.doubts(&rated);
        if doubts.is_empty() {
            return Vec::new();
        }
        let rated_deeply = self.look_deeper(&rated, &doubts);
        let doubts = self.doubts(&rated_deeply);
        doubts.into_iter().map(|doubt| doubt.fault).collect()
    }

    /// Rates anew the doubted plays, the network's choice and the strongest of the author's.
    fn look_deeper(&self, rated: &[Rated], doubts: &[Doubt]) -> Vec<Rated> {
        let mut contenders = vec![rated[0].result];
        if let Some(strongest) = rated.iter().find(|play| self.calls_best(play.result)) {
            contenders.push(strongest.result);
        }
        contenders.extend(doubts.iter().map(|doubt| doubt.result));

        let network = Network::trained();
        let mut rated_deeply: Vec<Rated> = rated
            .iter()
            .filter(|play| contenders.contains(&play.result))
            .map(|play| network.rate(&play.result, Worth::MONEY, DEEPEST))
            .collect();
        rated_deeply.sort_by(|one, other| other.equity.total_cmp(&one.equity));
        rated_deeply
    }

    fn calls_best(&self, result: Position) -> bool {
        self.best.iter().any(|named| named.play.result == result)
    }

    /// `rated` has the best play first. A play that it lacks is not doubted.
    fn doubts(&self, rated: &[Rated]) -> Vec<Doubt> {
        let networks_play = match self.position.play_to(self.dice, &rated[0].result) {
            Some(play) => written(&play),
            None => String::new(),
        };
        let mut doubts = Vec::new();
        let mut least_loss = f32::MAX;
        for named in &self.best {
            let Some(loss) = loss(&named.play, rated) else {
                continue;
            };
            least_loss = least_loss.min(loss);
            if loss > ALLOWANCE {
                let cause = format!(
                    "ход `{}` не лучший: по оценке нейросети, `{networks_play}` сильнее на {}",
                    written(&named.play),
                    format!("{loss:.3}").replace('.', ",")
                );
                doubts.push(named.doubted(cause));
            }
        }
        for named in &self.tempting {
            if loss(&named.play, rated).is_some_and(|loss| loss < least_loss) {
                let cause = format!(
                    "по оценке нейросети, заманчивый ход `{}` сильнее тех, что названы лучшими",
                    written(&named.play)
                );
                doubts.push(named.doubted(cause));
            }
        }
        doubts
    }
}

impl NamedPlay {
    fn doubted(&self, cause: String) -> Doubt {
        Doubt {
            result: self.play.result,
            fault: Fault {
                offset: self.offset,
                cause,
            },
        }
    }
}

/// The equity that a play gives up against the first of `rated`.
fn loss(play: &Play, rated: &[Rated]) -> Option<f32> {
    let own = rated.iter().find(|own| own.result == play.result)?;
    Some(rated[0].equity - own.equity)
}

fn written(play: &Play) -> String {
    PointNames::STANDARD.write(&play.steps)
}
