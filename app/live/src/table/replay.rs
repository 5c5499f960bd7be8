//! Going through a game of Dots and Boxes on the projector.

use super::Table;

/// The last two of a chain are declined, or the last four of a loop.
const MOST_BOXES_DECLINED: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ReplayStep {
    Start,
    Back,
    Forward,
    /// To the next moment when boxes could be declined, going round from the end to the start.
    NextDoubleCross,
}

fn could_decline(game: &dots::Game) -> bool {
    let position = game.position();
    position.boxes_on_offer() <= MOST_BOXES_DECLINED
        && position.undrawn().any(|line| position.declines(line))
}

impl Table {
    /// Plays the whole log again, so it is for showing a game and not for making a move.
    pub fn dots_record(&self) -> Option<dots::Record> {
        self.record().parse().ok()
    }

    /// How many moves to show after a step. `shown` is `None` while all of them are shown.
    pub fn replayed(&self, shown: Option<usize>, step: ReplayStep) -> usize {
        let all = self.game.moves_made();
        let shown = shown.unwrap_or(all);
        match step {
            ReplayStep::Start => 0,
            ReplayStep::Back => shown.saturating_sub(1),
            ReplayStep::Forward => (shown + 1).min(all),
            ReplayStep::NextDoubleCross => self.next_double_cross(shown).unwrap_or(shown),
        }
    }

    fn next_double_cross(&self, shown: usize) -> Option<usize> {
        let game = self.dots_record()?.game;
        let later = shown + 1..game.moves().len();
        later
            .chain(0..=shown)
            .find(|&moves| could_decline(&game.rewound(moves)))
    }
}
