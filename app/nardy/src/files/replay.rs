//! Puts what a file says through the rules, whatever its format.

use super::{BadFile, Flaw};
use crate::{Action, BadPlay, Bout, Dice, Game, NotAllowed, Phase, Position, State};

const LONGEST_NAME: usize = 40;

#[derive(Default)]
pub(super) struct Replay {
    pub(super) bout: Bout,
    /// The score before the coming game, if the file has given it.
    pub(super) score: Option<[u32; 2]>,
    /// The start of the coming game, if the file has given it.
    pub(super) setup: Option<State>,
    /// The line that is being read.
    pub(super) line: usize,
    /// `None` until the game's first action.
    game: Option<Game>,
    /// The line of a roll that has no play. A game may break off there, but not go on.
    unplayed_line: Option<usize>,
}

impl Replay {
    /// Blames the line that is being read.
    pub(super) fn error(&self, flaw: Flaw) -> BadFile {
        BadFile {
            line: self.line,
            flaw,
        }
    }

    pub(super) fn set_name(&mut self, player: usize, name: &str) {
        self.bout.names[player] = name.trim().chars().take(LONGEST_NAME).collect();
    }

    pub(super) fn end_game(&mut self) {
        if let Some(game) = self.game.take() {
            self.bout.games.push(game);
        }
        self.score = None;
        self.setup = None;
        self.unplayed_line = None;
    }

    /// `None` until the game's first action.
    pub(super) fn state(&self) -> Option<State> {
        self.game.as_ref().map(Game::state)
    }

    pub(super) fn act(&mut self, player: usize, action: Action) -> Result<(), BadFile> {
        if let Some(line) = self.unplayed_line {
            return Err(BadFile {
                line,
                flaw: Flaw::NoPlay,
            });
        }
        match self.apply(player, action) {
            Ok(()) => Ok(()),
            Err(NotAllowed) => Err(self.error(Flaw::OutOfTurn)),
        }
    }

    /// `play` is empty if none is written.
    pub(super) fn roll(&mut self, player: usize, dice: Dice, play: &str) -> Result<(), BadFile> {
        self.act(player, Action::Roll(dice))?;
        let position = self
            .state()
            .map_or(Position::start(), |state| state.position);
        if play.is_empty() {
            // Standing still is legal only if no checker can move.
            if self.act(player, Action::Move(position)).is_err() {
                self.unplayed_line = Some(self.line);
            }
            return Ok(());
        }
        match position.read_play(dice, play) {
            Ok(play) => self.act(player, Action::Move(play.result)),
            Err(BadPlay::Unreadable) => Err(self.error(Flaw::Unreadable)),
            Err(BadPlay::Ambiguous) => Err(self.error(Flaw::AmbiguousPlay)),
            Err(_) => Err(self.error(Flaw::IllegalPlay)),
        }
    }

    /// A result that the moves have not reached is a resignation.
    pub(super) fn record_win(&mut self, winner: usize, points: u32) {
        if let Some(game) = &mut self.game {
            let loser = 1 - winner;
            // Refused if the game is over already.
            let _ = game.apply(Action::Resign { loser, points });
        }
    }

    fn apply(&mut self, player: usize, action: Action) -> Result<(), NotAllowed> {
        if self.game.is_none() {
            self.game = Some(self.new_game(player)?);
        }
        let game = self.game.as_mut().ok_or(NotAllowed)?;
        // Some matches are played without the Crawford rule.
        if action == Action::Double {
            game.stakes.is_crawford = false;
        }
        // Some programs write no answer to a beaver.
        let state = game.state();
        let is_beaver = matches!(state.phase, Phase::Doubled { by } if by != state.mover);
        if is_beaver && matches!(action, Action::Roll(_)) {
            game.apply(Action::Take)?;
        }
        if game.state().actor() != Some(player) {
            return Err(NotAllowed);
        }
        game.apply(action)
    }

    fn new_game(&self, first_mover: usize) -> Result<Game, NotAllowed> {
        let score = self.score.unwrap_or_else(|| self.bout.score());
        let setup = self.setup.unwrap_or(State::new(Position::start(), 0));
        let start = State {
            position: setup.seen_by(first_mover),
            mover: first_mover,
            ..setup
        };
        Game::new(self.bout.stakes_at(score), start)
    }
}
