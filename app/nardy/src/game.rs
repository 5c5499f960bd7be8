//! A whole game: what it is played for, and every action in it. Players are 0 and 1.

use serde::{Deserialize, Serialize};

use crate::{Action, Dice, Phase, Position, State};

/// What a game is played for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Stakes {
    /// The points that win the match; 0 if each game stands alone.
    pub length: u32,
    pub score: [u32; 2],
    pub is_crawford: bool,
}

impl Stakes {
    /// The points that a player still needs; `None` outside a match.
    pub fn away(&self, player: usize) -> Option<u32> {
        if self.length == 0 {
            return None;
        }
        Some(self.length.saturating_sub(self.score[player]))
    }
}

#[derive(Debug, PartialEq, thiserror::Error)]
#[error("the rules do not allow this now")]
pub struct NotAllowed;

/// Every action in it was legal.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "StoredGame")]
pub struct Game {
    pub(crate) stakes: Stakes,
    start: State,
    actions: Vec<Action>,
    #[serde(skip_serializing)]
    now: State,
}

/// A game as it was stored, before its actions have been put through the rules again.
#[derive(Deserialize)]
struct StoredGame {
    stakes: Stakes,
    start: State,
    actions: Vec<Action>,
}

impl TryFrom<StoredGame> for Game {
    type Error = NotAllowed;

    fn try_from(stored: StoredGame) -> Result<Self, NotAllowed> {
        let mut game = Self::new(stored.stakes, stored.start)?;
        for action in stored.actions {
            game.apply(action)?;
        }
        Ok(game)
    }
}

impl Game {
    pub fn new(stakes: Stakes, start: State) -> Result<Self, NotAllowed> {
        if !start.is_valid_start() {
            return Err(NotAllowed);
        }
        Ok(Self {
            stakes,
            start,
            actions: Vec::new(),
            now: start,
        })
    }

    /// Each player has thrown one die, the first player's being the first; the higher moves.
    /// A tie is thrown again.
    pub fn opened(stakes: Stakes, dice: Dice) -> Option<Self> {
        if dice.is_double() {
            return None;
        }
        let [first, second] = dice.faces();
        let mover = if first > second { 0 } else { 1 };
        let mut game = Self::new(stakes, State::new(Position::start(), mover)).ok()?;
        game.apply(Action::Roll(dice)).ok()?;
        Some(game)
    }

    pub fn stakes(&self) -> Stakes {
        self.stakes
    }

    pub fn state(&self) -> State {
        self.now
    }

    pub fn is_from_the_start(&self) -> bool {
        self.start == State::new(Position::start(), self.start.mover)
    }

    /// Each action with the state that it met.
    pub fn history(&self) -> impl Iterator<Item = (State, Action)> {
        let mut state = self.start;
        self.actions.iter().map_while(move |&action| {
            let before = state;
            state = before.after(action)?;
            Some((before, action))
        })
    }

    /// Whether the mover has a cube that is his to turn and could gain him anything.
    pub fn may_double(&self, state: &State) -> bool {
        let is_his_to_turn = state.phase == Phase::ToRoll && state.after(Action::Double).is_some();
        let is_first_roll = *state == self.start && self.is_from_the_start();
        let points_needed = self.stakes.away(state.mover);
        let could_gain = points_needed.is_none_or(|needed| needed > state.cube);
        is_his_to_turn && could_gain && !is_first_roll && !self.stakes.is_crawford
    }

    /// A refused action changes nothing.
    pub fn apply(&mut self, action: Action) -> Result<(), NotAllowed> {
        if self.stakes.is_crawford && action == Action::Double {
            return Err(NotAllowed);
        }
        self.now = self.now.after(action).ok_or(NotAllowed)?;
        self.actions.push(action);
        Ok(())
    }
}
