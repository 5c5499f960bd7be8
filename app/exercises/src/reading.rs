//! What stands around a number: signs, units and the words of an answer.

use crate::{
    Unclear,
    number::{Number, read_whole},
    words,
};

const AHEAD: [&str; 3] = ["впереди", "опережаю", "опережаем"];
const BEHIND: [&str; 3] = ["позади", "отстаю", "отстаем"];

/// A number with everything that was said about it.
pub(crate) struct Reading {
    pub(crate) negative: bool,
    pub(crate) number: Number,
    pub(crate) per_cent: bool,
    /// The 36 of «14 из 36».
    pub(crate) out_of: Option<u64>,
}

/// Lower case, plain spaces, one kind of minus and slash, and no «ответ:» or final full stop.
pub(crate) fn clean(typed: &str) -> String {
    let plain = |letter: char| match letter {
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
        // Only these two alphabets can be read, so the Unicode case tables stay out of the browser.
        'А'..='Я' => char::from_u32(letter as u32 + ('а' as u32 - 'А' as u32)),
        _ => Some(letter.to_ascii_lowercase()),
    };
    let text: String = typed.chars().filter_map(plain).collect();
    let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
    let text = text.strip_prefix("ответ").map_or(&*text, |rest| {
        rest.trim_start().strip_prefix(':').unwrap_or(rest)
    });
    text.strip_suffix('.').unwrap_or(text).trim().into()
}

/// What follows the last `=` or `≈`, without «примерно».
pub(crate) fn conclusion(text: &str) -> &str {
    let last = text.rsplit(['=', '≈']).next().unwrap_or(text).trim();
    strip_any(last, &["~", "примерно", "около"]).unwrap_or(last)
}

fn strip_any<'a>(text: &'a str, prefixes: &[&str]) -> Option<&'a str> {
    prefixes
        .iter()
        .find_map(|prefix| text.strip_prefix(prefix))
        .map(str::trim_start)
}

/// Cuts off the final run of letters if it is the wanted word.
fn strip_last_word(text: &str, is_wanted: impl Fn(&str) -> bool) -> Option<&str> {
    let rest = text.trim_end_matches(|letter| matches!(letter, 'а'..='я'));
    is_wanted(&text[rest.len()..]).then(|| rest.trim_end())
}

fn without_measure(text: &str) -> &str {
    strip_last_word(text, words::is_measure).unwrap_or(text)
}

impl Reading {
    pub(crate) fn read(text: &str) -> Result<Self, Unclear> {
        let minus = strip_any(text, &["-", "минус"]);
        let text = minus
            .or_else(|| strip_any(text, &["+", "плюс"]))
            .unwrap_or(text);
        let per_cent = text
            .strip_suffix('%')
            .or_else(|| strip_last_word(text, |word| words::is_form_of("процент", word)));
        let text = per_cent.map_or_else(|| without_measure(text), str::trim_end);
        let (number, out_of) = match text.split_once("из") {
            Some((count, total)) => (
                without_measure(count.trim_end()),
                Some(read_whole(total.trim_start())?),
            ),
            None => (text, None),
        };
        Ok(Self {
            negative: minus.is_some(),
            number: Number::read(number)?,
            per_cent: per_cent.is_some(),
            out_of,
        })
    }

    /// Also reads «мы впереди на 4 шага» as −4.
    pub(crate) fn read_signed(text: &str) -> Result<Self, Unclear> {
        let phrase = strip_any(text, &["я ", "мы "]).unwrap_or(text);
        if phrase == "поровну" {
            return Self::read("0");
        }
        for (directions, negative) in [(AHEAD, true), (BEHIND, false)] {
            let margin = strip_any(phrase, &directions)
                .or_else(|| strip_last_word(phrase, |word| directions.contains(&word)));
            if let Some(margin) = margin {
                let margin = conclusion(strip_any(margin, &["на"]).ok_or(Unclear::NotANumber)?);
                if strip_any(margin, &["-", "+", "минус", "плюс"]).is_some() {
                    return Err(Unclear::SignAndWord);
                }
                return Ok(Self {
                    negative,
                    ..Self::read(margin)?
                });
            }
        }
        Self::read(text)
    }

    pub(crate) fn show(&self) -> String {
        format!(
            "{}{}{}",
            if self.negative { "−" } else { "" },
            self.number.show(),
            if self.per_cent { "\u{a0}%" } else { "" }
        )
    }
}

/// Two whole numbers joined by «к», a colon or «против».
pub(crate) fn read_odds(text: &str) -> Option<(u64, u64)> {
    let pair = |joint| {
        let (against, in_favour) = text.split_once(joint)?;
        read_whole(against.trim())
            .ok()
            .zip(read_whole(without_measure(in_favour.trim())).ok())
    };
    [":", "против", " к ", "к"]
        .into_iter()
        .find_map(pair)
        .filter(|&odds| odds != (0, 0))
}
