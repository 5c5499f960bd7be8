//! What a claim may ask about numbers.

use super::{
    function::{Arguments, Function},
    value::{Computed, Number, Value},
};

pub(super) const FUNCTIONS: &[Function] = &[
    Function::new("floor", 1, floor),
    Function::new("pow", 2, power),
];

fn floor(given: Arguments) -> Computed {
    Ok(Value::Number(given.number(0)?.floor()))
}

fn power(given: Arguments) -> Computed {
    let base = given.number(0)?;
    let exponent = u32::from(given.whole(1, 0..=126)?);
    let numerator = base.numer().checked_pow(exponent);
    let denominator = base.denom().checked_pow(exponent);
    match (numerator, denominator) {
        (Some(numerator), Some(denominator)) => {
            Ok(Value::Number(Number::new(numerator, denominator)))
        }
        _ => Err("степень слишком велика".into()),
    }
}
