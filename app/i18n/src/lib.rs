//! Fluent messages, Russian numbers and typography.
//!
//! The server formats with Fluent itself. The browser gets the same messages as a [`Catalog`],
//! which spares it Fluent's parser, float formatting and every other language's plural rules.

mod catalog;
mod compile;
mod current;
#[cfg(not(target_family = "wasm"))]
mod encoding;
mod message;
mod messages;
mod number;
mod typography;

pub use catalog::Catalog;
pub use compile::compile;
pub use current::{Argument, stored_text, text};
#[cfg(not(target_family = "wasm"))]
pub use encoding::decode;
pub use message::Message;
pub use messages::{Messages, Mistake};
pub use number::Decimal;
pub use typography::{bind_ordinals, bind_words, hyphenate};
