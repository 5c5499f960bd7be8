//! Text to comparable words.

use std::ops::Range;

use rust_stemmers::{Algorithm, Stemmer};
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

const LATIN_KEYS: &str = "qwertyuiop[]asdfghjkl;'zxcvbnm,.`{}:\"<>~";
const RUSSIAN_KEYS: &str = "йцукенгшщзхъфывапролджэячсмитьбюёхъжэбюё";
const STOP_WORDS: &str =
    "а в во для до же за и из или к как ли на не о об от по при с со такое то у что это";

fn is_invisible(letter: char) -> bool {
    matches!(
        letter,
        '\u{ad}' | '\u{200b}'..='\u{200d}' | '\u{2060}' | '\u{feff}'
    )
}

/// Each word of a text, folded, with its place in the text.
pub(crate) fn split(text: &str) -> impl Iterator<Item = (String, Range<usize>)> {
    let belongs = |letter: char| {
        letter.is_alphanumeric()
            || is_invisible(letter)
            || (!letter.is_ascii() && is_combining_mark(letter))
    };
    let mut end = 0;
    std::iter::from_fn(move || {
        let start = end + text[end..].find(char::is_alphanumeric)?;
        end = start
            + text[start..]
                .find(|letter| !belongs(letter))
                .unwrap_or(text.len() - start);
        Some((fold(&text[start..end]), start..end))
    })
}

/// Lower case without accents; ё is е, but й stays й.
fn fold(word: &str) -> String {
    if word
        .chars()
        .all(|letter| matches!(letter, 'а'..='я' | 'a'..='z' | '0'..='9'))
    {
        return word.into();
    }
    let bare = word
        .to_lowercase()
        .nfd()
        .collect::<String>()
        .replace("и\u{306}", "й");
    bare.chars()
        .filter(|&letter| !is_combining_mark(letter) && !is_invisible(letter))
        .collect()
}

pub(crate) fn is_stop_word(word: &str) -> bool {
    STOP_WORDS.split(' ').any(|stop| stop == word)
}

/// What all the forms of a folded word share.
pub(crate) fn stem(word: &str) -> String {
    let language = if word.is_ascii() {
        Algorithm::English
    } else {
        Algorithm::Russian
    };
    let stem = Stemmer::create(language).stem(word);
    // The stemmer leaves fleeting vowels: бросок and броска, шашек and шашка, колец and кольцо.
    let fleeting = [("ок", "к"), ("ек", "к"), ("ец", "ц"), ("ьц", "ц")];
    let shortened = fleeting
        .iter()
        .find_map(|(long, short)| Some(format!("{}{short}", stem.strip_suffix(long)?)));
    shortened
        .filter(|stem| stem.chars().count() > 3)
        .unwrap_or_else(|| stem.into())
}

/// The same keys pressed in the other layout.
pub(crate) fn in_other_layout(text: &str) -> String {
    let text = text.to_lowercase();
    let is_russian = text.contains(|letter| RUSSIAN_KEYS.contains(letter));
    let (from, to) = if is_russian {
        (RUSSIAN_KEYS, LATIN_KEYS)
    } else {
        (LATIN_KEYS, RUSSIAN_KEYS)
    };
    text.chars()
        .map(|key| {
            from.chars()
                .zip(to.chars())
                .find(|pair| pair.0 == key)
                .map_or(key, |pair| pair.1)
        })
        .collect()
}
