//! One moment of a game, and what each action makes of it. Players are 0 and 1.

use serde::{Deserialize, Serialize};

use crate::{Dice, Position};

const HIGHEST_CUBE: u32 = 4096;
const MOST_POINTS_RESIGNED: u32 = 100_000;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Action {
    Roll(Dice),
    /// What the roll leads to, still from the mover's side; the same position if no checker can
    /// move.
    Move(Position),
    /// In answer to a double, this is a beaver.
    Double,
    Take,
    Drop,
    Resign {
        loser: usize,
        points: u32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Phase {
    ToRoll,
    Rolled(Dice),
    Doubled { by: usize },
    Over { winner: usize, points: u32 },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    /// From the mover's side.
    pub position: Position,
    pub mover: usize,
    pub cube: u32,
    /// `None` while the cube is in the middle.
    pub owner: Option<usize>,
    pub phase: Phase,
}

impl State {
    pub fn new(position: Position, mover: usize) -> Self {
        Self {
            position,
            mover,
            cube: 1,
            owner: None,
            phase: Phase::ToRoll,
        }
    }

    /// Who must act now.
    pub fn actor(&self) -> Option<usize> {
        match self.phase {
            Phase::Over { .. } => None,
            Phase::Doubled { by } => Some(1 - by),
            Phase::ToRoll | Phase::Rolled(_) => Some(self.mover),
        }
    }

    /// The position from one player's side.
    pub fn seen_by(&self, player: usize) -> Position {
        if player == self.mover {
            self.position
        } else {
            self.position.flipped()
        }
    }

    /// Whether a game may begin here.
    pub(crate) fn is_valid_start(&self) -> bool {
        let has_players = self.mover < 2 && self.owner.is_none_or(|owner| owner < 2);
        let is_won =
            self.position.points_won().is_some() || self.position.flipped().points_won().is_some();
        has_players
            && !is_won
            && self.phase == Phase::ToRoll
            && (1..=HIGHEST_CUBE).contains(&self.cube)
    }

    /// `None` if the rules do not allow the action now.
    pub(crate) fn after(self, action: Action) -> Option<Self> {
        match (self.phase, action) {
            (Phase::Over { .. }, _) => None,
            (_, Action::Resign { loser, points }) => self.after_resigning(loser, points),
            (_, Action::Double) => self.after_doubling(),
            (Phase::ToRoll, Action::Roll(dice)) => Some(self.in_phase(Phase::Rolled(dice))),
            (Phase::Rolled(dice), Action::Move(result)) => self.after_moving(dice, result),
            (Phase::Doubled { .. }, Action::Take) => Some(Self {
                cube: 2 * self.cube,
                owner: Some(1 - self.mover),
                phase: Phase::ToRoll,
                ..self
            }),
            (Phase::Doubled { by }, Action::Drop) => Some(self.won_by(by, self.cube)),
            _ => None,
        }
    }

    fn after_resigning(self, loser: usize, points: u32) -> Option<Self> {
        if loser >= 2 || !(1..=MOST_POINTS_RESIGNED).contains(&points) {
            return None;
        }
        Some(self.won_by(1 - loser, points))
    }

    fn after_doubling(self) -> Option<Self> {
        if self.cube >= HIGHEST_CUBE {
            return None;
        }
        match self.phase {
            Phase::ToRoll if self.owner != Some(1 - self.mover) => {
                Some(self.in_phase(Phase::Doubled { by: self.mover }))
            }
            // A beaver takes the double and offers the next.
            Phase::Doubled { by } => Some(Self {
                cube: 2 * self.cube,
                phase: Phase::Doubled { by: 1 - by },
                ..self
            }),
            _ => None,
        }
    }

    fn after_moving(self, dice: Dice, result: Position) -> Option<Self> {
        let mut legal_results = Vec::new();
        self.position.results(dice, &mut legal_results);
        if !legal_results.contains(&result) {
            return None;
        }
        let next = Self {
            position: result.flipped(),
            mover: 1 - self.mover,
            phase: Phase::ToRoll,
            ..self
        };
        match result.points_won() {
            Some(points) => Some(next.won_by(self.mover, self.cube * u32::from(points))),
            None => Some(next),
        }
    }

    fn in_phase(self, phase: Phase) -> Self {
        Self { phase, ..self }
    }

    fn won_by(self, winner: usize, points: u32) -> Self {
        self.in_phase(Phase::Over { winner, points })
    }
}
