//! The match at this screen with its settings, as the browser keeps it.

use evaluator::Level;
use nardy::{Action, Bout, Dice, Game, Phase, Position, Stakes, State};
use serde::{Deserialize, Serialize};

use crate::kit::browser;

const VERSION: u32 = 1;
pub(super) const CURRENT: &str = "nardy";
/// A match that was left unfinished for a new one.
pub(super) const SET_ASIDE: &str = "nardy.earlier";
/// Single games go on without end, and the storage does not.
const MOST_GAMES: usize = 50;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) struct Options {
    pub(super) has_coach: bool,
    pub(super) shows_pips: bool,
    pub(super) asks_count: bool,
    pub(super) has_real_dice: bool,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Sitting {
    version: u32,
    /// White is player 0.
    pub(super) bout: Bout,
    /// `None` for two people.
    pub(super) opponent: Option<Level>,
    /// The player whose home is at the bottom; against a bot, the person.
    pub(super) viewer: usize,
    pub(super) options: Options,
    /// The last game is over and put away, and the next has not begun.
    is_between_games: bool,
    /// How many of this game's actions the coach is done with.
    pub(super) heard: usize,
    pub(super) has_counted: bool,
}

impl Default for Sitting {
    fn default() -> Self {
        Self {
            version: VERSION,
            bout: Bout::default(),
            opponent: Some(Level::Medium),
            viewer: 0,
            options: Options {
                has_coach: true,
                shows_pips: true,
                asks_count: false,
                has_real_dice: false,
            },
            is_between_games: false,
            heard: 0,
            has_counted: false,
        }
    }
}

impl Sitting {
    /// What cannot be read is set aside, not lost.
    pub(super) fn recall(key: &str) -> Option<Self> {
        let text = browser::recall(key)?;
        let sitting = serde_json::from_str(&text)
            .ok()
            .filter(|it: &Self| it.version == VERSION && it.viewer < 2);
        if sitting.is_none() {
            browser::remember(&format!("{key}.unreadable"), Some(&text));
        }
        sitting
    }

    pub(super) fn remember(&self, key: &str) -> bool {
        browser::remember(key, serde_json::to_string(self).ok().as_deref())
    }

    pub(super) fn anew(&self, length: u32) -> Self {
        Self {
            bout: Bout {
                length,
                ..Bout::default()
            },
            opponent: self.opponent,
            options: self.options,
            ..Self::default()
        }
    }

    /// From a link such as `position=ID&dice=3-1&black`. The reader plays the side on roll.
    pub(super) fn linked(&self, link: &str) -> Option<Self> {
        let value = |name: &str| link.split('&').find_map(|pair| pair.strip_prefix(name));
        let (position, viewer): (Position, _) = (
            value("position=")?.parse().ok()?,
            usize::from(value("black").is_some()),
        );
        let mut game = Game::new(Stakes::default(), State::new(position, viewer)).ok()?;
        if let Some(dice) = value("dice=") {
            game.apply(Action::Roll(dice.parse().ok()?)).ok()?;
        }
        let mut sitting = Self {
            viewer,
            heard: game.history().count(),
            has_counted: !position.has_contact(),
            ..self.anew(0)
        };
        sitting.bout.games.push(game);
        Some(sitting)
    }

    pub(super) fn game(&self) -> Option<&Game> {
        self.bout.games.last().filter(|_| !self.is_between_games)
    }

    pub(super) fn state(&self) -> State {
        self.game()
            .map_or(State::new(Position::start(), self.viewer), Game::state)
    }

    pub(super) fn bot(&self, player: usize) -> Option<Level> {
        self.opponent.filter(|_| player != self.viewer)
    }

    pub(super) fn is_unfinished(&self) -> bool {
        self.state().actor().is_some() && self.game().is_some()
            || self.bout.length > 0 && !self.bout.games.is_empty() && self.bout.winner().is_none()
    }

    pub(super) fn apply(&mut self, action: Action) {
        match (self.game().is_some(), self.bout.games.last_mut(), action) {
            // The page offers only what is allowed, but a second press may arrive late.
            (true, Some(game), _) => drop(game.apply(action).ok()),
            (_, _, Action::Roll(dice)) => self.open(dice),
            _ => {}
        }
    }

    fn open(&mut self, dice: Dice) {
        if let Some(game) = Game::opened(self.bout.next_stakes(), dice) {
            self.bout.games.push(game);
            self.bout
                .games
                .drain(..self.bout.games.len().saturating_sub(MOST_GAMES));
            (self.is_between_games, self.heard, self.has_counted) = (false, 0, false);
        }
    }

    pub(super) fn next_game(&mut self) {
        match self.state().phase {
            Phase::Over { .. } if self.bout.winner().is_some() => {
                *self = self.anew(self.bout.length)
            }
            Phase::Over { .. } => self.is_between_games = true,
            _ => {}
        }
    }

    /// The place of a person's latest action, if the coach has yet to speak of it.
    pub(super) fn unheard(&self) -> Option<usize> {
        let (index, (state, _)) = self
            .game()
            .filter(|_| self.options.has_coach)?
            .history()
            .enumerate()
            .last()?;
        (index >= self.heard && self.bot(state.actor()?).is_none()).then_some(index)
    }

    /// A race has begun, and a person who asked to be tested is about to throw.
    pub(super) fn should_count(&self) -> bool {
        let state = self.state();
        let is_due = self.options.asks_count && !self.has_counted && !state.position.has_contact();
        is_due && state.phase == Phase::ToRoll && self.bot(state.mover).is_none()
    }
}
