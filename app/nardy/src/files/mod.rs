//! Match files: Jellyfish's `.mat` and GNU Backgammon's `.sgf`.

mod mat;
mod mat_writer;
mod sgf;

use serde::{Deserialize, Serialize};

use crate::{Action, BadPlay, Bout, Dice, Game, Phase, Position, Stakes, State};

pub const LARGEST_MATCH_FILE: usize = 5 << 20;
const LONGEST_NAME: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
#[error("{}{flaw}", if *.line == 0 { String::new() } else { format!("line {line}: ") })]
pub struct BadFile {
    /// From 1; 0 if no one line is to blame.
    pub line: usize,
    pub flaw: Flaw,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
pub enum Flaw {
    #[error("the file is larger than 5 MB")]
    TooLarge,
    #[error("no backgammon game was found; expected a .mat or an .sgf file")]
    NoGames,
    #[error("this is another game, or a variant with other rules")]
    OtherGame,
    #[error("this cannot be read")]
    Unreadable,
    #[error("the play is not legal with these dice")]
    IllegalPlay,
    #[error("the roll can be played, but no play is written")]
    NoPlay,
    #[error("it is not clear which blot is hit on the way")]
    AmbiguousPlay,
    #[error("this does not follow from what came before; a move may be missing or repeated")]
    OutOfTurn,
}

impl Bout {
    /// Tells the two formats apart by their content.
    pub fn read(text: &str) -> Result<Self, BadFile> {
        let whole = |flaw| BadFile { line: 0, flaw };
        if text.chars().count() > LARGEST_MATCH_FILE {
            return Err(whole(Flaw::TooLarge));
        }
        let (text, mut replay) = (text.trim_start_matches('\u{feff}'), Replay::default());
        let is_sgf = text
            .lines()
            .find(|line| !line.trim().is_empty())
            .is_some_and(|line| line.trim_start().starts_with('('));
        if is_sgf {
            sgf::read(text, &mut replay)
        } else {
            mat::read(text, &mut replay)
        }?;
        replay.end_game();
        if replay.bout.games.is_empty() {
            Err(whole(Flaw::NoGames))
        } else {
            Ok(replay.bout)
        }
    }
}

/// Puts what a file says through the rules.
#[derive(Default)]
struct Replay {
    bout: Bout,
    /// What the file has said of the coming game.
    score: Option<[u32; 2]>,
    setup: Option<State>,
    game: Option<Game>,
    line: usize,
    /// The line of a roll that has no play. A game may break off there, but not go on.
    unplayed: Option<usize>,
}

impl Replay {
    fn bad(&self, flaw: Flaw) -> BadFile {
        BadFile {
            line: self.line,
            flaw,
        }
    }

    fn name(&mut self, player: usize, name: &str) {
        self.bout.names[player] = name.trim().chars().take(LONGEST_NAME).collect();
    }

    fn end_game(&mut self) {
        self.bout.games.extend(self.game.take());
        (self.score, self.setup, self.unplayed) = (None, None, None);
    }

    fn state(&self) -> Option<State> {
        self.game.as_ref().map(Game::state)
    }

    fn stakes(&self) -> Stakes {
        self.bout
            .stakes_at(self.score.unwrap_or_else(|| self.bout.score()))
    }

    fn act(&mut self, player: usize, action: Action) -> Result<(), BadFile> {
        if let Some(line) = self.unplayed {
            return Err(BadFile {
                line,
                flaw: Flaw::NoPlay,
            });
        }
        let (out_of_turn, stakes) = (self.bad(Flaw::OutOfTurn), self.stakes());
        let game = match &mut self.game {
            Some(game) => game,
            none => {
                let start = self.setup.unwrap_or(State::new(Position::start(), 0));
                let start = State {
                    position: start.seen_by(player),
                    mover: player,
                    ..start
                };
                none.insert(Game::new(stakes, start).map_err(|_| out_of_turn)?)
            }
        };
        // Some matches are played without the Crawford rule, and some programs write no answer to a beaver.
        game.stakes.is_crawford &= action != Action::Double;
        if matches!((game.state().phase, action), (Phase::Doubled { by }, Action::Roll(_)) if by != game.state().mover)
        {
            game.apply(Action::Take).map_err(|_| out_of_turn)?;
        }
        (game.state().actor() == Some(player) && game.apply(action).is_ok())
            .then_some(())
            .ok_or(out_of_turn)
    }

    /// `play` is empty if none is written.
    fn roll(&mut self, player: usize, dice: Dice, play: &str) -> Result<(), BadFile> {
        self.act(player, Action::Roll(dice))?;
        let position = self
            .state()
            .map_or(Position::start(), |state| state.position);
        if !play.is_empty() {
            let flaw = |cause| match cause {
                BadPlay::Unreadable => Flaw::Unreadable,
                BadPlay::Ambiguous => Flaw::AmbiguousPlay,
                _ => Flaw::IllegalPlay,
            };
            let play = position
                .read_play(dice, play)
                .map_err(|cause| self.bad(flaw(cause)))?;
            return self.act(player, Action::Move(play.result));
        }
        self.unplayed = self
            .act(player, Action::Move(position))
            .err()
            .map(|_| self.line);
        Ok(())
    }

    /// A result that the moves have not reached is a resignation.
    fn won(&mut self, winner: usize, points: u32) {
        if let Some(game) = &mut self.game {
            // Refused if the game is over already.
            let _ = game.apply(Action::Resign {
                loser: 1 - winner,
                points,
            });
        }
    }
}
