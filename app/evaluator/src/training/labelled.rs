//! Positions that another program has judged.

use super::Sample;
use crate::Chances;

/// A position's ID and its six chances.
const WORDS_PER_SAMPLE: usize = 7;

#[derive(Default)]
pub struct Labelled {
    samples: Vec<Sample>,
    /// Where each turn's positions end.
    ends: Vec<usize>,
}

impl Labelled {
    /// Adds one turn: for each position, its ID and the six chances of [`Chances`], all parted by
    /// spaces.
    pub fn add(&mut self, line: &str) -> Option<()> {
        let words: Vec<&str> = line.split_whitespace().collect();
        let (groups, left_over) = words.as_chunks::<WORDS_PER_SAMPLE>();
        if groups.is_empty() || !left_over.is_empty() {
            return None;
        }
        let mut turn = Vec::new();
        for group in groups {
            turn.push(read_sample(group)?);
        }
        self.samples.extend(turn);
        self.ends.push(self.samples.len());
        Some(())
    }

    /// The positions of the turn that `pick` falls on.
    pub(super) fn rivals(&self, pick: usize) -> &[Sample] {
        let turn = pick % self.ends.len();
        let start = if turn == 0 { 0 } else { self.ends[turn - 1] };
        &self.samples[start..self.ends[turn]]
    }
}

fn read_sample(words: &[&str; WORDS_PER_SAMPLE]) -> Option<Sample> {
    let mut chances = [0.0; 6];
    for (chance, word) in chances.iter_mut().zip(&words[1..]) {
        *chance = word.parse::<f32>().ok()?;
    }
    Some(Sample {
        position: words[0].parse().ok()?,
        chances: Chances(chances),
    })
}
