//! Keeping the difference in pips up to date, roll after roll. Below zero the reader is ahead.

use exercises::{Key, Kind, Verdict};
use i18n::{Decimal, Message, message, t};
use nardy::Dice;

use crate::{
    tasks::ask_again,
    ui::{Reply, Tone},
};

/// After this many wrong answers to one roll, the sum is shown and the drill moves on.
const MOST_MISSES: u8 = 3;

pub(super) enum DrillEvent {
    /// `spare` is the next roll if the given ones have run out.
    Answer {
        typed: String,
        spare: Dice,
    },
    Restart,
}

pub(super) struct CountDrill {
    start: i32,
    given_rolls: Vec<Dice>,
    /// The roll that the reader is asked about.
    pub(super) dice: Dice,
    pub(super) rolls_counted: usize,
    pub(super) previous_count: i32,
    pub(super) count: i32,
    misses: u8,
    feedback: Reply,
}

impl CountDrill {
    pub(super) fn new(start: i32, given_rolls: Vec<Dice>) -> Self {
        let dice = given_rolls.first().copied().unwrap_or(Dice::nth(0));
        Self {
            start,
            given_rolls,
            dice,
            rolls_counted: 0,
            previous_count: start,
            count: start,
            misses: 0,
            feedback: Reply::default(),
        }
    }

    pub(super) fn update(&mut self, event: DrillEvent) {
        match event {
            DrillEvent::Answer { typed, spare } => self.answer(&typed, spare),
            DrillEvent::Restart => *self = Self::new(self.start, self.given_rolls.clone()),
        }
    }

    fn answer(&mut self, typed: &str, spare: Dice) {
        match grade(typed, self.right_count()) {
            Verdict::Unclear(cause) => self.feedback = ask_again(cause),
            Verdict::Right => {
                self.feedback = Reply::new(Tone::Right, t!("count-right", sum = self.sum()));
                self.move_on(spare);
            }
            Verdict::Wrong | Verdict::Reversed => self.miss(typed, spare),
        }
    }

    fn miss(&mut self, typed: &str, spare: Dice) {
        self.misses += 1;
        if self.misses < MOST_MISSES {
            let slip = self.name_slip(typed);
            self.feedback = Reply::new(Tone::Wrong, t!(slip, who = self.mover()));
        } else {
            self.feedback = Reply::new(Tone::Wrong, t!("count-shown", sum = self.sum()));
            self.move_on(spare);
        }
    }

    fn move_on(&mut self, spare: Dice) {
        self.previous_count = self.count;
        self.count = self.right_count();
        self.misses = 0;
        self.rolls_counted += 1;
        self.dice = self
            .given_rolls
            .get(self.rolls_counted)
            .copied()
            .unwrap_or(spare);
    }

    fn name_slip(&self, typed: &str) -> Message {
        let is_typed = |count: i32| grade(typed, count) == Verdict::Right;
        if is_typed(self.count_after(-self.pips())) {
            message!("count-wrong-way")
        } else if is_typed(self.count_after(i32::from(self.dice.sum()))) {
            message!("count-half-double")
        } else if is_typed(-self.right_count()) {
            message!("count-wrong-sign")
        } else {
            message!("count-wrong")
        }
    }

    fn pips(&self) -> i32 {
        i32::from(self.dice.pips())
    }

    fn count_after(&self, pips: i32) -> i32 {
        if self.is_our_roll() {
            self.count - pips
        } else {
            self.count + pips
        }
    }

    fn right_count(&self) -> i32 {
        self.count_after(self.pips())
    }

    /// The working for this roll.
    fn sum(&self) -> String {
        let before = Decimal::from(self.count);
        let sign = if self.is_our_roll() { '−' } else { '+' };
        let pips = self.pips();
        let after = Decimal::from(self.right_count()).signed();
        format!("{before} {sign} {pips} = {after}")
    }

    pub(super) fn is_our_roll(&self) -> bool {
        self.rolls_counted.is_multiple_of(2)
    }

    /// The argument that picks who rolled in a message.
    pub(super) fn mover(&self) -> &'static str {
        if self.is_our_roll() { "you" } else { "rival" }
    }

    /// What was said of the last answer and, unless it is to be tried again, the next question.
    pub(super) fn reply(&self) -> Reply {
        let mut text = self.feedback.text.clone();
        if self.misses == 0 {
            text.push(' ');
            text += &t!(
                "count-question",
                who = self.mover(),
                dice = self.dice.to_string()
            );
        }
        Reply::new(self.feedback.tone, text)
    }
}

fn grade(typed: &str, count: i32) -> Verdict {
    match Key::new(Kind::Signed, &count.to_string()) {
        Ok(key) => key.grade(typed).verdict,
        Err(_) => Verdict::Wrong,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What is said of each answer, when the count is −4 and every roll is 2-2.
    /// With no messages loaded, a message shows as its id.
    fn feedback(answers: &[&str]) -> Vec<String> {
        let double = Dice::new(2, 2).unwrap();
        let mut drill = CountDrill::new(-4, vec![double]);
        let mut texts = Vec::new();
        for &typed in answers {
            drill.update(DrillEvent::Answer {
                typed: typed.to_owned(),
                spare: double,
            });
            texts.push(drill.feedback.text.clone());
        }
        texts
    }

    #[test]
    fn each_slip_is_named() {
        assert_eq!(feedback(&["4"]), ["count-wrong-way"]);
        assert_eq!(feedback(&["−8"]), ["count-half-double"]);
        assert_eq!(feedback(&["12"]), ["count-wrong-sign"]);
    }

    #[test]
    fn the_third_clear_miss_moves_on() {
        assert_eq!(
            feedback(&["4", "не знаю", "−8", "12", "впереди на 4"]),
            [
                "count-wrong-way",
                "unclear-number",
                "count-half-double",
                "count-shown",
                "count-right"
            ]
        );
    }
}
