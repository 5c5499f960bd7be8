//! Positions that another program has judged.

use super::games::Sample;
use crate::Chances;

#[derive(Default)]
pub struct Labelled {
    samples: Vec<Sample>,
    /// Where each turn's positions end.
    ends: Vec<usize>,
}

impl Labelled {
    /// Adds one turn: for each position, its ID and the six chances of [`Chances`], all parted by spaces.
    pub fn add(&mut self, line: &str) -> Option<()> {
        let words: Vec<&str> = line.split_whitespace().collect();
        let (samples @ [_, ..], []) = words.as_chunks::<7>() else {
            return None;
        };
        let read = |[id, chances @ ..]: &[&str; 7]| {
            let chances: Vec<f32> = chances
                .iter()
                .map(|chance| chance.parse().ok())
                .collect::<Option<_>>()?;
            Some((id.parse().ok()?, Chances(chances.try_into().ok()?)))
        };
        self.samples
            .extend(samples.iter().map(read).collect::<Option<Vec<Sample>>>()?);
        self.ends.push(self.samples.len());
        Some(())
    }

    pub(super) fn rivals(&self, pick: usize) -> &[Sample] {
        let turn = pick % self.ends.len();
        &self.samples[turn.checked_sub(1).map_or(0, |before| self.ends[before])..self.ends[turn]]
    }
}
