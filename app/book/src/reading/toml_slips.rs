//! What an author most likely did wrong in TOML. The parser's own messages speak of its grammar
//! instead.

use toml::de::Error;

use crate::problem::{Fault, line_at};

pub(super) const LOST_BACKSLASH: &str =
    "a backslash is lost in \"…\"; put a text with a formula in single quotes: '…'";
const CURLY_QUOTES: [char; 6] = ['«', '»', '“', '”', '„', '‘'];
const DASHES: [char; 3] = ['−', '–', '—'];

/// The first error of each faulty line of `text`.
pub(super) fn explain(text: &str, errors: &[Error]) -> Vec<Fault> {
    let mut errors: Vec<&Error> = errors.iter().collect();
    errors.sort_by_key(|error| offset_of(error));

    let mut faults = Vec::new();
    let mut next_line = 0;
    for error in errors {
        if offset_of(error) < next_line {
            continue;
        }
        let offset = text.floor_char_boundary(offset_of(error));
        let line = line_at(text, offset);
        next_line = line.start + line.text.len() + 1;
        let cause = likely_slip(line.text, &text[offset..], error.message());
        faults.push(Fault {
            offset,
            cause: cause.unwrap_or(error.message()).into(),
        });
    }
    faults
}

fn offset_of(error: &Error) -> usize {
    error.span().map_or(0, |span| span.start)
}

/// `unread` is the text from where the parser stopped.
fn likely_slip(line: &str, unread: &str, message: &str) -> Option<&'static str> {
    let Some((key, value)) = line.split_once('=') else {
        if line.trim_start().starts_with(['[', ']', '{', '"', '\'']) {
            return None;
        }
        return Some("expected `key = value`; a value stays on one line");
    };
    let starts_with_any =
        |signs: &[char]| value.trim_start().starts_with(signs) || unread.starts_with(signs);
    let is_quoted = value.trim_start().starts_with('"');
    let quotes = value.replace("\\\"", "").matches('"').count();
    let is_closed_by_curly_quote = quotes == 1 && value.trim_end().ends_with(CURLY_QUOTES);

    if key.contains(is_odd_space) || value.trim_ascii_start().starts_with(is_odd_space) {
        Some("a non-breaking space stands beside the key or the `=`; type an ordinary one")
    } else if is_quoted && quotes > 2 {
        Some("straight quotes end the value; inside it write «ёлочки»")
    } else if starts_with_any(&CURLY_QUOTES) || is_closed_by_curly_quote {
        Some("a value needs straight quotes: \"…\"")
    } else if starts_with_any(&DASHES) {
        Some("a number's minus is the plain hyphen, as in -8")
    } else if is_quoted && quotes == 1 {
        Some("the closing quote is missing; a value stays on one line")
    } else if is_quoted && value.contains('\\') {
        Some(LOST_BACKSLASH)
    } else if message == "duplicate key" {
        Some("this key is already set; if a new item starts here, its [[…]] line is missing")
    } else {
        None
    }
}

fn is_odd_space(sign: char) -> bool {
    sign.is_whitespace() && !sign.is_ascii()
}

/// `"\frac"` is valid TOML for a form feed and `rac`. `typed` is a value with its quotes.
pub(super) fn loses_a_backslash(typed: &str) -> bool {
    if !typed.starts_with('"') {
        return false;
    }
    let without_doubled = typed.replace("\\\\", "");
    let mut after_backslashes = without_doubled.split('\\').skip(1);
    after_backslashes.any(starts_as_escape_and_command)
}

fn starts_as_escape_and_command(text: &str) -> bool {
    match text.as_bytes() {
        [b'b' | b'e' | b'f' | b'n' | b'r' | b't', next, ..] => next.is_ascii_alphabetic(),
        _ => false,
    }
}
