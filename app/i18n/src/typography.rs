//! Where a line of Russian may and may not break.

const NO_BREAK: char = '\u{a0}';
const WORD_JOINER: char = '\u{2060}';
const SOFT_HYPHEN: &str = "\u{ad}";
/// Words that may not end a line.
const NEVER_LAST: &[&str] = &[
    "а", "в", "и", "к", "о", "с", "у", "я", "во", "до", "за", "из", "ко", "на", "не", "ни", "но",
    "об", "от", "по", "со", "№",
];
/// Words that may not begin a line.
const NEVER_FIRST: &[&str] = &["—", "%", "ли", "же", "бы"];
/// Shorter words gain little from breaking, and ragged text reads better whole.
const SHORTEST_HYPHENATED: usize = 9;

/// Puts non-breaking spaces after short prepositions and numbers, and before dashes and particles.
/// ```
/// let bound = |text: &str| i18n::bind_words(text).replace('\u{a0}', "~");
/// assert_eq!(bound("И в доме — 15 шашек, 39 % ли?"), "И~в~доме~— 15~шашек, 39~%~ли?");
/// assert_eq!(bound("Всего 39 %.\nДалее"), "Всего 39~%.\nДалее");
/// ```
pub fn bind_words(text: &str) -> String {
    let mut bound = String::with_capacity(text.len() + text.len() / 8);
    let mut words = text.split(' ').peekable();
    while let Some(word) = words.next() {
        bound.push_str(word);
        if let Some(next) = words.peek() {
            let space = if holds_together(word, next) {
                NO_BREAK
            } else {
                ' '
            };
            bound.push(space);
        }
    }
    bound
}

fn holds_together(word: &str, next: &str) -> bool {
    let word = word.trim_start_matches(['«', '(']);
    let next = next.lines().next().unwrap_or(next);
    may_not_end_a_line(word) || may_not_begin_a_line(next) || is_number_before_word(word, next)
}

fn may_not_end_a_line(word: &str) -> bool {
    // The listed words have at most four bytes, so longer ones need not be put in lower case.
    word.len() <= 4 && NEVER_LAST.contains(&word.to_lowercase().as_str())
}

fn may_not_begin_a_line(word: &str) -> bool {
    let bare = word.trim_end_matches([',', '.', '?', '!', ':', ';', ')', '»']);
    NEVER_FIRST.contains(&bare)
}

fn is_number_before_word(word: &str, next: &str) -> bool {
    let is_number = !word.is_empty() && word.chars().all(|digit| digit.is_ascii_digit());
    is_number && next.starts_with(char::is_alphanumeric)
}

/// Keeps «11-й» on one line with a word joiner, since the fonts have no non-breaking hyphen.
/// ```
/// assert_eq!(i18n::bind_ordinals("11-й, 3-1, кто-то"), "11-\u{2060}й, 3-1, кто-то");
/// ```
pub fn bind_ordinals(text: &str) -> String {
    let mut bound = String::with_capacity(text.len());
    for letter in text.chars() {
        let follows_number_and_hyphen = matches!(bound.as_bytes(), [.., b'0'..=b'9', b'-']);
        if letter.is_alphabetic() && follows_number_and_hyphen {
            bound.push(WORD_JOINER);
        }
        bound.push(letter);
    }
    bound
}

/// Adds soft hyphens to long Russian words, since older browsers have no Russian dictionary.
/// ```
/// let hyphenated = i18n::hyphenate("вероятность удара");
/// assert_eq!(hyphenated.replace('\u{ad}', "-"), "веро-ят-ность удара");
/// ```
pub fn hyphenate(text: &str) -> String {
    let mut hyphenated = String::with_capacity(text.len() + text.len() / 8);
    for piece in text.split_inclusive(ends_a_word) {
        let word = piece.trim_end_matches(ends_a_word);
        if word.chars().count() < SHORTEST_HYPHENATED {
            hyphenated.push_str(piece);
        } else {
            let syllables = hypher::hyphenate_bounded(word, hypher::Lang::Russian, 3, 3);
            hyphenated.push_str(&syllables.join(SOFT_HYPHEN));
            hyphenated.push_str(&piece[word.len()..]);
        }
    }
    hyphenated
}

fn ends_a_word(sign: char) -> bool {
    !matches!(sign, 'а'..='я' | 'А'..='Я' | 'ё' | 'Ё')
}
