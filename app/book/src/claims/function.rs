//! What a claim may call, and the arguments that it passes.

use std::{ops::RangeInclusive, str::FromStr};

use nardy::{BadDice, Dice, Position};

use super::value::{Computed, Number, Value};
use crate::engine_errors::InRussian;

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
            return Err(format!(
                "{name}: слишком много аргументов, допустимо {most}"
            ));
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
            _ => Err("первым аргументом должна быть позиция, например #imya или start()".into()),
        }
    }

    pub(super) fn number(self, index: usize) -> Result<Number, String> {
        match self.values.get(index) {
            Some(Value::Number(number)) => Ok(*number),
            _ => Err(format!("аргумент {} должен быть числом", index + 1)),
        }
    }

    pub(super) fn whole(self, index: usize, range: RangeInclusive<u16>) -> Result<u16, String> {
        let number = self.number(index)?;
        match u16::try_from(number.to_integer()) {
            Ok(whole) if number.is_integer() && range.contains(&whole) => Ok(whole),
            _ => Err(format!(
                "аргумент {} должен быть целым числом от {} до {}",
                index + 1,
                range.start(),
                range.end()
            )),
        }
    }

    pub(super) fn text(self, index: usize) -> Result<&'a str, String> {
        match self.values.get(index) {
            Some(Value::Text(text)) => Ok(text.as_str()),
            _ => Err(format!(
                "аргумент {} должен быть текстом в кавычках",
                index + 1
            )),
        }
    }

    pub(super) fn parsed<T: FromStr<Err: InRussian>>(self, index: usize) -> Result<T, String> {
        let text = self.text(index)?;
        text.parse::<T>().map_err(|cause| cause.in_russian())
    }

    /// Dice are written as a number, such as 31.
    pub(super) fn dice(self, index: usize) -> Result<Dice, String> {
        if let Ok(number) = self.number(index)
            && let Ok(dice) = number.to_string().parse::<Dice>()
        {
            return Ok(dice);
        }
        Err(BadDice.in_russian())
    }
}
