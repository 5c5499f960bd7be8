//! A file's bytes to text, however an editor saved them.

use crate::limits::MOST_TEXT_BYTES;

pub(super) fn decode(bytes: &[u8]) -> Result<String, String> {
    if bytes.len() > MOST_TEXT_BYTES {
        return Err("файл больше 1 МБ; разделите его".into());
    }
    let Some(text) = i18n::decode(bytes) else {
        return Err("это не обычный текст в одной кодировке; сохраните файл в UTF-8".into());
    };
    let lines: Vec<&str> = text.split('\n').map(without_unseen_tail).collect();
    Ok(lines.join("\n"))
}

/// A tab or a non-breaking space at a line's end spoils a fence, a heading or a value. Plain
/// spaces may be a line break.
fn without_unseen_tail(line: &str) -> &str {
    let trimmed = line.trim_end();
    let has_only_plain_spaces = trimmed == line.trim_end_matches(' ');
    if has_only_plain_spaces { line } else { trimmed }
}
