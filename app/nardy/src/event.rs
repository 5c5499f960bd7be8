use std::str::FromStr;

use crate::Dice;

/// A set of the 36 outcomes.
/// ```
/// # use nardy::Event;
/// assert_eq!("has 6".parse::<Event>().map(Event::count), Ok(11));
/// assert_eq!("has 5 6".parse::<Event>().map(Event::count), Ok(20));
/// assert_eq!("roll 65".parse::<Event>().map(Event::count), Ok(2));
/// assert_eq!("pips 8+".parse::<Event>().map(Event::count), Ok(17));
/// assert!("has 7".parse::<Event>().is_err());
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Event(u64);

#[derive(Debug, PartialEq, thiserror::Error)]
#[error("an event is `has 6`, `has 5 6`, `double`, `roll 65`, `sum 7`, `pips 8` or `pips 8+`")]
pub struct BadEvent;

impl Event {
    pub fn of(holds: impl Fn(Dice) -> bool) -> Self {
        Dice::all()
            .filter(|&dice| holds(dice))
            .fold(Self(0), Self::toggled)
    }

    pub fn contains(self, dice: Dice) -> bool {
        self.0 >> dice.index() & 1 == 1
    }

    pub fn toggled(self, dice: Dice) -> Self {
        Self(self.0 ^ 1 << dice.index())
    }

    pub fn count(self) -> u32 {
        self.0.count_ones()
    }
}

impl FromStr for Event {
    type Err = BadEvent;

    fn from_str(text: &str) -> Result<Self, BadEvent> {
        let number = |word: &str, most: u8| {
            word.parse()
                .ok()
                .filter(|n| (1..=most).contains(n))
                .ok_or(BadEvent)
        };
        match *text.split_whitespace().collect::<Vec<_>>() {
            ["double"] => Ok(Self::of(Dice::is_double)),
            ["has", ref words @ ..] if !words.is_empty() => {
                let wanted = words
                    .iter()
                    .map(|word| number(word, 6))
                    .collect::<Result<Vec<u8>, _>>()?;
                Ok(Self::of(|dice| {
                    dice.faces().iter().any(|face| wanted.contains(face))
                }))
            }
            ["roll", roll] => {
                let roll = roll.parse::<Dice>().map_err(|_| BadEvent)?.larger_first();
                Ok(Self::of(|dice| dice.larger_first() == roll))
            }
            ["sum", sum] => number(sum, 12).map(|sum| Self::of(|dice| dice.sum() == sum)),
            ["pips", pips] => match pips.strip_suffix('+') {
                Some(least) => number(least, 24).map(|least| Self::of(|dice| dice.pips() >= least)),
                None => number(pips, 24).map(|pips| Self::of(|dice| dice.pips() == pips)),
            },
            _ => Err(BadEvent),
        }
    }
}
