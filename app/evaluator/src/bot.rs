//! The three opponents. Each is shown the board and the dice that lie on it, and nothing else.

use nardy::{BAR, CubeAction, Dice, Position, Side, Stakes, State};
use serde::{Deserialize, Serialize};

use crate::{DEEPEST, Network, Rated, Worth, cube};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Level {
    Easy,
    Medium,
    Hard,
}

/// What a beginner likes to see, whether or not it helps: no blots, a hit, any point made, checkers run and borne off.
fn looks(result: &Position) -> f32 {
    let (any, made) = (result.points(Side::Us, 1), result.points(Side::Us, 2));
    let blots = if result.has_contact() {
        (any & !made).count_ones()
    } else {
        0
    };
    let stragglers: u8 = (19..=BAR).map(|point| result.at(Side::Us, point)).sum();
    let gains =
        3 * result.at(Side::Them, BAR) + 2 * result.at(Side::Us, 0) + made.count_ones() as u8;
    f32::from(gains) - 2.0 * blots as f32 - f32::from(stragglers)
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub fn name(self) -> &'static str {
        ["easy", "medium", "hard"][self as usize]
    }

    /// The weaker levels let looks sway their judgement. `plies` limits the strongest.
    pub fn play(self, position: &Position, dice: Dice, worth: Worth, plies: u8) -> Rated {
        let (vanity, plies) = [(0.09, 0), (0.02, 0), (0.0, plies)][self as usize];
        let plays = Network::trained().best_plays(position, dice, worth, plies, &[]);
        let appeal = |play: &Rated| play.equity + vanity * looks(&play.result);
        plays.iter().fold(plays[0], |best, play| {
            if appeal(play) > appeal(&best) {
                *play
            } else {
                best
            }
        })
    }

    /// Whether the mover should double, and the other side take. The weaker levels double late, take too much and forget gammons.
    pub fn cube(self, stakes: &Stakes, state: &State) -> (bool, bool) {
        let chances = Network::trained().chances_ahead(
            &state.position,
            if self == Self::Hard { DEEPEST } else { 0 },
        );
        match self {
            Self::Easy => (chances.win() > 0.88, chances.win() < 0.92),
            Self::Medium => (chances.win() > 0.74, chances.win() < 0.8),
            Self::Hard => {
                let decision = cube::decision(stakes, state, chances);
                (
                    decision.action() != CubeAction::NoDouble,
                    decision.double_take <= 1.0,
                )
            }
        }
    }
}
