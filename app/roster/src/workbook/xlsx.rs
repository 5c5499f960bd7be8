//! Excel's present format.

use std::io::Cursor;

use calamine::{DataRef, Reader, SheetType, Xlsx};

use crate::{
    BadRoster, damaged,
    sheet::{Cells, Place, Sheet},
};

const MOST_SHEETS: usize = 100;

pub(crate) fn read_xlsx(bytes: &[u8]) -> Result<Vec<Sheet>, BadRoster> {
    let mut file = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let sheet_names: Vec<String> = file
        .sheets_metadata()
        .iter()
        .filter(|sheet| sheet.typ == SheetType::WorkSheet)
        .take(MOST_SHEETS)
        .map(|sheet| sheet.name.clone())
        .collect();
    let mut cells = Cells::default();
    for (sheet, name) in sheet_names.iter().enumerate() {
        let mut reader = file.worksheet_cells_reader(name).map_err(damaged)?;
        while let Some(cell) = reader.next_cell().map_err(damaged)? {
            let (row, column) = cell.get_position();
            let place = Place {
                sheet,
                row: row as usize,
                column: column as usize,
            };
            match cell.get_value() {
                DataRef::SharedString(text) => cells.put(place, text)?,
                DataRef::String(text) => cells.put(place, text)?,
                DataRef::Float(number) => cells.put(place, &number.to_string())?,
                _ => {}
            }
        }
    }
    Ok(cells.into_sheets())
}
