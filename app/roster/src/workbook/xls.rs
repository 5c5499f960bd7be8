//! Excel's old, binary format.

use std::{
    collections::{BTreeMap, BTreeSet},
    io::{self, Cursor, Read, Write},
};

use calamine::{Reader, Xls, XlsError, XlsOptions};
use cfb::CompoundFile;

use crate::{
    BadRoster, LARGEST_UNPACKED, damaged,
    sheet::{Cells, FAR_APART, Place, Sheet},
};

/// The cells of the rectangles that calamine fills, empty ones included.
const LARGEST_EXTENT: usize = 1 << 20;
/// The kinds of record that hold cells. The data of each begins with a row.
const CELL_RECORDS: [u16; 8] = [0x06, 0xbd, 0xd6, 0xfd, 0x203, 0x204, 0x205, 0x27e];

pub(crate) fn read_xls(bytes: &[u8]) -> Result<Vec<Sheet>, BadRoster> {
    let mut records = unpack(bytes).map_err(damaged)?;
    shorten_gaps(&mut records);
    let file = pack(&records).map_err(damaged)?;

    let mut options = XlsOptions::default();
    options.max_cells = LARGEST_EXTENT;
    let mut workbook = Xls::new_with_options(file, options).map_err(|error| match error {
        XlsError::CellLimitExceeded { .. } => BadRoster::TooLarge,
        _ => BadRoster::Format,
    })?;
    let mut cells = Cells::default();
    for (sheet, (_, range)) in workbook.worksheets().iter().enumerate() {
        for (row, column, cell) in range.used_cells() {
            cells.put(Place { sheet, row, column }, &cell.to_string())?;
        }
    }
    Ok(cells.into_sheets())
}

fn unpack(bytes: &[u8]) -> io::Result<Vec<u8>> {
    let mut file = CompoundFile::open(Cursor::new(bytes))?;
    let stream = file
        .open_stream("Workbook")
        .or_else(|_| file.open_stream("Book"))?;
    let mut records = Vec::new();
    stream.take(LARGEST_UNPACKED).read_to_end(&mut records)?;
    Ok(records)
}

fn pack(records: &[u8]) -> io::Result<Cursor<Vec<u8>>> {
    let mut file = CompoundFile::create(Cursor::new(Vec::new()))?;
    let mut stream = file.create_stream("Workbook")?;
    stream.write_all(records)?;
    stream.flush()?;
    drop(stream);
    Ok(file.into_inner())
}

/// Moves distant rows up until they are only just far apart, since calamine fills all that lies
/// between a table and a stray cell.
fn shorten_gaps(records: &mut [u8]) {
    let offsets = offsets_of_row_numbers(records);
    let rows: BTreeSet<u16> = offsets.iter().map(|&at| u16_at(records, at)).collect();
    let mut new_rows = BTreeMap::new();
    let mut previous = 0;
    let mut new_row = 0;
    for row in rows {
        new_row += u16::min(row - previous, FAR_APART as u16);
        new_rows.insert(row, new_row);
        previous = row;
    }
    for at in offsets {
        let new_row: u16 = new_rows[&u16_at(records, at)];
        records[at..at + 2].copy_from_slice(&new_row.to_le_bytes());
    }
}

/// A record is its kind, its length and its data.
fn offsets_of_row_numbers(records: &[u8]) -> Vec<usize> {
    let mut offsets = Vec::new();
    let mut start = 0;
    while start + 6 <= records.len() {
        let kind = u16_at(records, start);
        let length = usize::from(u16_at(records, start + 2));
        let data = start + 4;
        if CELL_RECORDS.contains(&kind) && length >= 2 {
            offsets.push(data);
        }
        start = data + length;
    }
    offsets
}

fn u16_at(bytes: &[u8], offset: usize) -> u16 {
    u16::from_le_bytes([bytes[offset], bytes[offset + 1]])
}
