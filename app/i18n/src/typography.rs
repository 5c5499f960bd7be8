//! Where a line of Russian may and may not break.

const NO_BREAK: char = '\u{a0}';
const SOFT_HYPHEN: &str = "\u{ad}";
const LEANS_FORWARD: &[&str] = &[
    "а", "в", "и", "к", "о", "с", "у", "я", "во", "до", "за", "из", "ко", "на", "не", "ни", "но",
    "об", "от", "по", "со", "№",
];
const LEANS_BACK: &[&str] = &["—", "%", "ли", "же", "бы"];
/// Shorter words gain little from breaking, and ragged text reads better whole.
const SHORTEST_HYPHENATED: usize = 9;

/// Puts non-breaking spaces after short prepositions and numbers, and before dashes and particles.
/// ```
/// assert_eq!(i18n::bind_words("И в доме — 15 шашек, 39 % ли?"), "И\u{a0}в\u{a0}доме\u{a0}— 15\u{a0}шашек, 39\u{a0}%\u{a0}ли?");
/// assert_eq!(i18n::bind_words("Всего 39 %.\nДалее"), "Всего 39\u{a0}%.\nДалее");
/// ```
pub fn bind_words(text: &str) -> String {
    let mut bound = String::with_capacity(text.len() + text.len() / 8);
    let mut words = text.split(' ').peekable();
    while let Some(word) = words.next() {
        bound.push_str(word);
        if let Some(next) = words.peek() {
            bound.push(if holds_together(word, next) {
                NO_BREAK
            } else {
                ' '
            });
        }
    }
    bound
}

fn holds_together(word: &str, next: &str) -> bool {
    let (word, next) = (
        word.trim_start_matches(['«', '(']),
        next.lines().next().unwrap_or(next),
    );
    let is_number = !word.is_empty() && word.chars().all(|digit| digit.is_ascii_digit());
    (word.len() <= 4 && LEANS_FORWARD.contains(&word.to_lowercase().as_str()))
        || LEANS_BACK.contains(&next.trim_end_matches([',', '.', '?', '!', ':', ';', ')', '»']))
        || (is_number && next.starts_with(char::is_alphanumeric))
}

/// Keeps «11-й» on one line with a word joiner, since the fonts have no non-breaking hyphen.
/// ```
/// assert_eq!(i18n::bind_ordinals("11-й, 3-1, кто-то"), "11-\u{2060}й, 3-1, кто-то");
/// ```
pub fn bind_ordinals(text: &str) -> String {
    let mut bound = String::with_capacity(text.len());
    for letter in text.chars() {
        if letter.is_alphabetic() && matches!(bound.as_bytes(), [.., b'0'..=b'9', b'-']) {
            bound.push('\u{2060}');
        }
        bound.push(letter);
    }
    bound
}

/// Adds soft hyphens to long Russian words, since older browsers have no Russian dictionary.
/// ```
/// assert_eq!(i18n::hyphenate("вероятность удара").replace('\u{ad}', "-"), "веро-ят-ность удара");
/// ```
pub fn hyphenate(text: &str) -> String {
    let is_letter = |letter| matches!(letter, 'а'..='я' | 'А'..='Я' | 'ё' | 'Ё');
    let mut broken = String::with_capacity(text.len() + text.len() / 8);
    for piece in text.split_inclusive(|letter| !is_letter(letter)) {
        let word = piece.trim_end_matches(|letter| !is_letter(letter));
        if word.chars().count() < SHORTEST_HYPHENATED {
            broken.push_str(piece);
        } else {
            broken +=
                &hypher::hyphenate_bounded(word, hypher::Lang::Russian, 3, 3).join(SOFT_HYPHEN);
            broken.push_str(&piece[word.len()..]);
        }
    }
    broken
}
