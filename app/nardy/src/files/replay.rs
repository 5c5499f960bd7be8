//! Puts what a file says through the rules, whatever its format, and gets past its faults.

use std::mem;

use super::{BadFile, Flaw, GameInParts, Remedy, Transcript, Warning};
use crate::{
    Action, BAR, BadPlay, Bout, Dice, Game, NotAllowed, Phase, Position, Side, Stakes, State,
};

const LONGEST_NAME: usize = 40;
/// A backgammon: no game is worth more times the cube.
const MOST_CUBES_WON: u32 = 3;

#[derive(Default)]
pub(super) struct Replay {
    /// Each part of a game is a game of its own here.
    pub(super) bout: Bout,
    /// The score before the coming game, if the file has given it.
    pub(super) score: Option<[u32; 2]>,
    /// The line that is being read.
    pub(super) line: usize,
    /// For each part in `bout`, the number of its game.
    game_numbers: Vec<usize>,
    games_ended: usize,
    game: OpenGame,
    warnings: Vec<Warning>,
}

/// The game that is being read.
#[derive(Default)]
struct OpenGame {
    /// Known once its first part has ended.
    stakes: Option<Stakes>,
    /// Where the coming part starts, if the file has said so.
    setup: Option<State>,
    /// `None` until the part's first action shows who is on roll.
    part: Option<Game>,
    /// After a fault that leaves the position unknown, actions are passed over.
    is_cut_short: bool,
    /// The line of a roll that has no play. That is a fault only if the game goes on.
    unplayed_line: Option<usize>,
    /// More than one is a beaver.
    doubles_in_a_row: usize,
    is_resignation_offered: bool,
}

impl Replay {
    /// Blames the line that is being read.
    pub(super) fn error(&self, flaw: Flaw) -> BadFile {
        BadFile {
            line: self.line,
            flaw,
        }
    }

    /// Warns of the line that is being read.
    pub(super) fn warn(&mut self, flaw: Flaw, remedy: Remedy) {
        self.warn_of(self.error(flaw), remedy);
    }

    fn warn_of(&mut self, fault: BadFile, remedy: Remedy) {
        let warning = Warning { fault, remedy };
        if !self.game.is_cut_short && self.warnings.last() != Some(&warning) {
            self.warnings.push(warning);
        }
    }

    pub(super) fn cut_short(&mut self, flaw: Flaw) {
        self.cut_short_at(self.error(flaw));
    }

    fn cut_short_at(&mut self, fault: BadFile) {
        self.warn_of(fault, Remedy::GameCutShort);
        self.end_part();
        self.game.is_cut_short = true;
    }

    pub(super) fn set_name(&mut self, player: usize, name: &str) {
        self.bout.names[player] = name.trim().chars().take(LONGEST_NAME).collect();
    }

    fn end_part(&mut self) {
        self.game.unplayed_line = None;
        self.game.doubles_in_a_row = 0;
        let Some(part) = self.game.part.take() else {
            return;
        };
        self.game.stakes = Some(part.stakes());
        let has_actions = part.history().next().is_some();
        if has_actions {
            self.bout.games.push(part);
            self.game_numbers.push(self.games_ended + 1);
        }
    }

    pub(super) fn end_game(&mut self) {
        self.end_part();
        let is_wholly_lost = self.game.is_cut_short && self.score.is_some();
        if self.game.stakes.is_some() || is_wholly_lost {
            self.games_ended += 1;
        }
        self.score = None;
        self.game = OpenGame::default();
    }

    pub(super) fn into_transcript(mut self) -> Transcript {
        self.end_game();
        let mut games: Vec<GameInParts> = Vec::new();
        for (number, part) in self.game_numbers.into_iter().zip(self.bout.games) {
            if let Some(game) = games.last_mut()
                && game.number == number
            {
                game.parts.push(part);
            } else {
                games.push(GameInParts {
                    number,
                    stakes: part.stakes(),
                    parts: vec![part],
                });
            }
        }
        Transcript {
            names: self.bout.names,
            length: self.bout.length,
            games,
            warnings: self.warnings,
        }
    }

    /// `None` until a part's first action, and in a game that is cut short.
    pub(super) fn state(&self) -> Option<State> {
        self.game.part.as_ref().map(Game::state)
    }

    pub(super) fn is_doubled(&self) -> bool {
        self.state()
            .is_some_and(|state| matches!(state.phase, Phase::Doubled { .. }))
    }

    /// Whose turn comes next, if the game tells it. A side that is shut out moves no checker.
    pub(super) fn next_mover(&self, moves_a_checker: bool) -> Option<usize> {
        let state = self.state()?;
        if self.game.unplayed_line.is_some() || (moves_a_checker && is_shut_out(&state)) {
            Some(1 - state.mover)
        } else {
            Some(state.mover)
        }
    }

    /// The checkers and the cube, as if the first player were to roll; `None` if nobody knows.
    pub(super) fn board(&self) -> Option<State> {
        if self.game.is_cut_short {
            return None;
        }
        let state = self.state().unwrap_or_else(|| self.setup());
        Some(turn_of(0, state))
    }

    fn setup(&self) -> State {
        self.game.setup.unwrap_or(State::new(Position::start(), 0))
    }

    /// Takes the file's word for where the checkers and the cube are.
    pub(super) fn set_up(&mut self, board: State) {
        if self.board() == Some(board) {
            return;
        }
        if self.game.part.is_some() {
            self.warn(Flaw::OutOfTurn, Remedy::PositionSet);
        }
        self.end_part();
        self.game.setup = Some(board);
        self.game.is_cut_short = false;
    }

    /// Only the game's result says whether it was accepted, and for how much.
    pub(super) fn offer_resignation(&mut self) {
        self.game.is_resignation_offered = true;
    }

    pub(super) fn act(&mut self, player: usize, action: Action) {
        let is_resignation_offered = mem::take(&mut self.game.is_resignation_offered);
        let is_answer = matches!(action, Action::Take | Action::Drop);
        if is_resignation_offered && is_answer && !self.is_doubled() {
            return;
        }
        self.make_unwritten_play();
        // Some programs write no rolls for a side that is shut out.
        if let Some(state) = self.state()
            && state.mover != player
            && is_shut_out(&state)
        {
            self.warn(Flaw::OutOfTurn, Remedy::GameGoesOn);
            self.go_on_from(turn_of(player, state));
        }
        if !self.game.is_cut_short && self.apply(player, action).is_err() {
            self.cut_short(Flaw::OutOfTurn);
        }
    }

    fn make_unwritten_play(&mut self) {
        let Some(line) = self.game.unplayed_line.take() else {
            return;
        };
        let fault = BadFile {
            line,
            flaw: Flaw::NoPlay,
        };
        if let Some(state) = self.state()
            && let Some(result) = only_result(&state)
            && self.apply(state.mover, Action::Move(result)).is_ok()
        {
            self.warn_of(fault, Remedy::OnlyPlayMade);
        } else {
            self.cut_short_at(fault);
        }
    }

    /// `play` is empty if none is written.
    pub(super) fn roll(&mut self, player: usize, dice: Dice, play: &str) {
        self.act(player, Action::Roll(dice));
        let Some(state) = self.state() else {
            return;
        };
        if play.is_empty() {
            // Standing still is legal only if no checker can move.
            if self.apply(player, Action::Move(state.position)).is_err() {
                self.game.unplayed_line = Some(self.line);
            }
            return;
        }
        match state.position.read_play(dice, play) {
            Ok(play) => self.act(player, Action::Move(play.result)),
            Err(BadPlay::Unreadable) => self.cut_short(Flaw::Unreadable),
            Err(BadPlay::Ambiguous) => self.cut_short(Flaw::AmbiguousPlay),
            Err(_) => match moved_as_written(state.position, play) {
                Some(position) => {
                    self.let_illegal_play_stand(turn_of(1 - player, State { position, ..state }));
                }
                None => self.cut_short(Flaw::IllegalPlay),
            },
        }
    }

    /// Follows a roll; `next` has the other side on roll.
    pub(super) fn let_illegal_play_stand(&mut self, next: State) {
        self.warn(Flaw::IllegalPlay, Remedy::PlayStands);
        self.go_on_from(next);
    }

    fn go_on_from(&mut self, state: State) {
        self.end_part();
        // No part follows a play that took the last checker off.
        self.game.part = Game::new(self.stakes(), state).ok();
        self.game.is_cut_short = self.game.part.is_none();
    }

    /// A result that the moves have not reached is a resignation.
    pub(super) fn record_win(&mut self, winner: usize, points: u32) {
        if self.game.is_cut_short {
            return;
        }
        if self.game.part.is_none() {
            self.game.part = self.new_part(0).ok();
        }
        if let Some(part) = &mut self.game.part {
            let loser = 1 - winner;
            // Some servers write a code in place of the points.
            let points = points.min(MOST_CUBES_WON * part.state().cube);
            // Refused if the game is over already.
            let _ = part.apply(Action::Resign { loser, points });
        }
    }

    fn apply(&mut self, player: usize, action: Action) -> Result<(), NotAllowed> {
        if self.game.part.is_none() {
            self.game.part = Some(self.new_part(player)?);
        }
        let part = self.game.part.as_mut().ok_or(NotAllowed)?;
        // Some programs write no answer to a beaver.
        if self.game.doubles_in_a_row > 1 && matches!(action, Action::Roll(_)) {
            part.apply(Action::Take)?;
        }
        if action == Action::Double {
            self.game.doubles_in_a_row += 1;
            // Some matches are played without the Crawford rule.
            part.stakes.is_crawford = false;
        } else {
            self.game.doubles_in_a_row = 0;
        }
        if part.state().actor() != Some(player) {
            return Err(NotAllowed);
        }
        part.apply(action)
    }

    fn new_part(&self, first_mover: usize) -> Result<Game, NotAllowed> {
        Game::new(self.stakes(), turn_of(first_mover, self.setup()))
    }

    fn stakes(&self) -> Stakes {
        if let Some(stakes) = self.game.stakes {
            return stakes;
        }
        let score = self.score.unwrap_or_else(|| self.bout.score());
        self.bout.stakes_at(score)
    }
}

/// The same checkers and cube, with this player about to roll.
pub(super) fn turn_of(player: usize, state: State) -> State {
    State {
        position: state.seen_by(player),
        mover: player,
        phase: Phase::ToRoll,
        ..state
    }
}

/// Whether no roll would let the mover play.
fn is_shut_out(state: &State) -> bool {
    state.phase == Phase::ToRoll
        && Dice::distinct().all(|dice| state.position.plays(dice).is_empty())
}

/// `None` if the dice leave a choice.
fn only_result(state: &State) -> Option<Position> {
    let Phase::Rolled(dice) = state.phase else {
        return None;
    };
    match state.position.plays(dice).as_slice() {
        [play] => Some(play.result),
        _ => None,
    }
}

/// Moves the checkers whatever the dice; `None` if one is missing or its point is held.
fn moved_as_written(mut position: Position, play: &str) -> Option<Position> {
    for (from, to) in Position::read_legs(play)? {
        if position.facing(to) == 1 {
            position = position.relocated(Side::Them, BAR - to, BAR)?;
        }
        position = position.relocated(Side::Us, from, to)?;
    }
    Some(position)
}
