//! What an online player may be called.

/// Names that would pass for the site's own words.
pub const RESERVED_NICKNAMES: [&str; 9] = [
    "bot",
    "бот",
    "admin",
    "админ",
    "учитель",
    "модератор",
    "синий",
    "красный",
    "гость",
];

const SHORTEST: usize = 3;
const LONGEST: usize = 20;
const MOST_DIGITS: usize = 4;

fn is_letter(sign: char) -> bool {
    matches!(sign, 'a'..='z' | 'A'..='Z' | 'А'..='я' | 'ё' | 'Ё')
}

fn is_allowed(sign: char) -> bool {
    is_letter(sign) || matches!(sign, '0'..='9' | '-' | '_')
}

/// No spaces and few digits leave no room for a full name, an address or a telephone number.
pub fn is_valid_nickname(name: &str) -> bool {
    let length = name.chars().count();
    let digits = name.chars().filter(char::is_ascii_digit).count();
    name.starts_with(is_letter)
        && name.chars().all(is_allowed)
        && (SHORTEST..=LONGEST).contains(&length)
        && digits <= MOST_DIGITS
}
