//! Class lists in, spreadsheets out. `docs/classroom.md` has the rules by which a list is read.

mod names;
mod sheets;
mod text;
mod write;

pub use write::{Entry, csv, xlsx};

pub const LARGEST_FILE: usize = 2 << 20;
pub const MOST_NAMES: usize = 200;
const LONGEST_NAME: usize = 100;

/// Rows of cells; a cell is its whole text.
type Table = Vec<Vec<String>>;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Roster {
    pub names: Vec<String>,
    /// The first cell of text of each row that was left out.
    pub dropped: Vec<String>,
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum BadRoster {
    #[error(
        "the file is larger than 2 MB, or 20 MB unpacked, or its table is far larger than a class list"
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
    #[error("this is not XLSX, XLS, ODS or text, or it is damaged; paste the names as text")]
    Format,
}

/// ```
/// let list = roster::read("7 «Б»\n1. Иванов  Пётр\n2) Ли Анна\n".as_bytes()).unwrap();
/// assert_eq!((list.names, list.dropped), (vec!["Иванов Пётр".into(), "Ли Анна".into()], vec!["7 «Б»".into()]));
/// ```
pub fn read(bytes: &[u8]) -> Result<Roster, BadRoster> {
    let tables = match bytes {
        _ if bytes.len() > LARGEST_FILE => return Err(BadRoster::TooLarge),
        [b'P', b'K', 3, 4, ..] => sheets::zipped(bytes)?,
        [0xd0, 0xcf, 0x11, 0xe0, ..] => sheets::xls(bytes)?,
        _ => vec![text::table(bytes)?],
    };
    let mut lists = names::all_lists(&tables);
    let names = || lists.iter().flat_map(|list| &list.names);
    if names().any(|name| name.contains(['?', '\u{fffd}'])) {
        return Err(BadRoster::LostLetters);
    } else if lists.iter().any(|list| list.names.len() > MOST_NAMES) {
        return Err(BadRoster::TooMany);
    } else if names().any(|name| name.chars().count() > LONGEST_NAME) {
        return Err(BadRoster::TooLong);
    }
    match lists.len() {
        0 | 1 => lists.pop().ok_or(BadRoster::NoNames),
        _ => Err(BadRoster::Several(lists)),
    }
}

/// A name as it is kept: trimmed, with single spaces and composed letters.
pub fn tidy(text: &str) -> String {
    use unicode_normalization::UnicodeNormalization;
    let words =
        text.split(|sign: char| sign.is_whitespace() || sign.is_control() || sign == '\u{feff}');
    words
        .filter(|word| !word.is_empty())
        .collect::<Vec<_>>()
        .join(" ")
        .nfc()
        .collect()
}

/// Puts a cell into a table that grows to hold it. Long texts are cut, since no name is that long.
fn put(table: &mut Table, (row, column): (usize, usize), text: &str) -> Result<(), BadRoster> {
    const MOST_ROWS: usize = 5_000;
    const MOST_COLUMNS: usize = 300;
    let text = tidy(&text[..text.floor_char_boundary(8 * LONGEST_NAME)]);
    if text.is_empty() {
        return Ok(());
    } else if row >= MOST_ROWS {
        return Err(BadRoster::TooLarge);
    } else if column < MOST_COLUMNS {
        table.resize(table.len().max(row + 1), Vec::new());
        let cells = &mut table[row];
        cells.resize(cells.len().max(column + 1), String::new());
        cells[column] = text;
    }
    Ok(())
}
