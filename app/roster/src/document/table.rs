//! Where each cell of a document's table lies, when some cells are merged.

use std::collections::BTreeMap;

use crate::sheet::Place;

/// Each row steps over every tall cell, so they are followed only as far right as names can be.
const LAST_FOLLOWED_COLUMN: usize = 50;

pub(super) struct Table {
    /// Of the last cell that began.
    pub(super) place: Place,
    /// `None` between cells.
    pub(super) text: Option<String>,
    next_column: usize,
    /// By their first columns.
    tall_cells: BTreeMap<usize, TallCell>,
}

/// The column and the row just past a cell that reaches into the rows below.
struct TallCell {
    end_column: usize,
    end_row: usize,
}

impl Table {
    pub(super) fn new(sheet: usize) -> Self {
        Self {
            place: Place {
                sheet,
                ..Place::default()
            },
            text: None,
            next_column: 0,
            tall_cells: BTreeMap::new(),
        }
    }

    pub(super) fn begin_row(&mut self) {
        self.place.row += 1;
        self.next_column = 0;
    }

    pub(super) fn begin_cell(&mut self) {
        while let Some(tall) = self.tall_cells.get(&self.next_column)
            && self.place.row < tall.end_row
        {
            self.next_column = tall.end_column;
        }
        self.place.column = self.next_column;
        self.next_column += 1;
        self.text = Some(String::new());
    }

    pub(super) fn span(&mut self, columns: usize, rows: usize) {
        self.next_column = self.place.column + columns.max(1);
        if rows > 1 && self.place.column <= LAST_FOLLOWED_COLUMN {
            let tall = TallCell {
                end_column: self.next_column,
                end_row: self.place.row + rows,
            };
            self.tall_cells.insert(self.place.column, tall);
        }
    }
}
