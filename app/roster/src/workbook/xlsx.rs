//! Excel's present format.

use std::io::Cursor;

use calamine::{DataRef, Reader, SheetType, Xlsx};

use super::{Workbook, damaged};
use crate::{BadRoster, sheet::Sheet};

const MOST_SHEETS: usize = 100;

pub(super) fn read_xlsx(bytes: &[u8]) -> Result<Vec<Sheet>, BadRoster> {
    let mut file = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let sheet_names: Vec<String> = file
        .sheets_metadata()
        .iter()
        .filter(|sheet| sheet.typ == SheetType::WorkSheet)
        .take(MOST_SHEETS)
        .map(|sheet| sheet.name.clone())
        .collect();
    let mut book = Workbook::default();
    for name in sheet_names {
        book.begin_sheet();
        let mut cells = file.worksheet_cells_reader(&name).map_err(damaged)?;
        while let Some(cell) = cells.next_cell().map_err(damaged)? {
            let (row, column) = cell.get_position();
            let row = row as usize;
            let column = column as usize;
            match cell.get_value() {
                DataRef::SharedString(text) => book.put(row, column, text)?,
                DataRef::String(text) => book.put(row, column, text)?,
                DataRef::Float(number) => book.put(row, column, &number.to_string())?,
                _ => {}
            }
        }
    }
    Ok(book.sheets)
}
