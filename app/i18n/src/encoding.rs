//! Text as Russian editors save it.

use encoding_rs::{Encoding, WINDOWS_1251};

/// Reads UTF-8, UTF-16 with a byte order mark or Windows-1251, and makes every line end a line feed.
/// `None` if it is not plain text in one encoding.
pub fn decode(bytes: &[u8]) -> Option<String> {
    let (text, damaged) = match (Encoding::for_bom(bytes), str::from_utf8(bytes)) {
        (Some((encoding, mark)), _) => encoding.decode_without_bom_handling(&bytes[mark..]),
        (None, Ok(text)) => (text.into(), false),
        (None, Err(_)) => (
            WINDOWS_1251.decode_without_bom_handling(bytes).0,
            is_partly_utf8(bytes),
        ),
    };
    (!damaged && !text.contains('\0')).then(|| text.replace("\r\n", "\n").replace('\r', "\n"))
}

/// Two Russian letters in a row in UTF-8 do not happen by chance in Windows-1251.
fn is_partly_utf8(bytes: &[u8]) -> bool {
    bytes
        .windows(4)
        .any(|four| matches!(four, [0xd0 | 0xd1, 0x80..=0xbf, 0xd0 | 0xd1, 0x80..=0xbf]))
}
