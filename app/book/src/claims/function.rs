//! What a claim may call, and the arguments that it passes.

use std::{ops::RangeInclusive, str::FromStr};

use nardy::{BadDice, Dice, Position};

use super::value::{Computed, Number, Value};

pub(super) struct Function {
    pub(super) name: &'static str,
    most_arguments: usize,
    compute: fn(Arguments) -> Computed,
}

impl Function {
    pub(super) const fn new(
        name: &'static str,
        most_arguments: usize,
        compute: fn(Arguments) -> Computed,
    ) -> Self {
        Self {
            name,
            most_arguments,
            compute,
        }
    }

    pub(super) fn call(&self, values: &[Value]) -> Computed {
        let name = self.name;
        let most = self.most_arguments;
        if values.len() > most {
            return Err(format!("{name}: takes at most {most} arguments"));
        }
        (self.compute)(Arguments { values }).map_err(|cause| format!("{name}: {cause}"))
    }
}

/// Each method gives one argument, or says what it should have been.
#[derive(Clone, Copy)]
pub(super) struct Arguments<'a> {
    pub(super) values: &'a [Value],
}

impl<'a> Arguments<'a> {
    pub(super) fn count(self) -> usize {
        self.values.len()
    }

    /// A backgammon position always comes first.
    pub(super) fn position(self) -> Result<Position, String> {
        match self.values.first() {
            Some(Value::Position { position, .. }) => Ok(*position),
            _ => Err("the first argument is a position, such as #id or start()".into()),
        }
    }

    pub(super) fn number(self, index: usize) -> Result<Number, String> {
        match self.values.get(index) {
            Some(Value::Number(number)) => Ok(*number),
            _ => Err(format!("argument {} is a number", index + 1)),
        }
    }

    pub(super) fn whole(self, index: usize, range: RangeInclusive<u16>) -> Result<u16, String> {
        let number = self.number(index)?;
        match u16::try_from(number.to_integer()) {
            Ok(whole) if number.is_integer() && range.contains(&whole) => Ok(whole),
            _ => Err(format!(
                "argument {} is a whole number from {} to {}",
                index + 1,
                range.start(),
                range.end()
            )),
        }
    }

    pub(super) fn text(self, index: usize) -> Result<&'a str, String> {
        match self.values.get(index) {
            Some(Value::Text(text)) => Ok(text.as_str()),
            _ => Err(format!("argument {} is a text in quotes", index + 1)),
        }
    }

    pub(super) fn parsed<T: FromStr<Err: ToString>>(self, index: usize) -> Result<T, String> {
        let text = self.text(index)?;
        text.parse::<T>().map_err(|cause| cause.to_string())
    }

    /// Dice are written as a number, such as 31.
    pub(super) fn dice(self, index: usize) -> Result<Dice, String> {
        if let Ok(number) = self.number(index)
            && let Ok(dice) = number.to_string().parse::<Dice>()
        {
            return Ok(dice);
        }
        Err(BadDice.to_string())
    }
}
