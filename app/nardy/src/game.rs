//! A whole game: turns, the cube and the result. Players are 0 and 1.

use serde::{Deserialize, Serialize};

use crate::{Dice, Position};

const HIGHEST_CUBE: u32 = 4096;

/// What a game is played for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Stakes {
    /// The points that win the match; 0 if each game stands alone.
    pub length: u32,
    pub score: [u32; 2],
    pub is_crawford: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Action {
    Roll(Dice),
    /// What the roll leads to, still from the mover's side; the same position if no checker can move.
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

#[derive(Debug, PartialEq, thiserror::Error)]
#[error("the rules do not allow this now")]
pub struct NotAllowed;

impl Stakes {
    /// The points that a player still needs; `None` outside a match.
    pub fn away(&self, player: usize) -> Option<u32> {
        (self.length > 0).then(|| self.length.saturating_sub(self.score[player]))
    }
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
            _ => Some(self.mover),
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

    fn after(self, action: Action) -> Option<Self> {
        let (mover, phase) = (self.mover, |phase| Self { phase, ..self });
        Some(match (self.phase, action) {
            (Phase::Over { .. }, _) => return None,
            (
                _,
                Action::Resign {
                    loser: loser @ 0..2,
                    points: points @ 1..=100_000,
                },
            ) => phase(Phase::Over {
                winner: 1 - loser,
                points,
            }),
            (Phase::ToRoll, Action::Roll(dice)) => phase(Phase::Rolled(dice)),
            (Phase::Rolled(dice), Action::Move(result)) => {
                let mut results = Vec::new();
                self.position.results(dice, &mut results);
                results.contains(&result).then_some(())?;
                let won = result.points_won().map(|points| Phase::Over {
                    winner: mover,
                    points: self.cube * u32::from(points),
                });
                Self {
                    position: result.flipped(),
                    mover: 1 - mover,
                    phase: won.unwrap_or(Phase::ToRoll),
                    ..self
                }
            }
            (_, Action::Double) if self.cube >= HIGHEST_CUBE => return None,
            (Phase::ToRoll, Action::Double) if self.owner != Some(1 - mover) => {
                phase(Phase::Doubled { by: mover })
            }
            (Phase::Doubled { by }, Action::Double) => Self {
                cube: 2 * self.cube,
                ..phase(Phase::Doubled { by: 1 - by })
            },
            (Phase::Doubled { .. }, Action::Take) => Self {
                cube: 2 * self.cube,
                owner: Some(1 - mover),
                ..phase(Phase::ToRoll)
            },
            (Phase::Doubled { by }, Action::Drop) => phase(Phase::Over {
                winner: by,
                points: self.cube,
            }),
            _ => return None,
        })
    }
}

/// Every action in it was legal.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Written")]
pub struct Game {
    pub(crate) stakes: Stakes,
    start: State,
    actions: Vec<Action>,
    #[serde(skip_serializing)]
    now: State,
}

#[derive(Deserialize)]
struct Written {
    stakes: Stakes,
    start: State,
    actions: Vec<Action>,
}

impl TryFrom<Written> for Game {
    type Error = NotAllowed;

    fn try_from(
        Written {
            stakes,
            start,
            actions,
        }: Written,
    ) -> Result<Self, NotAllowed> {
        let mut game = Self::new(stakes, start)?;
        actions
            .into_iter()
            .try_for_each(|action| game.apply(action))
            .map(|()| game)
    }
}

impl Game {
    pub fn new(stakes: Stakes, start: State) -> Result<Self, NotAllowed> {
        let has_players = start.mover < 2 && start.owner.is_none_or(|owner| owner < 2);
        let is_open = [0, 1].iter().all(|&player| {
            State::new(start.position, 0)
                .seen_by(player)
                .points_won()
                .is_none()
        });
        let is_sound = has_players
            && is_open
            && start.phase == Phase::ToRoll
            && (1..=HIGHEST_CUBE).contains(&start.cube);
        is_sound
            .then_some(Self {
                stakes,
                start,
                actions: Vec::new(),
                now: start,
            })
            .ok_or(NotAllowed)
    }

    /// Each player has thrown one die, the first player's being the first; the higher moves. A tie is thrown again.
    pub fn opened(stakes: Stakes, dice: Dice) -> Option<Self> {
        let [first, second] = dice.faces();
        let mut game = Self::new(
            stakes,
            State::new(Position::start(), usize::from(second > first)),
        )
        .ok()?;
        game.apply(Action::Roll(dice))
            .ok()
            .filter(|()| first != second)
            .map(|()| game)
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
        self.actions.iter().scan(self.start, |state, &action| {
            let next = state.after(action)?;
            Some((std::mem::replace(state, next), action))
        })
    }

    /// Whether the mover has a cube that is his to turn and could gain him anything.
    pub fn may_double(&self, state: &State) -> bool {
        let is_first_roll = *state == self.start && self.is_from_the_start();
        let could_gain = self
            .stakes
            .away(state.mover)
            .is_none_or(|away| away > state.cube);
        state.phase == Phase::ToRoll
            && state.after(Action::Double).is_some()
            && could_gain
            && !is_first_roll
            && !self.stakes.is_crawford
    }

    /// A refused action changes nothing.
    pub fn apply(&mut self, action: Action) -> Result<(), NotAllowed> {
        let is_barred = self.stakes.is_crawford && action == Action::Double;
        self.now = self
            .now
            .after(action)
            .filter(|_| !is_barred)
            .ok_or(NotAllowed)?;
        self.actions.push(action);
        Ok(())
    }
}
