//! The cells that a file of any format is read into. Only filled cells are kept, so a sheet costs
//! the same wherever they lie.

use std::collections::BTreeMap;

use crate::{BadRoster, LONGEST_NAME, MOST_CELLS, tidy};

/// In bytes. Longer texts are cut, since no name is that long.
const LONGEST_CELL: usize = 8 * LONGEST_NAME;
/// The bytes of all cells together.
const MOST_TEXT: usize = 8 << 20;
/// Rows this far apart are not of one table.
pub(crate) const FAR_APART: usize = 1000;

#[derive(Clone)]
pub(crate) struct Cell {
    pub(crate) column: usize,
    /// The whole text, tidied.
    pub(crate) text: String,
}

/// From left to right.
pub(crate) type Row = Vec<Cell>;
pub(crate) type Sheet = Vec<Row>;

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Place {
    pub(crate) sheet: usize,
    pub(crate) row: usize,
    pub(crate) column: usize,
}

/// The cells of a file that is being read. They may come in any order.
#[derive(Default)]
pub(crate) struct Cells {
    texts: BTreeMap<Place, String>,
    cells_so_far: usize,
    text_so_far: usize,
}

impl Cells {
    pub(crate) fn put(&mut self, place: Place, text: &str) -> Result<(), BadRoster> {
        if text.is_empty() {
            return Ok(());
        }
        let text = &text[..text.floor_char_boundary(LONGEST_CELL)];
        self.cells_so_far += 1;
        self.text_so_far += text.len();
        if self.cells_so_far > MOST_CELLS || self.text_so_far > MOST_TEXT {
            return Err(BadRoster::TooLarge);
        }
        let text = tidy(text);
        if !text.is_empty() {
            self.texts.insert(place, text);
        }
        Ok(())
    }

    /// What lies far below the rest of its sheet becomes a sheet of its own.
    pub(crate) fn into_sheets(self) -> Vec<Sheet> {
        let texts: Vec<(Place, String)> = self.texts.into_iter().collect();
        texts
            .chunk_by(|(one, _), (next, _)| {
                one.sheet == next.sheet && next.row - one.row < FAR_APART
            })
            .map(sheet_of)
            .collect()
    }
}

fn sheet_of(texts: &[(Place, String)]) -> Sheet {
    let mut sheet = Sheet::new();
    for row in texts.chunk_by(|(one, _), (next, _)| one.row == next.row) {
        let cells = row.iter().map(|(place, text)| Cell {
            column: place.column,
            text: text.clone(),
        });
        sheet.push(cells.collect());
    }
    sheet
}

/// The first cell with letters.
pub(crate) fn first_text(row: &[Cell]) -> Option<&Cell> {
    row.iter().find(|cell| has_letters(&cell.text))
}

/// A name whose letters were lost still counts, so that the loss can be reported.
pub(crate) fn has_letters(text: &str) -> bool {
    text.contains(|sign: char| sign.is_alphabetic() || sign == '\u{fffd}') || text.contains("??")
}
