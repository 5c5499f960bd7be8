//! Typos, unfinished words and the wrong keyboard layout.

use std::cmp::Reverse;

use crate::{Index, words};

const SHORTEST_CORRECTED: usize = 4;

/// How a known word is like a typed one. The closest comes first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Likeness {
    OneTypo,
    OneTypoInStem,
    Completion,
}

/// A known word that may be meant. The fields are compared in order, and the least is the best.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Candidate<'a> {
    likeness: Likeness,
    documents: Reverse<usize>,
    length: usize,
    word: &'a str,
}

impl Index {
    /// The words of the book that a run of keys most likely stands for.
    pub(crate) fn correct(&self, keys: &str) -> Vec<String> {
        let as_typed = words::folded(keys);
        if as_typed.is_empty() {
            return as_typed;
        }
        let in_other_layout = words::folded(&words::in_other_layout(keys));
        // In the wrong layout б, ю and ж are punctuation, and the pieces between may be words by
        // chance.
        let mut readings = if in_other_layout.len() < as_typed.len() {
            vec![&in_other_layout, &as_typed]
        } else {
            vec![&as_typed, &in_other_layout]
        };
        // For the same reason a Russian word may lose its letters, which is no way to read it.
        readings.retain(|reading| count_letters(reading) >= count_letters(&as_typed));
        for &reading in &readings {
            if reading.iter().all(|word| self.knows(word)) {
                return reading.clone();
            }
        }
        for reading in readings {
            if let Some(corrected) = self.nearest_words(reading) {
                return corrected;
            }
        }
        as_typed
    }

    fn knows(&self, word: &str) -> bool {
        self.stems.contains_key(word) || self.postings.contains_key(&words::stem(word))
    }

    /// `None` unless every word has a known one near it.
    fn nearest_words(&self, typed: &[String]) -> Option<Vec<String>> {
        typed.iter().map(|word| self.nearest_word(word)).collect()
    }

    /// The commonest word one typo away; failing that, one typo away in its stem, or one that this
    /// begins.
    fn nearest_word(&self, word: &str) -> Option<String> {
        if self.knows(word) {
            return Some(word.into());
        }
        if is_too_short(word) || word.contains(|letter: char| letter.is_ascii_digit()) {
            return None;
        }
        let stem = words::stem(word);
        let mut candidates = Vec::new();
        for (known, known_stem) in &self.stems {
            let likeness = if is_within_one_typo(word, known) {
                Likeness::OneTypo
            } else if !is_too_short(&stem) && is_within_one_typo(&stem, known_stem) {
                Likeness::OneTypoInStem
            } else if known.starts_with(word) {
                Likeness::Completion
            } else {
                continue;
            };
            candidates.push(Candidate {
                likeness,
                documents: Reverse(self.postings_of(known_stem).len()),
                length: known.len(),
                word: known,
            });
        }
        let best = candidates.into_iter().min()?;
        Some(best.word.into())
    }
}

fn count_letters(words: &[String]) -> usize {
    words.iter().map(|word| word.chars().count()).sum()
}

fn is_too_short(word: &str) -> bool {
    word.chars().count() < SHORTEST_CORRECTED
}

fn is_within_one_typo(one: &str, other: &str) -> bool {
    // The lengths are quick to compare; a Russian letter takes two bytes.
    one.len().abs_diff(other.len()) <= 2 && strsim::osa_distance(one, other) <= 1
}
