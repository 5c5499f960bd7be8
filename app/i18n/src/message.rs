//! Message ids. Each stands in the code as a literal, so that a test can look every one up.

/// The id of a message, to be put into words later by [`t!`](crate::t).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Message(&'static str);

impl Message {
    /// What [`message!`](crate::message) calls.
    #[doc(hidden)]
    pub const fn from_literal(id: &'static str) -> Self {
        Self(id)
    }

    pub const fn id(self) -> &'static str {
        self.0
    }
}

/// Names a message without formatting it: `message!("problem-form")`.
#[macro_export]
macro_rules! message {
    ($id:literal) => {
        $crate::Message::from_literal($id)
    };
}

/// The text of a message, by a literal id or by a [`Message`]: `t!("pips", pips = 11)`.
#[macro_export]
macro_rules! t {
    ($id:literal $($arguments:tt)*) => {
        $crate::t!($crate::message!($id) $($arguments)*)
    };
    ($message:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text(
            $message,
            &[$((stringify!($name), $crate::Argument::from($value))),*],
        )
    };
}
