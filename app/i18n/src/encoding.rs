//! Text as Russian editors save it.

use std::borrow::Cow;

use encoding_rs::{Encoding, WINDOWS_1251};

/// Reads UTF-8, UTF-16 with a byte order mark or Windows-1251, and makes every line end a line
/// feed. `None` if it is not plain text in one encoding.
pub fn decode(bytes: &[u8]) -> Option<String> {
    let text = decode_as_guessed(bytes)?;
    if text.contains('\0') {
        return None;
    }
    Some(text.replace("\r\n", "\n").replace('\r', "\n"))
}

fn decode_as_guessed(bytes: &[u8]) -> Option<Cow<'_, str>> {
    if let Some((encoding, mark_length)) = Encoding::for_bom(bytes) {
        return encoding.decode_without_bom_handling_and_without_replacement(&bytes[mark_length..]);
    }
    if let Ok(text) = str::from_utf8(bytes) {
        return Some(Cow::Borrowed(text));
    }
    if is_partly_utf8(bytes) {
        return None;
    }
    let (text, _) = WINDOWS_1251.decode_without_bom_handling(bytes);
    Some(text)
}

/// Two Russian letters in a row in UTF-8 do not happen by chance in Windows-1251.
fn is_partly_utf8(bytes: &[u8]) -> bool {
    bytes
        .windows(4)
        .any(|four| matches!(four, [0xd0 | 0xd1, 0x80..=0xbf, 0xd0 | 0xd1, 0x80..=0xbf]))
}
