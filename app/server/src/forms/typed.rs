//! Checks of what people type.

use std::{ops::RangeInclusive, str::FromStr};

use i18n::{Message, message};

use crate::refusal::{Outcome, Refusal};

/// A name of 1 to `longest` characters.
pub(crate) fn name(typed: &str, longest: usize) -> Outcome<String> {
    let name = roster::tidy(typed);
    if name.is_empty() || name.chars().count() > longest {
        return Err(Refusal::bad(message!("problem-name")));
    }
    Ok(name)
}

pub(crate) fn parsed<T: FromStr>(typed: &str) -> Outcome<T> {
    typed.trim().parse().map_err(|_| Refusal::BAD_FORM)
}

/// A blank is `None`; anything else must be a number in `range`.
pub(crate) fn optional_number<T: FromStr + PartialOrd>(
    typed: &str,
    range: RangeInclusive<T>,
    complaint: Message,
) -> Outcome<Option<T>> {
    let typed = typed.trim();
    if typed.is_empty() {
        return Ok(None);
    }
    match typed.parse::<T>() {
        Ok(number) if range.contains(&number) => Ok(Some(number)),
        _ => Err(Refusal::bad(complaint)),
    }
}
