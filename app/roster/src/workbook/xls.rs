//! Excel's old, binary format.

use std::io::{Cursor, Read};

use calamine::{Reader, Xls};

use super::{LARGEST_UNPACKED, Workbook, damaged};
use crate::{BadRoster, sheet::Sheet};

const MOST_CELLS: usize = 1 << 20;
/// The kinds of record that hold cells. The data of each begins with a row and a column.
const CELL_RECORDS: [u16; 8] = [0x06, 0xbd, 0xd6, 0xfd, 0x203, 0x204, 0x205, 0x27e];
const END_OF_SHEET: u16 = 0x0a;

pub(crate) fn read_xls(bytes: &[u8]) -> Result<Vec<Sheet>, BadRoster> {
    if count_cells(&read_records(bytes)?) > MOST_CELLS {
        return Err(BadRoster::TooLarge);
    }
    let mut file = Xls::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut book = Workbook::default();
    for (_, sheet) in file.worksheets() {
        book.begin_sheet();
        for (row, column, cell) in sheet.used_cells() {
            book.put(row, column, &cell.to_string())?;
        }
    }
    Ok(book.sheets)
}

fn read_records(bytes: &[u8]) -> Result<Vec<u8>, BadRoster> {
    let mut file = cfb::CompoundFile::open(Cursor::new(bytes)).map_err(damaged)?;
    let stream = file
        .open_stream("Workbook")
        .or_else(|_| file.open_stream("Book"))
        .map_err(damaged)?;
    let mut records = Vec::new();
    stream
        .take(LARGEST_UNPACKED)
        .read_to_end(&mut records)
        .map_err(damaged)?;
    Ok(records)
}

/// Adds up the rectangles that calamine would fill. A record is its kind, its length and its data.
fn count_cells(records: &[u8]) -> usize {
    let mut in_earlier_sheets: usize = 0;
    let mut rows: usize = 0;
    let mut columns: usize = 0;
    let mut start = 0;
    while start < records.len() {
        let kind = u16_at(records, start);
        let length = usize::from(u16_at(records, start + 2));
        let data = start + 4;
        if kind == END_OF_SHEET {
            in_earlier_sheets += rows * columns;
            rows = 0;
            columns = 0;
        } else if CELL_RECORDS.contains(&kind) {
            let row = usize::from(u16_at(records, data));
            let column = usize::from(u16_at(records, data + 2));
            rows = rows.max(row + 1);
            columns = columns.max(column + 1);
        }
        start = data + length;
    }
    in_earlier_sheets + rows * columns
}

/// 0 past the end.
fn u16_at(bytes: &[u8], offset: usize) -> u16 {
    match bytes.get(offset..offset + 2) {
        Some(&[low, high]) => u16::from_le_bytes([low, high]),
        _ => 0,
    }
}
