//! The messages that [`t!`](crate::t) uses on this thread.

use std::cell::RefCell;

use crate::{Decimal, Message};

/// Each variable's name and value.
pub(crate) type Arguments<'a> = [(&'a str, Argument)];
/// Formats the message with this id; `None` if there is none.
type Formatter = Box<dyn Fn(&str, &Arguments) -> Option<String>>;

thread_local! {
    static CURRENT: RefCell<Option<Formatter>> = const { RefCell::new(None) };
}

/// What [`t!`](crate::t) calls.
pub fn text(message: Message, arguments: &[(&str, Argument)]) -> String {
    stored_text(message.id(), arguments)
}

/// Only for an id that was stored or sent, as a task's are. A missing message shows as its id.
pub fn stored_text(id: &str, arguments: &[(&str, Argument)]) -> String {
    let text = CURRENT.with_borrow(|current| {
        let format = current.as_ref()?;
        format(id, arguments)
    });
    text.unwrap_or_else(|| id.into())
}

pub(crate) fn set(format: Formatter) {
    CURRENT.set(Some(format));
}

/// A value for a message. Only whole numbers pick a plural form: after a fraction Russian always
/// uses `*[other]`.
#[derive(Clone)]
pub enum Argument {
    Whole(i64),
    Text(String),
}

impl From<u8> for Argument {
    fn from(value: u8) -> Self {
        Self::Whole(value.into())
    }
}

impl From<u16> for Argument {
    fn from(value: u16) -> Self {
        Self::Whole(value.into())
    }
}

impl From<u32> for Argument {
    fn from(value: u32) -> Self {
        Self::Whole(value.into())
    }
}

impl From<i32> for Argument {
    fn from(value: i32) -> Self {
        Self::Whole(value.into())
    }
}

impl From<usize> for Argument {
    fn from(value: usize) -> Self {
        Self::Whole(value as i64)
    }
}

impl From<String> for Argument {
    fn from(value: String) -> Self {
        Self::Text(value)
    }
}

impl From<&String> for Argument {
    fn from(value: &String) -> Self {
        Self::Text(value.clone())
    }
}

impl From<&str> for Argument {
    fn from(value: &str) -> Self {
        Self::Text(value.into())
    }
}

impl From<Decimal> for Argument {
    fn from(value: Decimal) -> Self {
        match value.whole() {
            Some(whole) => Self::Whole(whole),
            None => Self::Text(value.to_string()),
        }
    }
}
