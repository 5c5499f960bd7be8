//! Text to comparable words.

use std::ops::Range;

use rust_stemmers::{Algorithm, Stemmer};
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

const LATIN_KEYS: &str = "qwertyuiop[]asdfghjkl;'zxcvbnm,.`{}:\"<>~";
const RUSSIAN_KEYS: &str = "йцукенгшщзхъфывапролджэячсмитьбюёхъжэбюё";
const STOP_WORDS: [&str; 27] = [
    "а",
    "в",
    "во",
    "для",
    "до",
    "же",
    "за",
    "и",
    "из",
    "или",
    "к",
    "как",
    "ли",
    "на",
    "не",
    "о",
    "об",
    "от",
    "по",
    "при",
    "с",
    "со",
    "такое",
    "то",
    "у",
    "что",
    "это",
];

pub(crate) struct Word {
    /// In lower case and without accents.
    pub(crate) folded: String,
    /// Its bytes in the text.
    pub(crate) place: Range<usize>,
}

pub(crate) fn split(text: &str) -> Vec<Word> {
    let mut words = Vec::new();
    let mut end = 0;
    while let Some(gap) = text[end..].find(char::is_alphanumeric) {
        let start = end + gap;
        end = match text[start..].find(|letter: char| !continues_a_word(letter)) {
            Some(length) => start + length,
            None => text.len(),
        };
        words.push(Word {
            folded: fold(&text[start..end]),
            place: start..end,
        });
    }
    words
}

/// The words of a text, without their places.
pub(crate) fn folded(text: &str) -> Vec<String> {
    split(text).into_iter().map(|word| word.folded).collect()
}

fn continues_a_word(letter: char) -> bool {
    letter.is_alphanumeric()
        || is_invisible(letter)
        || (!letter.is_ascii() && is_combining_mark(letter))
}

/// The soft hyphen and the signs of zero width.
fn is_invisible(letter: char) -> bool {
    matches!(
        letter,
        '\u{ad}' | '\u{200b}'..='\u{200d}' | '\u{2060}' | '\u{feff}'
    )
}

/// Lower case without accents; ё is е, but й stays й.
fn fold(word: &str) -> String {
    let is_folded = word
        .chars()
        .all(|letter| matches!(letter, 'а'..='я' | 'a'..='z' | '0'..='9'));
    if is_folded {
        return word.into();
    }
    let decomposed: String = word.to_lowercase().nfd().collect();
    decomposed
        .replace("и\u{306}", "й")
        .chars()
        .filter(|&letter| !is_combining_mark(letter) && !is_invisible(letter))
        .collect()
}

pub(crate) fn is_stop_word(word: &str) -> bool {
    STOP_WORDS.contains(&word)
}

/// Stop words are left out, unless there are no others.
pub(crate) fn significant(mut words: Vec<String>) -> Vec<String> {
    if !words.iter().all(|word| is_stop_word(word)) {
        words.retain(|word| !is_stop_word(word));
    }
    words
}

/// What all the forms of a folded word share.
pub(crate) fn stem(word: &str) -> String {
    let language = if word.is_ascii() {
        Algorithm::English
    } else {
        Algorithm::Russian
    };
    let stem = Stemmer::create(language).stem(word);
    match without_fleeting_vowel(&stem) {
        Some(shorter) if shorter.chars().count() > 3 => shorter,
        _ => stem.into_owned(),
    }
}

/// The stemmer leaves fleeting vowels: бросок and броска, шашек and шашка, колец and кольцо.
fn without_fleeting_vowel(stem: &str) -> Option<String> {
    for (long, short) in [("ок", "к"), ("ек", "к"), ("ец", "ц"), ("ьц", "ц")] {
        if let Some(root) = stem.strip_suffix(long) {
            return Some(format!("{root}{short}"));
        }
    }
    None
}

/// The same keys pressed in the other layout.
pub(crate) fn in_other_layout(text: &str) -> String {
    let text = text.to_lowercase();
    let is_russian = text.chars().any(|letter| RUSSIAN_KEYS.contains(letter));
    if is_russian {
        retype(&text, RUSSIAN_KEYS, LATIN_KEYS)
    } else {
        retype(&text, LATIN_KEYS, RUSSIAN_KEYS)
    }
}

fn retype(text: &str, from_keys: &str, to_keys: &str) -> String {
    let mut retyped = String::new();
    for letter in text.chars() {
        let key = from_keys.chars().position(|other| other == letter);
        let replacement = key.and_then(|key| to_keys.chars().nth(key));
        retyped.push(replacement.unwrap_or(letter));
    }
    retyped
}
