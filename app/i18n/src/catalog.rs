//! Formats compiled messages.
//!
//! A catalog has one message a line: its id, a space and its text. In the text a variable is `⟨name⟩`, and a
//! choice is `⟨name¦key→text¦key→text⟩` with the default last; control characters stand for these signs.

use crate::current::{self, Argument, Arguments};

pub(crate) const OPEN: char = '\u{1}';
pub(crate) const VARIANT: char = '\u{2}';
pub(crate) const THEN: char = '\u{3}';
pub(crate) const CLOSE: char = '\u{4}';
pub(crate) const NEWLINE: char = '\u{5}';

/// What [`compile`](crate::compile) made.
pub struct Catalog(pub String);

impl Catalog {
    /// Makes these the messages of `t!` on this thread.
    pub fn make_current(self) {
        let messages: Vec<(String, String)> = self
            .0
            .split('\n')
            .filter_map(|line| line.split_once(' '))
            .map(|(id, text)| (id.into(), text.into()))
            .collect();
        current::set(Box::new(move |id, arguments| {
            let (_, text) = messages.iter().find(|(known, _)| known == id)?;
            Some(expand(&mut text.as_str(), arguments))
        }));
    }
}

/// Formats `rest` up to the end of the message or of the variant that it is in.
fn expand(rest: &mut &str, arguments: &Arguments) -> String {
    let mut text = String::new();
    loop {
        text += take_until(rest, &[OPEN, VARIANT, CLOSE, NEWLINE]);
        if skip(rest, NEWLINE) {
            text.push('\n');
        } else if skip(rest, OPEN) {
            text += &placeable(rest, arguments);
        } else {
            return text;
        }
    }
}

fn placeable(rest: &mut &str, arguments: &Arguments) -> String {
    let name = take_until(rest, &[VARIANT, CLOSE]);
    let (shown, form) = match arguments.iter().find(|(known, _)| *known == name) {
        Some((_, Argument::Whole(number))) => {
            (number.to_string(), plural_form(number.unsigned_abs()))
        }
        Some((_, Argument::Text(text))) => (text.clone(), ""),
        None => (format!("{{${name}}}"), ""),
    };
    let mut chosen = None;
    while skip(rest, VARIANT) {
        let key = take_until(rest, &[THEN]);
        skip(rest, THEN);
        let text = expand(rest, arguments);
        if chosen.is_none() && (key == shown || key == form || rest.starts_with(CLOSE)) {
            chosen = Some(text);
        }
    }
    skip(rest, CLOSE);
    chosen.unwrap_or(shown)
}

fn plural_form(count: u64) -> &'static str {
    match (count % 10, count % 100) {
        (_, 11..=14) => "many",
        (1, _) => "one",
        (2..=4, _) => "few",
        _ => "many",
    }
}

fn take_until<'a>(rest: &mut &'a str, signs: &[char]) -> &'a str {
    let taken;
    (taken, *rest) = rest.split_at(rest.find(signs).unwrap_or(rest.len()));
    taken
}

fn skip(rest: &mut &str, sign: char) -> bool {
    rest.strip_prefix(sign).map(|after| *rest = after).is_some()
}
