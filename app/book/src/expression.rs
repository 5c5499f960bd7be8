//! The arithmetic of claims, in exact fractions.

use nardy::{Dice, Event, Position};
use num_rational::Ratio;
use num_traits::{CheckedAdd, CheckedDiv, CheckedMul, CheckedSub};

use crate::{functions, link, page::DEEPEST, reader::Subjects};

pub(crate) type Number = Ratio<i128>;

pub(crate) enum Value {
    Number(Number),
    Text(String),
    /// With the dice of the figure it came from.
    Position(Position, Option<Dice>),
    Race(u32, u32),
    Rolls(Event),
    Lines(Vec<usize>),
}

pub(crate) fn evaluate(subjects: &Subjects, expression: &str) -> Result<Value, String> {
    let mut parser = Parser {
        subjects,
        rest: expression,
        depth: 0,
    };
    let value = parser.sum()?;
    if parser.rest.trim().is_empty() {
        Ok(value)
    } else {
        Err(parser.unexpected())
    }
}

struct Parser<'a> {
    subjects: &'a Subjects,
    rest: &'a str,
    depth: usize,
}

impl<'a> Parser<'a> {
    fn sum(&mut self) -> Result<Value, String> {
        self.chain(['+', '-'], Self::product)
    }

    fn product(&mut self) -> Result<Value, String> {
        self.chain(['*', '/'], Self::nested)
    }

    fn chain(
        &mut self,
        signs: [char; 2],
        operand: fn(&mut Self) -> Result<Value, String>,
    ) -> Result<Value, String> {
        let mut value = operand(self)?;
        while let Some(sign) = signs.into_iter().find(|&sign| self.take(sign)) {
            value = apply(value, sign, operand(self)?)?;
        }
        Ok(value)
    }

    fn nested(&mut self) -> Result<Value, String> {
        self.depth += 1;
        let value = if self.depth > DEEPEST {
            Err(format!("more than {DEEPEST} levels of nesting"))
        } else {
            self.operand()
        };
        self.depth -= 1;
        value
    }

    fn operand(&mut self) -> Result<Value, String> {
        if self.take('-') {
            apply(Value::Number(0.into()), '-', self.nested()?)
        } else if self.take('(') {
            let value = self.sum()?;
            self.expect(')').map(|()| value)
        } else if self.take('"') {
            let text = self.take_while(|letter| letter != '"').into();
            self.expect('"').map(|()| Value::Text(text))
        } else if self.take('#') {
            let id = self.take_while(|letter| letter.is_ascii_alphanumeric() || letter == '-');
            let subject = link::subject(self.subjects, id)?;
            let position = subject
                .position
                .map(|position| Value::Position(position, subject.dice));
            position
                .or(subject.board.map(|board| Value::Text(board.to_string())))
                .ok_or(format!("`{id}` has no position"))
        } else {
            let word = self.take_while(|letter| letter.is_ascii_alphanumeric() || letter == '_');
            match word.parse::<i64>() {
                Ok(number) => Ok(Value::Number(i128::from(number).into())),
                Err(_) if word.is_empty() => Err(self.unexpected()),
                Err(_) => functions::call(word, &self.arguments()?),
            }
        }
    }

    fn arguments(&mut self) -> Result<Vec<Value>, String> {
        self.expect('(')?;
        let mut arguments = Vec::new();
        while !self.take(')') {
            if !arguments.is_empty() {
                self.expect(',')?;
            }
            arguments.push(self.sum()?);
        }
        Ok(arguments)
    }

    fn take(&mut self, sign: char) -> bool {
        self.rest = self.rest.trim_start();
        self.rest
            .strip_prefix(sign)
            .map(|rest| self.rest = rest)
            .is_some()
    }

    fn take_while(&mut self, belongs: fn(char) -> bool) -> &'a str {
        let taken;
        (taken, self.rest) = self.rest.split_at(
            self.rest
                .find(|letter| !belongs(letter))
                .unwrap_or(self.rest.len()),
        );
        taken
    }

    fn expect(&mut self, sign: char) -> Result<(), String> {
        if self.take(sign) {
            Ok(())
        } else {
            Err(format!("{}; expected `{sign}`", self.unexpected()))
        }
    }

    fn unexpected(&self) -> String {
        self.rest
            .trim()
            .chars()
            .next()
            .map_or("the claim ends too soon".into(), |sign| {
                format!("unexpected `{sign}` in the claim")
            })
    }
}

fn apply(left: Value, sign: char, right: Value) -> Result<Value, String> {
    let (Value::Number(left), Value::Number(right)) = (left, right) else {
        return Err(format!("`{sign}` needs a number on each side"));
    };
    let result = match sign {
        '+' => left.checked_add(&right),
        '-' => left.checked_sub(&right),
        '*' => left.checked_mul(&right),
        _ => left.checked_div(&right),
    };
    result
        .map(Value::Number)
        .ok_or_else(|| "a division by zero, or a number too large".into())
}
