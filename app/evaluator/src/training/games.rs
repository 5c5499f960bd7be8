//! Self-play: games that turn into positions with the chances to be learnt for them.

use nardy::{Dice, Position};
use rand_chacha::{ChaCha8Rng, rand_core::Rng};

use crate::{Chances, Network};

/// One move in this many is not the best one, so that the network also learns what it would never play.
const STRAY_ONE_IN: u32 = 10;

pub(super) type Sample = (Position, Chances);

/// A position, and the plays of its roll from the best down, each with its chances and the position that follows.
struct Decision {
    position: Position,
    options: Vec<(Chances, Position)>,
    played: usize,
}

/// The decisions of one game, and the position where the rules or the bear-off table take over.
fn game(network: &Network, generator: &mut ChaCha8Rng) -> (Vec<Decision>, Position) {
    let (mut position, mut results, mut decisions) = (Position::start(), Vec::new(), Vec::new());
    while Chances::known(&position).is_none() && decisions.len() < 1000 {
        position.results(Dice::nth(generator.next_u32() as usize), &mut results);
        let judged = |next: Position| (network.chances(&next).flipped(), next);
        let mut options: Vec<_> = results
            .iter()
            .map(|result| judged(result.flipped()))
            .collect();
        options.sort_unstable_by(|one, other| other.0.equity().total_cmp(&one.0.equity()));
        let strays = generator.next_u32().is_multiple_of(STRAY_ONE_IN);
        let played = if strays {
            (1 + generator.next_u32().trailing_zeros() as usize * 2).min(options.len() - 1)
        } else {
            0
        };
        let position = std::mem::replace(&mut position, options[played].1);
        decisions.push(Decision {
            position,
            options,
            played,
        });
    }
    (decisions, position)
}

/// `rollout_share` of a label comes from the rest of the game as it was rolled out, and the rest from the next position.
pub(super) fn play(
    network: &Network,
    rollout_share: f32,
    generator: &mut ChaCha8Rng,
    samples: &mut Vec<Sample>,
) {
    let (decisions, last) = game(network, generator);
    let mut later = network.chances(&last);
    for Decision {
        position,
        options,
        played,
    } in decisions.into_iter().rev()
    {
        let share = if played == 0 { rollout_share } else { 0.0 };
        later = Chances::default()
            .plus(options[0].0, 1.0 - share)
            .plus(later.flipped(), share);
        samples.push((position, later));
    }
}

/// From every other turn of a game, what the four best plays lead to, and one of the rest.
pub(super) fn candidates(network: &Network, generator: &mut ChaCha8Rng) -> Vec<Vec<Position>> {
    let mut candidates = Vec::new();
    for Decision { options, .. } in game(network, generator).0 {
        let other = 4 + generator.next_u32() as usize % options.len().saturating_sub(4).max(1);
        let chosen = [0, 1, 2, 3, other]
            .into_iter()
            .filter_map(|rank| options.get(rank))
            .map(|option| option.1);
        let rivals: Vec<Position> = chosen
            .filter(|next| Chances::known(next).is_none())
            .collect();
        if generator.next_u32().is_multiple_of(2) && !rivals.is_empty() {
            candidates.push(rivals);
        }
    }
    candidates
}
