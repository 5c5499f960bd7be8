//! A roll that the reader is playing on the board, with undo and the reason for each refusal.

use i18n::t;
use nardy::{Dice, PointNames, Refusal, Side, Step, Turn};

use crate::{
    kit::{Reply, Tone},
    nardy_board::{Choice, Picture, Spot, Trail},
};

/// A play in the book's notation.
pub fn write_play(steps: &[Step]) -> String {
    PointNames {
        bar: &t!("point-bar"),
        off: &t!("point-off"),
    }
    .write(steps)
}

#[derive(Clone)]
pub(crate) struct Playing {
    pub(crate) start: Picture,
    pub(crate) dice: Dice,
    pub(crate) turn: Turn,
    earlier: Vec<Turn>,
    refusal: Option<Refusal>,
}

impl Playing {
    pub(crate) fn new(start: Picture, dice: Dice) -> Self {
        Self {
            turn: Turn::new(start.position, dice),
            start,
            dice,
            earlier: Vec::new(),
            refusal: None,
        }
    }

    pub(crate) fn choose(&mut self, choice: Choice) {
        let before = self.turn.clone();
        self.refusal = match choice {
            _ if before.is_over() => return,
            Choice::Move { from, to } => self.turn.advance(from.point, to).err(),
            Choice::Tap(_) => Some(Refusal::NoChecker),
        };
        if self.refusal.is_none() {
            self.earlier.push(before);
        }
    }

    pub(crate) fn has_moved(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub(crate) fn undo(&mut self) {
        self.refusal = None;
        if let Some(turn) = self.earlier.pop() {
            self.turn = turn;
        }
    }

    pub(crate) fn restart(&mut self) {
        *self = Self::new(self.start.clone(), self.dice);
    }

    pub(crate) fn written(&self) -> String {
        write_play(self.turn.steps())
    }

    pub(crate) fn picture(&self) -> Picture {
        let mut picture = Picture {
            position: self.turn.position(),
            trail: Trail::of(self.start.position, self.turn.steps()),
            ..self.start.clone()
        };
        let left = self.turn.dice_left();
        picture.dice = match self.dice.faces() {
            [face, other] if face == other => (0..4)
                .rev()
                .map(|index| (face, index < left.len()))
                .collect(),
            faces => faces.map(|face| (face, left.contains(&face))).into(),
        };
        if !self.turn.is_over() {
            // Any of our checkers can be tried, so that the reader hears why it may not move.
            picture.grips = picture
                .stacks(Side::Us)
                .map(|(spot, _)| (spot, self.turn.targets(spot.point)))
                .collect();
            picture.rings = self.turn.sources().into_iter().map(Spot::ours).collect();
        }
        picture
    }

    /// What to do next, or why the last try was refused; `None` once the roll is played.
    pub(crate) fn prompt(&self) -> Option<Reply> {
        let side = self.start.colour(Side::Us);
        let left = || {
            self.turn
                .dice_left()
                .iter()
                .map(u8::to_string)
                .collect::<Vec<_>>()
                .join(", ")
        };
        let Some(refusal) = self.refusal else {
            let text = if self.has_moved() {
                t!("nardy-go-on", left = left())
            } else {
                t!("nardy-to-play", side = side, dice = self.dice.to_string())
            };
            return (!self.turn.is_over()).then(|| Reply::plain(text));
        };
        let (id, point) = match refusal {
            Refusal::NoChecker => ("refused-no-checker", 0),
            Refusal::Backwards => ("refused-backwards", 0),
            Refusal::BarFirst => ("refused-bar-first", 0),
            Refusal::Blocked(point) => ("refused-blocked", point),
            Refusal::NotAllHome => ("refused-not-all-home", 0),
            Refusal::NotRearmost => ("refused-not-rearmost", 0),
            Refusal::NoSuchDie => ("refused-no-such-die", 0),
            Refusal::WastesDie => ("refused-wastes-die", 0),
            Refusal::LargerDie => ("refused-larger-die", 0),
        };
        Some(Reply::new(
            Tone::Wrong,
            t!(id, side = side, point = point, left = left()),
        ))
    }
}
