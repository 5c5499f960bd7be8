use crate::words;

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

pub(crate) fn mark(text: &str, is_match: impl Fn(&str) -> bool) -> Vec<Piece<'_>> {
    let (mut pieces, mut end) = (Vec::new(), 0);
    for (_, place) in words::split(text).filter(|(word, _)| is_match(word)) {
        pieces.push(Piece {
            text: &text[end..place.start],
            marked: false,
        });
        end = place.end;
        pieces.push(Piece {
            text: &text[place],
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
    let words: Vec<_> = words::split(text)
        .map(|(word, place)| (is_match(&word), place))
        .collect();
    let matches_from = |first: usize| {
        words[first..]
            .iter()
            .take(WORDS_SHOWN - WORDS_BEFORE)
            .filter(|word| word.0)
            .count()
    };
    let densest = (0..words.len())
        .rev()
        .filter(|&index| words[index].0)
        .max_by_key(|&index| matches_from(index));
    let first = densest
        .unwrap_or(0)
        .saturating_sub(WORDS_BEFORE)
        .min(words.len().saturating_sub(WORDS_SHOWN));
    let start = if first == 0 { 0 } else { words[first].1.start };
    let end = words
        .get(first + WORDS_SHOWN)
        .map(|_| words[first + WORDS_SHOWN - 1].1.end);
    let shown = mark(text[start..end.unwrap_or(text.len())].trim_end(), is_match);
    (first > 0)
        .then_some(ELLIPSIS)
        .into_iter()
        .chain(shown)
        .chain(end.map(|_| ELLIPSIS))
        .collect()
}
