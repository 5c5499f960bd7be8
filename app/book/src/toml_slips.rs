//! What an author most likely did wrong in TOML. The parser's own messages speak of its grammar instead.

use toml::de::Error;

use crate::problem::line_at;

pub(crate) const FORMULA: &str =
    "a backslash is lost in \"…\"; put a text with a formula in single quotes: '…'";
const CURLY_QUOTES: [char; 6] = ['«', '»', '“', '”', '„', '‘'];

/// The first error of each faulty line of `text`: its offset and its cause.
pub(crate) fn explain(text: &str, errors: &[Error]) -> Vec<(usize, String)> {
    let mut errors: Vec<_> = errors
        .iter()
        .map(|error| (error.span().map_or(0, |span| span.start), error.message()))
        .collect();
    errors.sort_by_key(|error| error.0);
    let (mut explained, mut next_line) = (Vec::new(), 0);
    for (offset, message) in errors {
        if offset < next_line {
            continue;
        }
        let offset = text.floor_char_boundary(offset);
        let (start, line) = line_at(text, offset);
        next_line = start + line.len() + 1;
        explained.push((
            offset,
            slip(line, &text[offset..], message)
                .unwrap_or(message)
                .into(),
        ));
    }
    explained
}

/// `faulty` is the text from where the parser stopped.
fn slip(line: &str, faulty: &str, message: &str) -> Option<&'static str> {
    let Some((key, value)) = line.split_once('=') else {
        return (!line.trim_start().starts_with(['[', ']', '{', '"', '\'']))
            .then_some("expected `key = value`; a value stays on one line");
    };
    let is_odd_space = |sign: char| sign.is_whitespace() && !sign.is_ascii();
    let starts =
        |signs: &[char]| value.trim_start().starts_with(signs) || faulty.starts_with(signs);
    let (is_quoted, quotes) = (
        value.trim_start().starts_with('"'),
        value.replace("\\\"", "").matches('"').count(),
    );
    Some(
        if key.contains(is_odd_space) || value.trim_ascii_start().starts_with(is_odd_space) {
            "a non-breaking space stands beside the key or the `=`; type an ordinary one"
        } else if is_quoted && quotes > 2 {
            "straight quotes end the value; inside it write «ёлочки»"
        } else if starts(&CURLY_QUOTES) || quotes == 1 && value.trim_end().ends_with(CURLY_QUOTES) {
            "a value needs straight quotes: \"…\""
        } else if starts(&['−', '–', '—']) {
            "a number's minus is the plain hyphen, as in -8"
        } else if is_quoted && quotes == 1 {
            "the closing quote is missing; a value stays on one line"
        } else if is_quoted && value.contains('\\') {
            FORMULA
        } else if message == "duplicate key" {
            "this key is already set; if a new item starts here, its [[…]] line is missing"
        } else {
            return None;
        },
    )
}

/// `"\frac"` is valid TOML for a form feed and `rac`. `typed` is a value with its quotes.
pub(crate) fn loses_a_backslash(typed: &str) -> bool {
    let is_command = |rest: &str| matches!(rest.as_bytes(), [b'b' | b'e' | b'f' | b'n' | b'r' | b't', next, ..] if next.is_ascii_alphabetic());
    typed.starts_with('"')
        && typed
            .replace("\\\\", "")
            .split('\\')
            .skip(1)
            .any(is_command)
}
