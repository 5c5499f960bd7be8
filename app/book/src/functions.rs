//! What a claim may ask of the engines.

use std::{ops::RangeInclusive, str::FromStr};

use nardy::{BAR, Dice, Event, Position, RaceRule, Side, Window};

use crate::{
    dots_functions::DOTS_FUNCTIONS,
    expression::{Number, Value},
    problem::unknown,
    race_functions::RACE_FUNCTIONS,
};

pub(crate) type Outcome = Result<Value, String>;
pub(crate) type Function = fn(Arguments) -> Outcome;

/// Each function's name, the most arguments it takes, and its value.
const FUNCTIONS: [(&str, usize, Function); 27] = [
    ("start", 0, |_| Ok(Value::Position(Position::start(), None))),
    ("flip", 1, |given| {
        Ok(Value::Position(given.position()?.flipped(), None))
    }),
    ("after", 3, after),
    ("pips", 1, |given| whole(given.position()?.pips(Side::Us))),
    ("lead", 1, |given| whole(given.position()?.lead())),
    ("race", 1, |given| {
        given
            .position()
            .map(|position| Value::Race(position.pips(Side::Us), position.pips(Side::Them)))
    }),
    ("checkers", 2, checkers),
    ("plays", 2, |given| {
        count(given.position()?.plays(given.dice(1)?).len())
    }),
    ("shots", 1, |given| whole(given.position()?.shots().count())),
    ("direct", 1, |given| {
        whole(hitting(given.position()?, true).count())
    }),
    ("combos", 1, |given| {
        Ok(Value::Rolls(hitting(given.position()?, false)))
    }),
    ("open_shots", 1, |given| {
        whole(given.open_board()?.shots().count())
    }),
    ("open_combos", 1, |given| {
        Ok(Value::Rolls(hitting(given.open_board()?, false)))
    }),
    ("entering", 1, |given| {
        whole(given.position()?.entering().count())
    }),
    ("rolls", 1, |given| whole(given.parsed::<Event>(0)?.count())),
    ("roll_pips", 1, |given| whole(given.dice(0)?.pips())),
    ("mean_roll", 0, |_| {
        Ok(Value::Number(Number::new(
            Dice::all().map(|dice| i128::from(dice.pips())).sum(),
            36,
        )))
    }),
    ("distinct_rolls", 0, |_| count(Dice::distinct().count())),
    ("bearoff_win", 1, bearoff_win),
    ("magriel_double", 1, |given| {
        whole(given.window(RaceRule::Magriel)?.double)
    }),
    ("magriel_take", 1, |given| {
        whole(given.window(RaceRule::Magriel)?.last_take)
    }),
    ("trice_double", 1, |given| {
        whole(given.window(RaceRule::Trice)?.double)
    }),
    ("trice_redouble", 1, |given| {
        whole(
            given
                .window(RaceRule::Trice)?
                .redouble
                .ok_or("the rule names no redouble")?,
        )
    }),
    ("trice_take", 1, |given| {
        whole(given.window(RaceRule::Trice)?.last_take)
    }),
    ("keith", 1, |given| {
        whole(given.position()?.keith_count(Side::Us))
    }),
    ("floor", 1, |given| {
        Ok(Value::Number(given.number(0)?.floor()))
    }),
    ("pow", 2, power),
];

pub(crate) fn call(name: &str, arguments: &[Value]) -> Outcome {
    let functions = || {
        FUNCTIONS
            .iter()
            .chain(&RACE_FUNCTIONS)
            .chain(&DOTS_FUNCTIONS)
    };
    match functions().find(|function| function.0 == name) {
        None => Err(unknown(
            "function",
            name,
            functions().map(|function| function.0),
        )),
        Some(&(_, most, _)) if arguments.len() > most => {
            Err(format!("{name}: takes at most {most} arguments"))
        }
        Some((_, _, function)) => {
            function(Arguments(arguments)).map_err(|cause| format!("{name}: {cause}"))
        }
    }
}

pub(crate) fn whole(number: impl Into<i128>) -> Outcome {
    Ok(Value::Number(number.into().into()))
}

pub(crate) fn count(number: usize) -> Outcome {
    whole(number as u64)
}

fn hitting(position: Position, directly: bool) -> Event {
    Event::of(|dice| {
        position
            .shot(dice)
            .is_some_and(|shot| shot.is_direct() == directly)
    })
}

fn after(given: Arguments) -> Outcome {
    let dice = match given.0 {
        [Value::Position(_, Some(dice)), _] => *dice,
        _ => given.dice(2)?,
    };
    let play = given
        .position()?
        .read_play(dice, &given.parsed::<String>(1)?)
        .map_err(|cause| cause.to_string())?;
    Ok(Value::Position(play.result, None))
}

fn checkers(given: Arguments) -> Outcome {
    let position = given.position()?;
    whole(if given.0.len() == 1 {
        position.on_board(Side::Us)
    } else {
        position.at(Side::Us, given.whole(1, 0..=BAR.into())? as u8)
    })
}

fn bearoff_win(given: Arguments) -> Outcome {
    let (wins, of) = given
        .position()?
        .bearoff_chance()
        .ok_or("both sides must be home, with at most four checkers")?;
    Ok(Value::Number(Number::new(wins as i128, of as i128)))
}

fn power(given: Arguments) -> Outcome {
    let (base, exponent) = (given.number(0)?, given.whole(1, 0..=126)?.into());
    let parts = base
        .numer()
        .checked_pow(exponent)
        .zip(base.denom().checked_pow(exponent));
    parts
        .map(|parts| Value::Number(parts.into()))
        .ok_or_else(|| "the power is too large".into())
}

#[derive(Clone, Copy)]
pub(crate) struct Arguments<'a>(&'a [Value]);

impl Arguments<'_> {
    pub(crate) fn position(self) -> Result<Position, String> {
        match self.0.first() {
            Some(Value::Position(position, _)) => Ok(*position),
            _ => Err("the first argument is a position, such as #id or start()".into()),
        }
    }

    fn number(self, index: usize) -> Result<Number, String> {
        match self.0.get(index) {
            Some(Value::Number(number)) => Ok(*number),
            _ => Err(format!("argument {} is a number", index + 1)),
        }
    }

    pub(crate) fn whole(self, index: usize, range: RangeInclusive<u16>) -> Result<u16, String> {
        let number = Some(self.number(index)?)
            .filter(Number::is_integer)
            .and_then(|number| number.to_integer().try_into().ok());
        let cause = || {
            format!(
                "argument {} is a whole number from {} to {}",
                index + 1,
                range.start(),
                range.end()
            )
        };
        number
            .filter(|number| range.contains(number))
            .ok_or_else(cause)
    }

    pub(crate) fn parsed<T: FromStr<Err: ToString>>(self, index: usize) -> Result<T, String> {
        match self.0.get(index) {
            Some(Value::Text(text)) => text.parse().map_err(|cause: T::Err| cause.to_string()),
            _ => Err(format!("argument {} is a text in quotes", index + 1)),
        }
    }

    fn dice(self, index: usize) -> Result<Dice, String> {
        self.number(index)
            .ok()
            .and_then(|number| number.to_string().parse().ok())
            .ok_or_else(|| nardy::BadDice.to_string())
    }

    fn open_board(self) -> Result<Position, String> {
        Position::open_shot(self.whole(0, 1..=24)? as u8).ok_or_else(|| "no such distance".into())
    }

    fn window(self, rule: RaceRule) -> Result<Window, String> {
        Ok(rule.window(self.whole(0, 1..=375)?))
    }

    pub(crate) fn len(self) -> usize {
        self.0.len()
    }
}
