//! A roll that the reader is playing on the board, with undo and the reason for each refusal.

use i18n::{Message, message, t};
use nardy::{Dice, PointNames, Position, Refusal, Side, Step, Turn};

use super::{
    board::Die,
    position::{Choice, Grip, NardyPicture, Spot, Trail},
};
use crate::ui::{Reply, Tone};

/// A play in the book's notation.
pub fn write_play(steps: &[Step]) -> String {
    let bar = t!("point-bar");
    let off = t!("point-off");
    PointNames {
        bar: &bar,
        off: &off,
    }
    .write(steps)
}

#[derive(Clone, Copy)]
pub(crate) enum EntryEvent {
    Choose(Choice),
    Undo,
    Restart,
}

#[derive(Clone, PartialEq)]
pub(crate) struct PlayEntry {
    pub(super) start: NardyPicture,
    pub(super) dice: Dice,
    pub(super) turn: Turn,
    /// The turn as it was before each move, for undo.
    earlier: Vec<Turn>,
    /// Why the last try was refused.
    refusal: Option<Refusal>,
}

impl PlayEntry {
    pub(crate) fn new(start: NardyPicture, dice: Dice) -> Self {
        let turn = Turn::new(start.position, dice);
        Self {
            start,
            dice,
            turn,
            earlier: Vec::new(),
            refusal: None,
        }
    }

    pub(crate) fn update(&mut self, event: EntryEvent) {
        match event {
            EntryEvent::Choose(choice) => self.choose(choice),
            EntryEvent::Undo => {
                self.refusal = None;
                if let Some(turn) = self.earlier.pop() {
                    self.turn = turn;
                }
            }
            EntryEvent::Restart => *self = Self::new(self.start.clone(), self.dice),
        }
    }

    fn choose(&mut self, choice: Choice) {
        if self.is_complete() {
            return;
        }
        let before = self.turn.clone();
        self.refusal = match choice {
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

    /// Whether as much of the roll is played as can be.
    pub(super) fn is_complete(&self) -> bool {
        self.turn.is_over()
    }

    /// Where the moves so far have led.
    pub(super) fn position(&self) -> Position {
        self.turn.position()
    }

    pub(crate) fn written(&self) -> String {
        write_play(self.turn.steps())
    }

    pub(crate) fn picture(&self) -> NardyPicture {
        let mut picture = self.start.clone();
        picture.position = self.position();
        picture.trail = Some(Trail::of(self.start.position, self.turn.steps()));
        picture.dice = self.shown_dice();
        if !self.is_complete() {
            // Any of our checkers can be tried, so that the reader hears why it may not move.
            for (point, _) in self.position().stacks(Side::Us) {
                picture.grips.push(Grip {
                    from: Spot::ours(point),
                    to: self.turn.targets(point),
                });
            }
            picture.rings = self.turn.sources().into_iter().map(Spot::ours).collect();
        }
        picture
    }

    /// A double is shown as four dice, which are used from the left.
    fn shown_dice(&self) -> Vec<Die> {
        let left = self.turn.dice_left();
        let faces = self.dice.faces();
        if self.dice.is_double() {
            let die = |index: usize| Die {
                face: faces[0],
                is_used: index + left.len() < 4,
            };
            (0..4).map(die).collect()
        } else {
            let die = |face: u8| Die {
                face,
                is_used: !left.contains(&face),
            };
            faces.into_iter().map(die).collect()
        }
    }

    /// What to do next, or why the last try was refused; `None` once the roll is played.
    pub(crate) fn prompt(&self) -> Option<Reply> {
        let side = self.start.colour(Side::Us).name();
        if let Some(refusal) = self.refusal {
            let point = match refusal {
                Refusal::Blocked(point) => point,
                _ => 0,
            };
            let message = refusal_message(refusal);
            let text = t!(message, side = side, point = point, left = self.dice_left());
            return Some(Reply::new(Tone::Wrong, text));
        }
        if self.is_complete() {
            return None;
        }
        let text = if self.has_moved() {
            t!("nardy-go-on", left = self.dice_left())
        } else {
            t!("nardy-to-play", side = side, dice = self.dice.to_string())
        };
        Some(Reply::plain(text))
    }

    fn dice_left(&self) -> String {
        let faces: Vec<String> = self.turn.dice_left().iter().map(u8::to_string).collect();
        faces.join(", ")
    }
}

fn refusal_message(refusal: Refusal) -> Message {
    match refusal {
        Refusal::NoChecker => message!("refused-no-checker"),
        Refusal::Backwards => message!("refused-backwards"),
        Refusal::BarFirst => message!("refused-bar-first"),
        Refusal::Blocked(_) => message!("refused-blocked"),
        Refusal::NotAllHome => message!("refused-not-all-home"),
        Refusal::NotRearmost => message!("refused-not-rearmost"),
        Refusal::NoSuchDie => message!("refused-no-such-die"),
        Refusal::WastesDie => message!("refused-wastes-die"),
        Refusal::LargerDie => message!("refused-larger-die"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn opening(dice: &str) -> PlayEntry {
        PlayEntry::new(
            NardyPicture::of(Position::start(), false),
            dice.parse().unwrap(),
        )
    }

    fn step(from: u8, to: u8) -> EntryEvent {
        EntryEvent::Choose(Choice::Move {
            from: Spot::ours(from),
            to,
        })
    }

    /// With no messages loaded, a message shows as its id.
    fn prompt(entry: &PlayEntry) -> Option<String> {
        entry.prompt().map(|reply| reply.text)
    }

    #[test]
    fn the_prompt_ends_when_both_dice_are_played() {
        let mut entry = opening("3-1");
        assert_eq!(prompt(&entry).unwrap(), "nardy-to-play");
        entry.update(step(8, 5));
        assert_eq!(prompt(&entry).unwrap(), "nardy-go-on");
        entry.update(step(6, 5));
        assert_eq!(prompt(&entry), None);
    }

    #[test]
    fn a_refused_move_changes_nothing_and_says_why() {
        let mut entry = opening("3-1");
        entry.update(step(13, 12));
        assert_eq!(prompt(&entry).unwrap(), "refused-blocked");
        assert_eq!(entry.position(), Position::start());
        assert!(!entry.has_moved());
    }

    #[test]
    fn undo_takes_back_one_move() {
        let mut entry = opening("3-1");
        entry.update(step(8, 5));
        let after_one_move = entry.position();
        entry.update(step(6, 5));
        entry.update(EntryEvent::Undo);
        assert_eq!(entry.position(), after_one_move);
    }

    #[test]
    fn a_double_shows_four_dice_and_uses_them_from_the_left() {
        let mut entry = opening("2-2");
        entry.update(step(13, 11));
        let used: Vec<bool> = entry.picture().dice.iter().map(|die| die.is_used).collect();
        assert_eq!(used, [true, false, false, false]);
    }
}
