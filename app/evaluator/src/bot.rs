//! The three opponents. Each is shown the board and the dice that lie on it, and nothing else.

use nardy::{BAR, CubeAction, Dice, OFF, Position, Side, Stakes, State};
use serde::{Deserialize, Serialize};

use crate::{DEEPEST, Network, Rated, Worth, cube};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Level {
    Easy,
    Medium,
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

    /// The weaker levels let looks sway their judgement. `plies` limits the strongest.
    pub fn play(self, position: &Position, dice: Dice, worth: Worth, plies: u8) -> Rated {
        let plays = Network::trained().best_plays(position, dice, worth, self.depth(plies), &[]);
        let mut best = plays[0];
        for play in &plays[1..] {
            if self.appeal(play) > self.appeal(&best) {
                best = *play;
            }
        }
        best
    }

    /// Whether the mover should double, and the other side take. The weaker levels double late,
    /// take too much and forget gammons.
    pub fn cube(self, stakes: &Stakes, state: &State) -> (bool, bool) {
        let chances = Network::trained().chances_ahead(&state.position, self.depth(DEEPEST));
        match self {
            Self::Easy => (chances.win() > 0.88, chances.win() < 0.92),
            Self::Medium => (chances.win() > 0.74, chances.win() < 0.8),
            Self::Hard => {
                let decision = cube::decision(stakes, state, chances);
                let doubles = decision.action() != CubeAction::NoDouble;
                let takes = decision.double_take <= 1.0;
                (doubles, takes)
            }
        }
    }

    /// Only the strongest level looks ahead.
    fn depth(self, most_plies: u8) -> u8 {
        match self {
            Self::Easy | Self::Medium => 0,
            Self::Hard => most_plies,
        }
    }

    fn appeal(self, play: &Rated) -> f32 {
        let weight_of_looks = match self {
            Self::Easy => 0.09,
            Self::Medium => 0.02,
            Self::Hard => 0.0,
        };
        play.equity + weight_of_looks * looks(&play.result)
    }
}

/// What a beginner likes to see, whether or not it helps: no blots, a hit, any point made, checkers
/// run and borne off.
fn looks(result: &Position) -> f32 {
    let made = result.points(Side::Us, 2);
    let blots = result.points(Side::Us, 1) & !made;
    let blots_at_risk = if result.has_contact() {
        blots.count_ones()
    } else {
        0
    };
    let back_checkers: u8 = (19..=BAR).map(|point| result.at(Side::Us, point)).sum();
    let hits = result.at(Side::Them, BAR);
    let borne_off = result.at(Side::Us, OFF);
    let gains = 3 * hits + 2 * borne_off + made.count_ones() as u8;
    f32::from(gains) - 2.0 * blots_at_risk as f32 - f32::from(back_checkers)
}
