//! The messages that [`t!`](crate::t) speaks with on this thread.

use std::cell::RefCell;

use crate::{Decimal, Message};

pub(crate) type Arguments<'a> = [(&'a str, Argument)];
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
    CURRENT
        .with_borrow(|format| format.as_ref()?(id, arguments))
        .unwrap_or_else(|| id.into())
}

pub(crate) fn set(format: Formatter) {
    CURRENT.set(Some(format));
}

/// A value for a message. Only whole numbers pick a plural form: after a fraction Russian always uses `*[other]`.
#[derive(Clone)]
pub enum Argument {
    Whole(i64),
    Text(String),
}

macro_rules! arguments_from {
    ($($kind:ty),* => |$value:ident| $argument:expr) => {
        $(impl From<$kind> for Argument {
            fn from($value: $kind) -> Self {
                $argument
            }
        })*
    };
}

arguments_from!(u8, u16, u32, i32 => |value| Self::Whole(value.into()));
arguments_from!(usize => |value| Self::Whole(value as i64));
arguments_from!(String => |value| Self::Text(value));
arguments_from!(&String, &str => |value| Self::Text(value.into()));
arguments_from!(Decimal => |value| value.whole().map_or_else(|| Self::Text(value.to_string()), Self::Whole));
