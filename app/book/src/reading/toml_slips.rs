//! What an author most likely did wrong in TOML. The parser's own messages speak of its grammar
//! instead.

use toml::de::Error;

use crate::problem::{Fault, line_at};

pub(super) const LOST_BACKSLASH: &str =
    "в \"…\" обратная косая черта теряется; текст с формулой возьмите в одинарные кавычки: '…'";
const CURLY_QUOTES: [char; 6] = ['«', '»', '“', '”', '„', '‘'];
const DASHES: [char; 3] = ['−', '–', '—'];

/// The first error of each faulty line of `text`.
pub(super) fn explain(text: &str, errors: &[Error]) -> Vec<Fault> {
    let mut errors: Vec<&Error> = errors.iter().collect();
    errors.sort_by_key(|error| offset_of(error));

    let mut faults = Vec::new();
    let mut next_line = 0;
    for error in errors {
        if offset_of(error) < next_line {
            continue;
        }
        let offset = text.floor_char_boundary(offset_of(error));
        let line = line_at(text, offset);
        next_line = line.start + line.text.len() + 1;
        let cause = likely_slip(line.text, &text[offset..], error.message());
        faults.push(Fault {
            offset,
            cause: cause.unwrap_or_else(|| in_russian(error.message())).into(),
        });
    }
    faults
}

/// `message` is the parser's own.
fn in_russian(message: &str) -> &'static str {
    let fault = message.split(", expected").next().unwrap_or_default();
    match fault {
        "string values must be quoted" | "missing opening quote" => {
            "текст нужно заключить в прямые кавычки: \"…\""
        }
        "unclosed array" => "список не закрыт: не хватает скобки ]",
        "unclosed inline table" => "не хватает закрывающей скобки }",
        "unclosed table" | "unclosed array table" => "в названии блока не хватает скобки ]",
        "duplicate key" => "такой ключ или блок уже есть",
        "invalid unquoted key" => "ключ пишут латинскими буквами или берут в кавычки",
        "missing value" | "missing value for key" => "после знака = нет значения",
        _ if fault.starts_with("missing comma") => "между значениями пропущена запятая",
        _ if fault.starts_with("extra comma") => "лишняя запятая",
        _ if fault.contains("literal string") => {
            "у одинарной кавычки нет пары; значение занимает одну строку"
        }
        _ => {
            "строка не читается; пишите `ключ = значение`: текст — в прямых кавычках, целое число — \
             без них, список — в скобках [ ] через запятую"
        }
    }
}

fn offset_of(error: &Error) -> usize {
    error.span().map_or(0, |span| span.start)
}

/// `unread` is the text from where the parser stopped.
fn likely_slip(line: &str, unread: &str, message: &str) -> Option<&'static str> {
    let Some((key, value)) = line.split_once('=') else {
        if line.trim_start().starts_with(['[', ']', '{', '"', '\'']) {
            return None;
        }
        return Some("здесь нужно `ключ = значение`; значение занимает одну строку");
    };
    let starts_with_any =
        |signs: &[char]| value.trim_start().starts_with(signs) || unread.starts_with(signs);
    let is_quoted = value.trim_start().starts_with('"');
    let quotes = value.replace("\\\"", "").matches('"').count();
    let is_closed_by_curly_quote = quotes == 1 && value.trim_end().ends_with(CURLY_QUOTES);

    if key.contains(is_odd_space) || value.trim_ascii_start().starts_with(is_odd_space) {
        Some("рядом с ключом или знаком = стоит неразрывный пробел; наберите обычный")
    } else if is_quoted && quotes > 2 {
        Some("прямая кавычка заканчивает значение; внутри него ставьте «ёлочки»")
    } else if starts_with_any(&CURLY_QUOTES) || is_closed_by_curly_quote {
        Some("значению нужны прямые кавычки: \"…\"")
    } else if starts_with_any(&DASHES) {
        Some("минус в числе набирают обычным дефисом: -8")
    } else if is_quoted && quotes == 1 {
        Some("не хватает закрывающей кавычки; значение занимает одну строку")
    } else if is_quoted && value.contains('\\') {
        Some(LOST_BACKSLASH)
    } else if message == "duplicate key" {
        Some("этот ключ уже задан; если здесь начинается новый блок, не хватает строки [[…]]")
    } else {
        None
    }
}

fn is_odd_space(sign: char) -> bool {
    sign.is_whitespace() && !sign.is_ascii()
}

/// `"\frac"` is valid TOML for a form feed and `rac`. `typed` is a value with its quotes.
pub(super) fn loses_a_backslash(typed: &str) -> bool {
    if !typed.starts_with('"') {
        return false;
    }
    let without_doubled = typed.replace("\\\\", "");
    let mut after_backslashes = without_doubled.split('\\').skip(1);
    after_backslashes.any(starts_as_escape_and_command)
}

fn starts_as_escape_and_command(text: &str) -> bool {
    match text.as_bytes() {
        [b'b' | b'e' | b'f' | b'n' | b'r' | b't', next, ..] => next.is_ascii_alphabetic(),
        _ => false,
    }
}
