//! What a claim may ask about a backgammon position and the dice.

use nardy::{BAR, Dice, Event, Position, Side};

use super::{
    function::{Arguments, Function},
    value::{Computed, Number, Value},
};
use crate::engine_errors::InRussian;

pub(super) const FUNCTIONS: &[Function] = &[
    Function::new("start", 0, start),
    Function::new("flip", 1, flip),
    Function::new("after", 3, after),
    Function::new("pips", 1, pips),
    Function::new("lead", 1, lead),
    Function::new("race", 1, race),
    Function::new("checkers", 2, checkers),
    Function::new("plays", 2, plays),
    Function::new("shots", 1, shots),
    Function::new("direct", 1, direct),
    Function::new("combos", 1, combos),
    Function::new("open_shots", 1, open_shots),
    Function::new("open_combos", 1, open_combos),
    Function::new("entering", 1, entering),
    Function::new("rolls", 1, rolls),
    Function::new("roll_pips", 1, roll_pips),
    Function::new("mean_roll", 0, mean_roll),
    Function::new("distinct_rolls", 0, distinct_rolls),
];

fn start(_: Arguments) -> Computed {
    Ok(Value::position(Position::start()))
}

fn flip(given: Arguments) -> Computed {
    Ok(Value::position(given.position()?.flipped()))
}

/// The position after a play. With no third argument, the dice are the figure's.
fn after(given: Arguments) -> Computed {
    let dice = match given.values {
        [
            Value::Position {
                dice: Some(dice), ..
            },
            _play,
        ] => *dice,
        _ => given.dice(2)?,
    };
    let position = given.position()?;
    match position.read_play(dice, given.text(1)?) {
        Ok(play) => Ok(Value::position(play.result)),
        Err(cause) => Err(cause.in_russian()),
    }
}

fn pips(given: Arguments) -> Computed {
    Ok(Value::whole(given.position()?.pips(Side::Us)))
}

fn lead(given: Arguments) -> Computed {
    Ok(Value::whole(given.position()?.lead()))
}

fn race(given: Arguments) -> Computed {
    let position = given.position()?;
    Ok(Value::Score {
        ours: position.pips(Side::Us),
        theirs: position.pips(Side::Them),
    })
}

/// Our checkers on one point, or on the whole board.
fn checkers(given: Arguments) -> Computed {
    let position = given.position()?;
    if given.count() == 1 {
        return Ok(Value::whole(position.on_board(Side::Us)));
    }
    let point = given.whole(1, 0..=u16::from(BAR))? as u8;
    Ok(Value::whole(position.at(Side::Us, point)))
}

fn plays(given: Arguments) -> Computed {
    let position = given.position()?;
    Ok(Value::count(position.plays(given.dice(1)?).len()))
}

fn shots(given: Arguments) -> Computed {
    Ok(Value::whole(given.position()?.shots().count()))
}

fn direct(given: Arguments) -> Computed {
    Ok(Value::whole(direct_hits(given.position()?).count()))
}

fn combos(given: Arguments) -> Computed {
    Ok(Value::Rolls(combined_hits(given.position()?)))
}

fn open_shots(given: Arguments) -> Computed {
    Ok(Value::whole(open_board(given)?.shots().count()))
}

fn open_combos(given: Arguments) -> Computed {
    Ok(Value::Rolls(combined_hits(open_board(given)?)))
}

fn entering(given: Arguments) -> Computed {
    Ok(Value::whole(given.position()?.entering().count()))
}

fn rolls(given: Arguments) -> Computed {
    Ok(Value::whole(given.parsed::<Event>(0)?.count()))
}

fn roll_pips(given: Arguments) -> Computed {
    Ok(Value::whole(given.dice(0)?.pips()))
}

fn mean_roll(_: Arguments) -> Computed {
    let total: i128 = Dice::all().map(|dice| i128::from(dice.pips())).sum();
    Ok(Value::Number(Number::new(total, 36)))
}

fn distinct_rolls(_: Arguments) -> Computed {
    Ok(Value::count(Dice::distinct().count()))
}

fn direct_hits(position: Position) -> Event {
    Event::of(|dice| position.shot(dice).is_some_and(|shot| shot.is_direct()))
}

fn combined_hits(position: Position) -> Event {
    Event::of(|dice| position.shot(dice).is_some_and(|shot| !shot.is_direct()))
}

/// A blot at the given distance, with nothing in the way.
fn open_board(given: Arguments) -> Result<Position, String> {
    let distance = given.whole(0, 1..=24)? as u8;
    Position::open_shot(distance).ok_or_else(|| "такого расстояния не бывает".into())
}
