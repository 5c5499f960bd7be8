//! What stands around a number: signs, units and the words of an answer.

use super::{
    Unclear,
    number::{Number, read_whole},
    words,
};

const MINUS: [&str; 2] = ["-", "минус"];
const PLUS: [&str; 2] = ["+", "плюс"];
const AHEAD: [&str; 3] = ["впереди", "опережаю", "опережаем"];
const BEHIND: [&str; 3] = ["позади", "отстаю", "отстаем"];

/// A number with everything that was said about it.
pub(super) struct Reading {
    pub(super) is_negative: bool,
    pub(super) number: Number,
    pub(super) is_per_cent: bool,
    /// The 36 of «14 из 36».
    pub(super) out_of: Option<u64>,
}

impl Reading {
    pub(super) fn read(text: &str) -> Result<Self, Unclear> {
        let after_minus = strip_any(text, &MINUS);
        let text = after_minus
            .or_else(|| strip_any(text, &PLUS))
            .unwrap_or(text);
        let before_per_cent = strip_per_cent(text);
        let text = before_per_cent.unwrap_or_else(|| without_unit(text));

        let mut number = text;
        let mut out_of = None;
        if let Some((count, total)) = text.split_once("из") {
            number = without_unit(count.trim_end());
            out_of = Some(read_whole(total.trim_start())?);
        }
        Ok(Self {
            is_negative: after_minus.is_some(),
            number: Number::read(number)?,
            is_per_cent: before_per_cent.is_some(),
            out_of,
        })
    }

    /// Also reads «мы впереди на 4 шага» as −4.
    pub(super) fn read_signed(text: &str) -> Result<Self, Unclear> {
        let phrase = strip_any(text, &["я ", "мы "]).unwrap_or(text);
        if phrase == "поровну" {
            Self::read("0")
        } else if let Some(margin) = strip_first_or_last(phrase, &AHEAD) {
            let margin = Self::read_margin(margin)?;
            Ok(Self {
                is_negative: true,
                ..margin
            })
        } else if let Some(margin) = strip_first_or_last(phrase, &BEHIND) {
            Self::read_margin(margin)
        } else {
            Self::read(text)
        }
    }

    /// «на 4 шага». A word has already given the sign, so it may not have one of its own.
    fn read_margin(text: &str) -> Result<Self, Unclear> {
        let margin = strip_any(text, &["на"]).ok_or(Unclear::NotANumber)?;
        let margin = conclusion(margin);
        if strip_any(margin, &MINUS).is_some() || strip_any(margin, &PLUS).is_some() {
            return Err(Unclear::SignAndWord);
        }
        Self::read(margin)
    }

    pub(super) fn show(&self) -> String {
        let sign = if self.is_negative { "−" } else { "" };
        let per_cent = if self.is_per_cent { "\u{a0}%" } else { "" };
        format!("{sign}{}{per_cent}", self.number.show())
    }
}

/// Lower case, plain spaces, one kind of minus and slash, and no «ответ:» or final full stop.
pub(super) fn clean(typed: &str) -> String {
    let letters: String = typed.chars().filter_map(plain_letter).collect();
    let words: Vec<&str> = letters.split_whitespace().collect();
    let spaced = words.join(" ");

    let mut text = spaced.as_str();
    if let Some(rest) = text.strip_prefix("ответ") {
        text = rest.trim_start().strip_prefix(':').unwrap_or(rest);
    }
    text.strip_suffix('.').unwrap_or(text).trim().to_string()
}

/// `None` for a character that cannot be seen.
fn plain_letter(letter: char) -> Option<char> {
    match letter {
        '\u{ad}' | '\u{200b}'..='\u{200d}' | '\u{2060}' | '\u{feff}' => None,
        '−'
        | '\u{2010}'..='\u{2015}'
        | '\u{2e3a}'
        | '\u{2e3b}'
        | '\u{fe58}'
        | '\u{fe63}'
        | '\u{ff0d}' => Some('-'),
        '\\' | '⁄' => Some('/'),
        'ё' | 'Ё' => Some('е'),
        // Only two alphabets can be read, so the Unicode case tables stay out of the browser.
        'А'..='Я' => char::from_u32(letter as u32 + ('а' as u32 - 'А' as u32)),
        _ => Some(letter.to_ascii_lowercase()),
    }
}

/// What follows the last `=` or `≈`, without «примерно».
pub(super) fn conclusion(text: &str) -> &str {
    let last = text.rsplit(['=', '≈']).next().unwrap_or(text).trim();
    strip_any(last, &["~", "примерно", "около"]).unwrap_or(last)
}

/// «4 шага» becomes «4».
pub(super) fn without_unit(text: &str) -> &str {
    strip_last_word(text, words::is_unit).unwrap_or(text)
}

fn strip_per_cent(text: &str) -> Option<&str> {
    match text.strip_suffix('%') {
        Some(rest) => Some(rest.trim_end()),
        None => strip_last_word(text, |word| words::is_form_of("процент", word)),
    }
}

fn strip_any<'a>(text: &'a str, prefixes: &[&str]) -> Option<&'a str> {
    let rest = prefixes
        .iter()
        .find_map(|prefix| text.strip_prefix(*prefix))?;
    Some(rest.trim_start())
}

fn strip_first_or_last<'a>(text: &'a str, words: &[&str]) -> Option<&'a str> {
    strip_any(text, words).or_else(|| strip_last_word(text, |word| words.contains(&word)))
}

/// Cuts off the final run of letters if it is the wanted word.
fn strip_last_word(text: &str, is_wanted: impl Fn(&str) -> bool) -> Option<&str> {
    let rest = text.trim_end_matches(|letter: char| matches!(letter, 'а'..='я'));
    let last_word = &text[rest.len()..];
    if is_wanted(last_word) {
        Some(rest.trim_end())
    } else {
        None
    }
}
