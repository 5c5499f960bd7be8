//! Bots' moves, in two steps: they think over a copy of the table, away from the database, and then
//! submit numbered moves as players do.

use super::{Seat, Table, game::Intent};
use crate::Millis;

/// A copy of a table at which a bot is to act.
#[derive(Clone, Debug)]
pub struct BotTurn(Box<Table>);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BotMove {
    seat: usize,
    number: usize,
    intent: Intent,
}

impl BotTurn {
    /// Every move until a person is to act or the game is over. Thinking again gives the same.
    pub fn think(self) -> Vec<BotMove> {
        let Self(mut table) = self;
        let mut moves = Vec::new();
        while let Some(seat) = table.bot_to_act()
            && let Some(intent) = table.game.bot_intent(table.seed)
        {
            let number = table.game.moves_made();
            table.game.apply(intent).expect("a bot moves by the rules");
            moves.push(BotMove {
                seat,
                number,
                intent,
            });
        }
        moves
    }
}

impl Table {
    fn bot_to_act(&self) -> Option<usize> {
        if self.is_over() || self.has_free_seat() {
            return None;
        }
        self.game
            .to_act()
            .filter(|&seat| self.seats[seat] == Seat::Bot)
    }

    /// `None` unless the game waits for a bot.
    pub fn bot_turn(&self) -> Option<BotTurn> {
        self.bot_to_act()?;
        Some(BotTurn(Box::new(self.clone())))
    }

    /// Moves that are already made change nothing, nor do those that the game has overtaken.
    pub fn apply_bot_moves(&mut self, moves: &[BotMove], now: Millis) {
        for bot_move in moves {
            let made = self.make_move(bot_move.seat, bot_move.number, bot_move.intent, now);
            if made.is_err() {
                break;
            }
        }
    }
}
