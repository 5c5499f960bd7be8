//! The cells that a file of any format is read into.

use crate::{BadRoster, LONGEST_NAME, tidy};

const MOST_ROWS: usize = 5_000;
pub(crate) const MOST_COLUMNS: usize = 300;
/// In bytes. Longer texts are cut, since no name is that long.
const LONGEST_CELL: usize = 8 * LONGEST_NAME;

/// Each cell is its whole text.
pub(crate) type Row = Vec<String>;
pub(crate) type Sheet = Vec<Row>;

/// Puts a cell into a sheet, which grows to hold it.
pub(crate) fn put(
    sheet: &mut Sheet,
    row: usize,
    column: usize,
    text: &str,
) -> Result<(), BadRoster> {
    let text = tidy(&text[..text.floor_char_boundary(LONGEST_CELL)]);
    if text.is_empty() {
        return Ok(());
    }
    if row >= MOST_ROWS {
        return Err(BadRoster::TooLarge);
    }
    if column >= MOST_COLUMNS {
        return Ok(());
    }
    if sheet.len() <= row {
        sheet.resize(row + 1, Row::new());
    }
    let cells = &mut sheet[row];
    if cells.len() <= column {
        cells.resize(column + 1, String::new());
    }
    cells[column] = text;
    Ok(())
}
