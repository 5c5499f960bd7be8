//! Self-play: games that turn into positions with the chances to be learnt for them.

use nardy::{Dice, Position};
use rand_chacha::{ChaCha8Rng, rand_core::Rng};

use super::Sample;
use crate::{Chances, Network};

/// One move in this many is not the best one, so that the network also learns what it would never
/// play.
const STRAY_ONE_IN: u32 = 10;
const MOST_TURNS: usize = 1000;

struct PlayedGame {
    turns: Vec<Turn>,
    /// Where the rules or the bear-off table take over.
    end: Position,
}

struct Turn {
    position: Position,
    /// The plays of its roll, from the best down.
    choices: Vec<Choice>,
    /// The place among them of the one that was made.
    played: usize,
}

#[derive(Clone, Copy)]
struct Choice {
    /// The mover's chances after the play.
    chances: Chances,
    /// The position that follows, from the other side.
    next: Position,
}

fn play_game(network: &Network, generator: &mut ChaCha8Rng) -> PlayedGame {
    let mut position = Position::start();
    let mut results = Vec::new();
    let mut turns = Vec::new();
    while Chances::known(&position).is_none() && turns.len() < MOST_TURNS {
        let dice = Dice::nth(generator.next_u32() as usize);
        position.results(dice, &mut results);
        let choices = ranked_choices(network, &results);
        let played = choose(choices.len(), generator);
        let next = choices[played].next;
        turns.push(Turn {
            position,
            choices,
            played,
        });
        position = next;
    }
    PlayedGame {
        turns,
        end: position,
    }
}

fn ranked_choices(network: &Network, results: &[Position]) -> Vec<Choice> {
    let mut choices = Vec::with_capacity(results.len());
    for result in results {
        let next = result.flipped();
        let chances = network.chances(&next).flipped();
        choices.push(Choice { chances, next });
    }
    choices.sort_unstable_by(|one, other| other.chances.equity().total_cmp(&one.chances.equity()));
    choices
}

/// The place of the play to make. A stray one is the second best half of the time, the fourth best
/// a quarter of the time, and so on.
fn choose(choices: usize, generator: &mut ChaCha8Rng) -> usize {
    let strays = generator.next_u32().is_multiple_of(STRAY_ONE_IN);
    if !strays {
        return 0;
    }
    let place = 1 + 2 * generator.next_u32().trailing_zeros() as usize;
    place.min(choices - 1)
}

/// Adds the positions of one game. `rollout_share` of a label comes from the rest of the game as it
/// was rolled out, and the rest from the next position.
pub(super) fn add_samples(
    network: &Network,
    rollout_share: f32,
    generator: &mut ChaCha8Rng,
    samples: &mut Vec<Sample>,
) {
    let game = play_game(network, generator);
    let mut later = network.chances(&game.end);
    for turn in game.turns.iter().rev() {
        // What follows a stray play says nothing about the best one.
        let share = if turn.played == 0 { rollout_share } else { 0.0 };
        let chances = Chances::default()
            .plus(turn.choices[0].chances, 1.0 - share)
            .plus(later.flipped(), share);
        samples.push(Sample {
            position: turn.position,
            chances,
        });
        later = chances;
    }
}

/// From every other turn of a game, what the four best plays lead to, and one of the rest.
pub(super) fn candidates(network: &Network, generator: &mut ChaCha8Rng) -> Vec<Vec<Position>> {
    let game = play_game(network, generator);
    let mut candidates = Vec::new();
    for turn in game.turns {
        let worse_plays = turn.choices.len().saturating_sub(4).max(1);
        let one_of_the_rest = 4 + generator.next_u32() as usize % worse_plays;
        let mut rivals = Vec::new();
        for place in [0, 1, 2, 3, one_of_the_rest] {
            if let Some(choice) = turn.choices.get(place)
                && Chances::known(&choice.next).is_none()
            {
                rivals.push(choice.next);
            }
        }
        let is_taken = generator.next_u32().is_multiple_of(2);
        if is_taken && !rivals.is_empty() {
            candidates.push(rivals);
        }
    }
    candidates
}
