//! Sets a value as the author typed it against the engine's.

use exercises::{Fraction, Key, Kind, Unclear, Verdict};
use nardy::{Dice, Event};

use crate::{
    expression::{Number, Value, evaluate},
    reader::Subjects,
};

pub(crate) struct Claim {
    pub(crate) offset: usize,
    pub(crate) shown: String,
    pub(crate) expression: String,
    /// The text gives the odds against the computed probability.
    pub(crate) is_odds: bool,
}

impl Claim {
    pub(crate) fn verify(&self, subjects: &Subjects) -> Result<(), String> {
        let (holds, truth) = match evaluate(subjects, &self.expression)? {
            Value::Number(chance) if self.is_odds => {
                let odds = format!("{}:{}", chance.denom() - chance.numer(), chance.numer());
                let key = Key::new(Kind::Odds, &odds)
                    .map_err(|_| format!("{chance} is not a probability"))?;
                (key.grade(&self.shown).verdict == Verdict::Right, odds)
            }
            Value::Number(number) => (self.shows(number)?, number.to_string()),
            Value::Race(ours, theirs) => (
                self.shown.replace(' ', "") == format!("{ours}:{theirs}"),
                format!("{ours}:{theirs}"),
            ),
            Value::Rolls(event) => {
                let rolls = Dice::distinct()
                    .filter(|&dice| event.contains(dice))
                    .map(|dice| dice.to_string());
                (
                    self.listed_rolls() == Some(event),
                    rolls.collect::<Vec<_>>().join(", "),
                )
            }
            Value::Lines(lines) => {
                let mut listed: Vec<_> = self
                    .shown
                    .split(',')
                    .map(|line| line.trim().parse().ok())
                    .collect();
                listed.sort_unstable();
                let holds = listed.into_iter().eq(lines.iter().copied().map(Some));
                return holds
                    .then_some(())
                    .ok_or_else(|| format!("the best lines are {lines:?}, not [{}]", self.shown));
            }
            Value::Position(..) | Value::Text(_) => {
                return Err("a claim must give a number, a race or a list of rolls".into());
            }
        };
        if holds {
            Ok(())
        } else {
            Err(format!(
                "the text says {}, but `{}` is {truth}",
                self.shown, self.expression
            ))
        }
    }

    fn shows(&self, number: Number) -> Result<bool, String> {
        let value = Fraction::new(*number.numer(), *number.denom())
            .ok_or("the value is too large to compare")?;
        let kind = if self.shown.contains('%') || self.shown.contains("из") {
            Kind::Probability
        } else {
            Kind::Decimal
        };
        // Prose sets thousands apart, which a typed answer may not.
        let is_grouped = self
            .shown
            .split_whitespace()
            .skip(1)
            .all(|group| group.len() == 3 && group.parse::<u16>().is_ok());
        let shown = if is_grouped {
            self.shown.split_whitespace().collect()
        } else {
            self.shown.clone()
        };
        match Key::Number(kind, value).grade(&shown).verdict {
            Verdict::Unclear(Unclear::NeedsPrecision) => Ok(shown.contains(',')),
            Verdict::Unclear(_) => Err(format!(
                "`{}` is not one number; `{}` is {number}",
                self.shown, self.expression
            )),
            verdict => Ok(verdict == Verdict::Right),
        }
    }

    fn listed_rolls(&self) -> Option<Event> {
        let listed: Vec<Dice> = self
            .shown
            .split(',')
            .map(|roll| roll.parse().ok().map(Dice::larger_first))
            .collect::<Option<_>>()?;
        Some(Event::of(|dice| listed.contains(&dice.larger_first())))
    }
}
