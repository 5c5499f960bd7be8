//! Text as Russian editors save it.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{IBM866, UTF_8, WINDOWS_1251};

/// Makes the detector favour Cyrillic encodings, which matters when a text is a name or two.
const EXPECTED_DOMAIN: &[u8] = b"ru";

/// Reads UTF-8, UTF-16 with a byte order mark, Windows-1251 or CP866, and makes every line end a
/// line feed. `None` if it is not plain text in one encoding.
/// ```
/// assert_eq!(i18n::decode(b"\xca\xe8\xec \xce\xeb\xe5\xe3\r\n").unwrap(), "Ким Олег\n");
/// ```
pub fn decode(bytes: &[u8]) -> Option<String> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let guess = detector.guess(Some(EXPECTED_DOMAIN), Utf8Detection::Allow);
    // The detector cannot be kept from the world's other encodings, and «Ли Ян» fits several.
    let expected = if guess == UTF_8 || guess == IBM866 {
        guess
    } else {
        WINDOWS_1251
    };
    let (text, encoding, is_malformed) = expected.decode(bytes);

    let is_unicode = encoding.output_encoding() == UTF_8;
    let is_mixed = !is_unicode && has_russian_in_utf8(bytes);
    if is_malformed || is_mixed || text.contains('\0') {
        return None;
    }
    Some(text.replace("\r\n", "\n").replace('\r', "\n"))
}

/// Two such letters in a row are no chance, and any other encoding would garble them.
fn has_russian_in_utf8(bytes: &[u8]) -> bool {
    bytes
        .windows(4)
        .any(|four| matches!(four, [0xd0 | 0xd1, 0x80..=0xbf, 0xd0 | 0xd1, 0x80..=0xbf]))
}
