//! Documents, in which tables stand amid prose and inside each other. Each table is a sheet.

mod html;
mod table;
mod word;

pub(crate) use html::read_html;
use table::Table;
pub(crate) use word::read_word;

use crate::{
    BadRoster, names,
    sheet::{Cells, Sheet},
    text,
};

const DEEPEST_NESTING: usize = 100;
/// A list's numbers are not in the text, yet they tell its items from the title above them.
const ITEM_NUMBER: &str = "\n1. ";

/// A document that is being read.
#[derive(Default)]
struct Document {
    cells: Cells,
    tables_so_far: usize,
    /// The innermost is the last.
    open_tables: Vec<Table>,
    /// What stands outside tables.
    prose: String,
}

impl Document {
    fn begin_table(&mut self) -> Result<(), BadRoster> {
        if self.open_tables.len() == DEEPEST_NESTING {
            return Err(BadRoster::Format);
        }
        self.open_tables.push(Table::new(self.tables_so_far));
        self.tables_so_far += 1;
        Ok(())
    }

    fn end_table(&mut self) -> Result<(), BadRoster> {
        self.end_cell()?;
        self.open_tables.pop();
        Ok(())
    }

    /// HTML may leave end tags out, so this ends the last cell too.
    fn begin_row(&mut self) -> Result<(), BadRoster> {
        self.end_cell()?;
        if let Some(table) = self.open_tables.last_mut() {
            table.begin_row();
        }
        Ok(())
    }

    fn begin_cell(&mut self) -> Result<(), BadRoster> {
        self.end_cell()?;
        if let Some(table) = self.open_tables.last_mut() {
            table.begin_cell();
        }
        Ok(())
    }

    fn end_cell(&mut self) -> Result<(), BadRoster> {
        if let Some(table) = self.open_tables.last_mut()
            && let Some(text) = table.text.take()
        {
            self.cells.put(table.place, text.trim())?;
        }
        Ok(())
    }

    /// Says how many columns and rows the cell that has just begun takes up.
    fn span(&mut self, columns: usize, rows: usize) {
        if let Some(table) = self.open_tables.last_mut() {
            table.span(columns, rows);
        }
    }

    fn push_text(&mut self, text: &str) {
        let target = match self.open_tables.last_mut() {
            Some(table) => table.text.as_mut(),
            // An item's first paragraph stays on the line of its number.
            None if self.prose.ends_with(ITEM_NUMBER) && text.trim().is_empty() => None,
            None => Some(&mut self.prose),
        };
        if let Some(target) = target {
            target.push_str(text);
        }
    }

    fn begin_list_item(&mut self) {
        if self.open_tables.is_empty() {
            self.prose.push_str(ITEM_NUMBER);
        }
    }

    /// With no tables, the prose will do if it is a list of names.
    fn into_sheets(mut self) -> Result<Vec<Sheet>, BadRoster> {
        while !self.open_tables.is_empty() {
            self.end_table()?;
        }
        let tables = self.cells.into_sheets();
        if !tables.is_empty() {
            return Ok(names::join_continued(tables));
        }
        let prose = text::read_text(&self.prose)?;
        if names::all_lists(&prose).iter().any(names::is_mostly_names) {
            Ok(prose)
        } else {
            Err(BadRoster::Format)
        }
    }
}
