//! The part of a document that is shown, with the words that matched marked.

use crate::words::{self, Word};

const WORDS_BEFORE: usize = 8;
const WORDS_SHOWN: usize = 32;

/// A run of plain text, which either is a word that was looked for or lies between such words.
#[derive(Debug, PartialEq)]
pub struct Piece<'a> {
    pub text: &'a str,
    pub marked: bool,
}

const ELLIPSIS: Piece = Piece {
    text: "…",
    marked: false,
};

/// The whole text, cut at the words that match.
pub(crate) fn mark(text: &str, is_match: impl Fn(&str) -> bool) -> Vec<Piece<'_>> {
    let mut pieces = Vec::new();
    let mut end = 0;
    for word in words::split(text) {
        if !is_match(&word.folded) {
            continue;
        }
        pieces.push(Piece {
            text: &text[end..word.place.start],
            marked: false,
        });
        end = word.place.end;
        pieces.push(Piece {
            text: &text[word.place],
            marked: true,
        });
    }
    pieces.push(Piece {
        text: &text[end..],
        marked: false,
    });
    pieces.retain(|piece| !piece.text.is_empty());
    pieces
}

/// The stretch of text with the most matches.
pub(crate) fn around_matches(text: &str, is_match: impl Fn(&str) -> bool) -> Vec<Piece<'_>> {
    let words = words::split(text);
    let first = best_match(&words, &is_match)
        .saturating_sub(WORDS_BEFORE)
        .min(words.len().saturating_sub(WORDS_SHOWN));
    let is_cut_before = first > 0;
    let is_cut_after = first + WORDS_SHOWN < words.len();
    let start = if is_cut_before {
        words[first].place.start
    } else {
        0
    };
    let end = if is_cut_after {
        words[first + WORDS_SHOWN - 1].place.end
    } else {
        text.len()
    };

    let mut pieces = mark(text[start..end].trim_end(), is_match);
    if is_cut_before {
        pieces.insert(0, ELLIPSIS);
    }
    if is_cut_after {
        pieces.push(ELLIPSIS);
    }
    pieces
}

/// The number of the first matching word that has the most matches close behind it; 0 with none.
fn best_match(words: &[Word], is_match: &impl Fn(&str) -> bool) -> usize {
    let matches: Vec<bool> = words.iter().map(|word| is_match(&word.folded)).collect();
    let mut best = 0;
    let mut most = 0;
    for (index, &is_matching) in matches.iter().enumerate() {
        if !is_matching {
            continue;
        }
        let shown = matches[index..].iter().take(WORDS_SHOWN - WORDS_BEFORE);
        let count = shown.filter(|&&is_matching| is_matching).count();
        if count > most {
            best = index;
            most = count;
        }
    }
    best
}
