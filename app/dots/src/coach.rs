//! What a move cost, and why, in the terms of the book.

use serde::{Deserialize, Serialize};

use crate::{Game, Position, Solver, Unsolved, solver::Nimstring};

/// The most that is spent on finding who has control after a line.
const NIMSTRING_NODES: u64 = 300_000;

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
        let played = self.line_value(position, line)?;
        let best = self.value(position)?;
        let mut better = None;
        if played != best
            && let Some(other) = self.most_similar_best_line(position, best, line)?
        {
            better = Some((other, Fault::of(position, line, other)));
        }
        Ok(Judgement {
            best,
            played,
            better,
        })
    }

    /// The lesson is clearest from the best line that is most like the one played.
    fn most_similar_best_line(
        &mut self,
        position: &Position,
        value: i32,
        played: usize,
    ) -> Result<Option<usize>, Unsolved> {
        let mut lines: Vec<usize> = position.undrawn().filter(|&line| line != played).collect();
        lines.sort_by_cached_key(|&line| {
            let is_elsewhere = !share_a_chain_of_two(position, played, line);
            (is_elsewhere, position.boxes_given(line))
        });
        self.first_keeping_value(position, value, &lines)
    }

    /// Each move of a game for two, judged from the last one back for as long as the budget lasts.
    pub fn review(&mut self, game: &Game) -> Vec<Option<Judgement>> {
        let mut judgements = vec![None; game.moves().len()];
        let mut earlier = game.clone();
        for (number, &(line, _)) in game.moves().iter().enumerate().rev() {
            earlier.undo();
            let Ok(judgement) = self.judge(earlier.position(), line) else {
                break;
            };
            judgements[number] = Some(judgement);
        }
        judgements
    }
}

fn share_a_chain_of_two(position: &Position, line: usize, other: usize) -> bool {
    position.chains().iter().any(|chain| {
        chain.boxes.len() == 2 && chain.lines.contains(&line) && chain.lines.contains(&other)
    })
}

/// Whether the other side is proved to get control after `line`, and not after `better`.
fn loses_control(position: &Position, line: usize, better: usize) -> bool {
    let other_side_wins = |drawn: usize| {
        let after = position.after(drawn);
        Nimstring::new(NIMSTRING_NODES).mover_wins(&after.position)
    };
    other_side_wins(line) == Some(true) && other_side_wins(better) == Some(false)
}

impl Fault {
    /// What is wrong with `line`, given that `better` is better.
    pub fn of(position: &Position, line: usize, better: usize) -> Self {
        let offer = position.offer();
        if position.captures(line) {
            return if position.captures(better) {
                Self::WrongOrder
            } else if offer.spare == 4 {
                Self::TookLastFour
            } else {
                Self::TookLastTwo
            };
        }
        if position.captures(better) && position.declines(line) && offer.boxes == offer.spare {
            return Self::NeedlessDecline;
        }
        if offer.boxes > 0 {
            return Self::MissedBoxes;
        }
        match (position.is_safe(line), position.is_safe(better)) {
            (true, true) if loses_control(position, line, better) => Self::LostControl,
            (true, true) => Self::WrongSafeLine,
            (true, false) => Self::MissedSacrifice,
            (false, true) => Self::ThirdSide,
            (false, false) if share_a_chain_of_two(position, line, better) => Self::HalfHearted,
            (false, false) => Self::WrongChain,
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
