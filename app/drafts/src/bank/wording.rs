//! What a task's message tells of it: its plot, and the numbers that change from pupil to pupil.

use exercises::Text;
use serde::Deserialize;

/// What may stand between the digits of one number.
const INSIDE_A_NUMBER: [char; 5] = [',', '.', '\u{a0}', '\u{2009}', '\u{202f}'];

#[derive(Debug, PartialEq)]
pub struct TextPiece {
    pub words: String,
    pub is_changing: bool,
}

/// The stored form, which never changes, is the only view of a message's id and arguments.
#[derive(Default, Deserialize)]
struct StoredMessage {
    id: String,
    /// Each name with its value.
    arguments: Vec<(String, String)>,
}

impl StoredMessage {
    fn of(text: &Text) -> Self {
        let stored = serde_json::to_value(text).and_then(serde_json::from_value);
        stored.unwrap_or_default()
    }
}

/// One word, such as `sweets`: the argument `plot`, or else the end of the message's id.
pub fn plot_name(text: &Text) -> String {
    let StoredMessage { id, arguments } = StoredMessage::of(text);
    match arguments.into_iter().find(|(name, _)| name == "plot") {
        Some((_, plot)) => plot,
        None => id.rsplit('-').next().unwrap_or_default().into(),
    }
}

/// A number changes if the generator passed it to the message, rather than the message having it.
pub fn pieces_of(text: &Text) -> Vec<TextPiece> {
    let mut passed = Vec::new();
    for (_, value) in StoredMessage::of(text).arguments {
        passed.extend(split_at_numbers(&value).into_iter().map(digits));
    }
    let words = text.words();
    let mut pieces = Vec::new();
    for piece in split_at_numbers(&words) {
        let number = digits(piece);
        pieces.push(TextPiece {
            words: piece.into(),
            is_changing: !number.is_empty() && passed.contains(&number),
        });
    }
    pieces
}

fn digits(piece: &str) -> String {
    piece.chars().filter(char::is_ascii_digit).collect()
}

/// Numbers and what lies between them, in order.
fn split_at_numbers(text: &str) -> Vec<&str> {
    let mut pieces = Vec::new();
    let mut rest = text;
    while let Some(start) = rest.find(is_digit) {
        let (before, from_number) = rest.split_at(start);
        let (number, after) = from_number.split_at(length_of_number(from_number));
        pieces.extend([before, number]);
        rest = after;
    }
    pieces.push(rest);
    pieces.retain(|piece| !piece.is_empty());
    pieces
}

fn length_of_number(text: &str) -> usize {
    let mut rest = text.trim_start_matches(is_digit);
    while let Some(further) = rest.strip_prefix(INSIDE_A_NUMBER)
        && further.starts_with(is_digit)
    {
        rest = further.trim_start_matches(is_digit);
    }
    text.len() - rest.len()
}

fn is_digit(sign: char) -> bool {
    sign.is_ascii_digit()
}
