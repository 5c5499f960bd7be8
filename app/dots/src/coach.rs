//! What a move cost, and why, in the terms of the book.

use serde::{Deserialize, Serialize};

use crate::{Game, Position, Solver, Unsolved};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Fault {
    /// Gave boxes away while a safe line was best.
    ThirdSide,
    /// Left boxes that were there for the taking.
    MissedBoxes,
    TookLastTwo,
    TookLastFour,
    /// Took in an order that left no way, or a dearer way, to decline.
    WrongOrder,
    /// Declined when control was worth less than its price.
    NeedlessDecline,
    /// Opened a chain of two by its end.
    HalfHearted,
    WrongChain,
    /// A safe line, but it lets the other side have the number of long chains that it wants.
    LostControl,
    /// A safe line that is worse than another, though control stays where it was.
    WrongSafeLine,
    MissedSacrifice,
}

/// Exact values for the side that moved.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Judgement {
    pub best: i32,
    pub played: i32,
    /// For a mistake, a best line and what went wrong.
    pub better: Option<(usize, Fault)>,
}

impl Solver<'_> {
    /// Judges drawing this undrawn line.
    pub fn judge(&mut self, position: &Position, line: usize) -> Result<Judgement, Unsolved> {
        let (played, best) = (self.line_value(position, line)?, self.value(position)?);
        if played == best {
            return Ok(Judgement {
                best,
                played,
                better: None,
            });
        }
        // The lesson is clearest from the best line that is most like the one played.
        let mut lines: Vec<usize> = position.undrawn().filter(|&other| other != line).collect();
        lines.sort_by_cached_key(|&other| {
            (
                !share_a_pair(position, line, other),
                position.boxes_given(other),
            )
        });
        for better in lines {
            if self.keeps(position, best, better)? {
                let fault = Fault::of(position, line, better);
                return Ok(Judgement {
                    best,
                    played,
                    better: Some((better, fault)),
                });
            }
        }
        Ok(Judgement {
            best,
            played,
            better: None,
        })
    }

    /// Each move of a game for two, judged from the last one back for as long as the budget lasts.
    pub fn review(&mut self, game: &Game) -> Vec<Option<Judgement>> {
        let (mut game, mut judgements) = (game.clone(), vec![None; game.moves().len()]);
        while let Some(&(line, _)) = game.moves().last() {
            game.undo();
            let Ok(judgement) = self.judge(game.position(), line) else {
                break;
            };
            judgements[game.moves().len()] = Some(judgement);
        }
        judgements
    }
}

/// Whether both lines belong to one chain of two.
fn share_a_pair(position: &Position, line: usize, other: usize) -> bool {
    position.chains().iter().any(|chain| {
        chain.boxes.len() == 2 && [line, other].iter().all(|line| chain.lines.contains(line))
    })
}

impl Fault {
    /// What is wrong with `line`, given that `better` is better.
    pub fn of(position: &Position, line: usize, better: usize) -> Self {
        let offer = position.split().0;
        let keeps_control = |line: usize| {
            const NODES: u64 = 300_000;
            crate::solver::Nimstring::new(NODES)
                .mover_wins(&position.after(line).1)
                .map(|wins| !wins)
        };
        match (position.captures(line), position.captures(better)) {
            (true, true) => Self::WrongOrder,
            (true, false) if offer.spare == 4 => Self::TookLastFour,
            (true, false) => Self::TookLastTwo,
            (false, true) if position.declines(line) && offer.boxes == offer.spare => {
                Self::NeedlessDecline
            }
            (false, _) if offer.boxes > 0 => Self::MissedBoxes,
            _ => match (position.is_safe(line), position.is_safe(better)) {
                (true, true) if [line, better].map(keeps_control) == [Some(false), Some(true)] => {
                    Self::LostControl
                }
                (true, true) => Self::WrongSafeLine,
                (true, false) => Self::MissedSacrifice,
                (false, true) => Self::ThirdSide,
                (false, false) if share_a_pair(position, line, better) => Self::HalfHearted,
                (false, false) => Self::WrongChain,
            },
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::ThirdSide => "third-side",
            Self::MissedBoxes => "missed-boxes",
            Self::TookLastTwo => "took-two",
            Self::TookLastFour => "took-four",
            Self::WrongOrder => "wrong-order",
            Self::NeedlessDecline => "needless-decline",
            Self::HalfHearted => "half-hearted",
            Self::WrongChain => "wrong-chain",
            Self::LostControl => "lost-control",
            Self::WrongSafeLine => "wrong-safe",
            Self::MissedSacrifice => "missed-sacrifice",
        }
    }
}

/// The course of a reviewed game for two.
#[derive(Clone, Debug, PartialEq)]
pub struct Story {
    /// Before each move and after the last: the first player's final margin with perfect play from there, if known.
    pub margins: Vec<Option<i32>>,
    /// The last move that changed the result for the worse: a win to a tie or a loss, or a tie to a loss.
    pub turning_point: Option<usize>,
}

impl Story {
    pub fn new(game: &Game, judgements: &[Option<Judgement>]) -> Self {
        let margin = |moves: usize| {
            let then = game.rewound(moves);
            let ahead = match then.turn() {
                None => 0,
                Some(player) => {
                    judgements.get(moves).copied().flatten()?.best
                        * if player == 0 { 1 } else { -1 }
                }
            };
            Some(then.score(0) as i32 - then.score(1) as i32 + ahead)
        };
        let margins: Vec<Option<i32>> = (0..=game.moves().len()).map(margin).collect();
        let turns = |pair: &[Option<i32>]| {
            pair[0]
                .zip(pair[1])
                .is_some_and(|(was, is)| was.signum() != is.signum())
        };
        Self {
            turning_point: margins.windows(2).rposition(turns),
            margins,
        }
    }
}
