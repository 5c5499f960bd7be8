//! Class lists in, spreadsheets out. `docs/classroom.md` has the rules by which a list is read.

mod document;
mod format;
mod names;
mod sheet;
mod text;
mod workbook;
mod write;
mod xml;

use unicode_normalization::UnicodeNormalization;
pub use write::{Entry, csv, xlsx};

pub const LARGEST_FILE: usize = 2 << 20;
pub const MOST_NAMES: usize = 200;
const LONGEST_NAME: usize = 100;
const LARGEST_UNPACKED: u64 = 20 << 20;
/// Only filled cells count.
const MOST_CELLS: usize = 250_000;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Roster {
    pub names: Vec<String>,
    /// The first cell of text of each row that was left out.
    pub dropped: Vec<String>,
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum BadRoster {
    #[error(
        "the file is larger than 2 MB, or 20 MB unpacked, \
         or its table is far larger than a class list"
    )]
    TooLarge,
    #[error("the list has more than {MOST_NAMES} names")]
    TooMany,
    #[error("a name is longer than {LONGEST_NAME} characters")]
    TooLong,
    #[error("no names were found")]
    NoNames,
    #[error("there are {} lists, in different columns or on different sheets; keep one", .0.len())]
    Several(Vec<Roster>),
    #[error(
        "letters are already lost in this file, as ? or \u{fffd}; save it again as UTF-8 or XLSX"
    )]
    LostLetters,
    #[error(
        "this is not XLSX, XLS, ODS, DOCX, a table in HTML or XML, or text, or it is damaged; \
         paste the names as text"
    )]
    Format,
}

/// Whatever a library finds wrong with a file, the teacher can do only one thing about it.
fn damaged<E>(_: E) -> BadRoster {
    BadRoster::Format
}

/// Finds the one list of names in a file.
/// ```
/// let list = roster::read("7 «Б»\n1. Иванов  Пётр\n2) Ли Анна\n".as_bytes()).unwrap();
/// assert_eq!(list.names, ["Иванов Пётр", "Ли Анна"]);
/// assert_eq!(list.dropped, ["7 «Б»"]);
/// ```
pub fn read(bytes: &[u8]) -> Result<Roster, BadRoster> {
    if bytes.len() > LARGEST_FILE {
        return Err(BadRoster::TooLarge);
    }
    let sheets = format::read_sheets(bytes)?;
    let mut lists = names::all_lists(&sheets);
    check_names(&lists)?;
    if lists.len() > 1 {
        return Err(BadRoster::Several(lists));
    }
    lists.pop().ok_or(BadRoster::NoNames)
}

fn check_names(lists: &[Roster]) -> Result<(), BadRoster> {
    let names: Vec<&String> = lists.iter().flat_map(|list| &list.names).collect();
    if names.iter().any(|name| name.contains(['?', '\u{fffd}'])) {
        return Err(BadRoster::LostLetters);
    }
    if lists.iter().any(|list| list.names.len() > MOST_NAMES) {
        return Err(BadRoster::TooMany);
    }
    if names.iter().any(|name| name.chars().count() > LONGEST_NAME) {
        return Err(BadRoster::TooLong);
    }
    Ok(())
}

/// A name as it is kept: trimmed, with single spaces and composed letters.
pub fn tidy(text: &str) -> String {
    let words: Vec<&str> = text
        .split(|sign: char| sign.is_whitespace() || sign.is_control() || sign == '\u{feff}')
        .filter(|word| !word.is_empty())
        .collect();
    words.join(" ").nfc().collect()
}
