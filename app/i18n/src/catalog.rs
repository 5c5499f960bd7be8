//! Formats compiled messages.
//!
//! A catalog has one message a line: its id, a space and its text. In the text a variable is
//! `⟨name⟩`, and a choice is `⟨name¦key→text¦key→text⟩` with the default last; control characters
//! stand for these signs.

use crate::current::{self, Argument, Arguments};

/// `⟨`
pub(crate) const OPEN: char = '\u{1}';
/// `¦`
pub(crate) const VARIANT: char = '\u{2}';
/// `→`
pub(crate) const THEN: char = '\u{3}';
/// `⟩`
pub(crate) const CLOSE: char = '\u{4}';
/// A line break inside a message.
pub(crate) const NEWLINE: char = '\u{5}';

/// What [`compile`](crate::compile) made.
pub struct Catalog(pub String);

struct CompiledMessage {
    id: String,
    text: String,
}

impl Catalog {
    /// Makes these the messages of `t!` on this thread.
    pub fn make_current(self) {
        let Self(lines) = self;
        let mut messages = Vec::new();
        for line in lines.split('\n') {
            if let Some((id, text)) = line.split_once(' ') {
                messages.push(CompiledMessage {
                    id: id.into(),
                    text: text.into(),
                });
            }
        }
        current::set(Box::new(move |id, arguments| {
            let message = messages.iter().find(|message| message.id == id)?;
            let mut reader = Reader {
                rest: &message.text,
            };
            Some(reader.pattern(arguments))
        }));
    }
}

/// Formats a compiled message as it reads it.
struct Reader<'a> {
    rest: &'a str,
}

impl<'a> Reader<'a> {
    /// Formats up to the end of the message, or of the variant that is being read.
    fn pattern(&mut self, arguments: &Arguments) -> String {
        let mut text = String::new();
        loop {
            text += self.take_until(&[OPEN, VARIANT, CLOSE, NEWLINE]);
            if self.skip(NEWLINE) {
                text.push('\n');
            } else if self.skip(OPEN) {
                text += &self.placeable(arguments);
            } else {
                return text;
            }
        }
    }

    /// Formats a variable or a choice whose opening sign has been read.
    fn placeable(&mut self, arguments: &Arguments) -> String {
        let name = self.take_until(&[VARIANT, CLOSE]);
        let argument = find_argument(arguments, name);
        let value = match argument {
            Some(Argument::Whole(number)) => number.to_string(),
            Some(Argument::Text(text)) => text.clone(),
            None => format!("{{${name}}}"),
        };
        let form = match argument {
            Some(Argument::Whole(number)) => plural_form(number.unsigned_abs()),
            _ => "",
        };
        let mut chosen = None;
        while self.skip(VARIANT) {
            let key = self.take_until(&[THEN]);
            self.skip(THEN);
            let text = self.pattern(arguments);
            let is_default = self.rest.starts_with(CLOSE);
            if chosen.is_none() && (key == value || key == form || is_default) {
                chosen = Some(text);
            }
        }
        self.skip(CLOSE);
        chosen.unwrap_or(value)
    }

    fn take_until(&mut self, signs: &[char]) -> &'a str {
        let length = self.rest.find(signs).unwrap_or(self.rest.len());
        let (taken, rest) = self.rest.split_at(length);
        self.rest = rest;
        taken
    }

    /// Whether `sign` came next.
    fn skip(&mut self, sign: char) -> bool {
        let Some(rest) = self.rest.strip_prefix(sign) else {
            return false;
        };
        self.rest = rest;
        true
    }
}

fn find_argument<'a>(arguments: &'a Arguments<'a>, name: &str) -> Option<&'a Argument> {
    let (_, argument) = arguments.iter().find(|(known, _)| *known == name)?;
    Some(argument)
}

/// The Russian plural category, by Fluent's name for it.
fn plural_form(count: u64) -> &'static str {
    if matches!(count % 100, 11..=14) {
        return "many";
    }
    match count % 10 {
        1 => "one",
        2..=4 => "few",
        _ => "many",
    }
}
