//! The players of a game, who are numbered: 0 is white and 1 is black.

use i18n::t;

use super::board::Colour;

pub(super) fn colour(player: usize) -> Colour {
    if player == 0 {
        Colour::White
    } else {
        Colour::Black
    }
}

/// The argument that picks a player's colour in a message.
pub(super) fn colour_name(player: usize) -> &'static str {
    colour(player).name()
}

pub(super) fn side_name(player: usize) -> String {
    t!("side-name", side = colour_name(player))
}
