//! Three levels of opponent. A position, a level and a seed always give the same line.

mod hard;

use serde::{Deserialize, Serialize};

use crate::{Position, chance::Chance};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    /// A child: sometimes misses a box, often draws a third side, never counts.
    Easy,
    /// Takes everything, avoids third sides and gives the shortest chain.
    Medium,
    /// Perfect from 26 undrawn lines down; before that it searches and fights for control.
    Hard,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Bot {
    pub level: Level,
    pub seed: u64,
    /// With more than two there is no exact value, and the hard bot plays as the medium one.
    pub players: usize,
    /// How much the hard bot may search for one move.
    pub nodes: u64,
}

impl Bot {
    /// As on the site: about a second for a move in a browser.
    pub fn new(level: Level, seed: u64) -> Self {
        Self {
            level,
            seed,
            players: 2,
            nodes: 3_000_000,
        }
    }

    /// `None` if every line is drawn.
    pub fn choose(self, position: &Position) -> Option<usize> {
        let mut chance = Chance::new(self.seed, position);
        let lines = chance.shuffled_lines(position);
        match self.level {
            Level::Easy => choose_easy(position, &lines, &mut chance),
            Level::Hard if self.players == 2 => {
                hard::choose(position, lines, self.nodes, &mut chance)
            }
            Level::Medium | Level::Hard => choose_medium(position, &lines),
        }
    }
}

fn choose_easy(position: &Position, lines: &[usize], chance: &mut Chance) -> Option<usize> {
    let sees_boxes = chance.below(100) < 85;
    let is_careful = chance.below(100) < 65;
    if sees_boxes && let Some(&line) = lines.iter().find(|&&line| position.captures(line)) {
        return Some(line);
    }
    if is_careful && let Some(&line) = lines.iter().find(|&&line| position.is_safe(line)) {
        return Some(line);
    }
    lines.first().copied()
}

/// The first line that gives the least away. A capture gives `None`, which is less than any number.
fn choose_medium(position: &Position, lines: &[usize]) -> Option<usize> {
    lines
        .iter()
        .copied()
        .min_by_key(|&line| position.boxes_given(line))
}
