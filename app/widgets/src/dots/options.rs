//! What an author can set on a figure.

use exercises::LineLabel;
use serde::{Deserialize, Serialize};

/// Whether a game is drawn as lines and boxes, as strings and coins, or both ways side by side.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub enum DotsView {
    #[default]
    Lines,
    Coins,
    Both,
}

impl DotsView {
    /// The class of the element that holds the boards and their panel.
    pub(super) fn class(self) -> &'static str {
        match self {
            Self::Lines | Self::Coins => "dots-game",
            Self::Both => "dots-game twin",
        }
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct DotsOptions {
    pub view: DotsView,
    pub shows_chains: bool,
    pub counts_turns: bool,
    pub labels: Vec<LineLabel>,
}
