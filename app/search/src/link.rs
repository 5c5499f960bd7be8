//! The address of a result. It names the words that were found, for `public/scripts/found.js` to
//! mark on the page.

use crate::{Piece, words};

const MOST_WORDS: usize = 8;

/// `address` is a path, perhaps with a fragment.
pub(crate) fn with_found_words(address: &str, shown: &[&Piece]) -> String {
    let mut found: Vec<String> = Vec::new();
    for piece in shown.iter().filter(|piece| piece.marked) {
        let word = percent_encoded(&words::folded(piece.text).concat());
        if found.len() < MOST_WORDS && !found.contains(&word) {
            found.push(word);
        }
    }
    if found.is_empty() {
        return address.into();
    }
    let (path, fragment) = address.split_at(address.find('#').unwrap_or(address.len()));
    format!("{path}?found={}{fragment}", found.join("+"))
}

/// A word has only letters and digits, so its ASCII needs no escaping.
fn percent_encoded(word: &str) -> String {
    let mut encoded = String::new();
    for byte in word.bytes() {
        if byte.is_ascii() {
            encoded.push(char::from(byte));
        } else {
            encoded += &format!("%{byte:02X}");
        }
    }
    encoded
}
