//! Workbooks. A small file can describe a huge table, so sizes are checked before anything is built.

use std::io::{self, Cursor, Read};

use calamine::{DataRef, Reader, Xls, Xlsx};
use quick_xml::events::{BytesStart, Event};

use crate::{BadRoster, Table, put};

const LARGEST_UNPACKED: u64 = 20 << 20;
/// The text of all cells together.
const MOST_TEXT: usize = 8 << 20;
const MOST_XLS_CELLS: usize = 1 << 20;

fn damaged<E>(_: E) -> BadRoster {
    BadRoster::Format
}

/// Sheets being filled, with rows counted from each one's first text.
#[derive(Default)]
struct Workbook {
    sheets: Vec<Table>,
    origin: Option<usize>,
    spent: usize,
}

impl Workbook {
    fn begin_sheet(&mut self) {
        self.sheets.push(Table::new());
        self.origin = None;
    }

    fn put(&mut self, (row, column): (usize, usize), text: &str) -> Result<(), BadRoster> {
        let Some(sheet) = self.sheets.last_mut().filter(|_| !text.is_empty()) else {
            return Ok(());
        };
        self.spent += text.len() + 24 * column.min(300) / 8;
        if self.spent > MOST_TEXT {
            return Err(BadRoster::TooLarge);
        }
        put(
            sheet,
            (row.saturating_sub(*self.origin.get_or_insert(row)), column),
            text,
        )
    }
}

pub(crate) fn zipped(bytes: &[u8]) -> Result<Vec<Table>, BadRoster> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut room = LARGEST_UNPACKED;
    for index in 0..archive.len() {
        // The sizes that an archive declares may lie.
        let size = io::copy(
            &mut archive.by_index(index).map_err(damaged)?.take(room + 1),
            &mut io::sink(),
        );
        room = room
            .checked_sub(size.map_err(damaged)?)
            .ok_or(BadRoster::TooLarge)?;
    }
    let Ok(mut content) = archive.by_name("content.xml") else {
        return xlsx(bytes);
    };
    let mut xml = String::new();
    content.read_to_string(&mut xml).map_err(damaged)?;
    if xml.contains("<office:spreadsheet") {
        ods(&xml)
    } else {
        Err(BadRoster::Format)
    }
}

fn xlsx(bytes: &[u8]) -> Result<Vec<Table>, BadRoster> {
    let (mut file, mut book) = (
        Xlsx::new(Cursor::new(bytes)).map_err(damaged)?,
        Workbook::default(),
    );
    let sheets = file
        .sheets_metadata()
        .iter()
        .filter(|sheet| sheet.typ == calamine::SheetType::WorkSheet);
    for name in sheets
        .map(|sheet| sheet.name.clone())
        .take(100)
        .collect::<Vec<_>>()
    {
        book.begin_sheet();
        let mut cells = file.worksheet_cells_reader(&name).map_err(damaged)?;
        while let Some(cell) = cells.next_cell().map_err(damaged)? {
            let place = (
                cell.get_position().0 as usize,
                cell.get_position().1 as usize,
            );
            match cell.get_value() {
                DataRef::SharedString(text) => book.put(place, text)?,
                DataRef::String(text) => book.put(place, text)?,
                DataRef::Float(number) => book.put(place, &number.to_string())?,
                _ => {}
            }
        }
    }
    Ok(book.sheets)
}

/// Read here and not by calamine, which builds every repeated cell in memory.
fn ods(xml: &str) -> Result<Vec<Table>, BadRoster> {
    let repeats = |tag: &BytesStart, name: &str| {
        let count = tag
            .try_get_attribute(name)
            .ok()
            .flatten()
            .and_then(|count| count.value.parse().ok());
        count.unwrap_or(1u32) as usize
    };
    let (mut reader, mut book) = (quick_xml::Reader::from_str(xml), Workbook::default());
    reader.config_mut().expand_empty_elements = true;
    let (mut rows, mut columns, mut text) = (0..0, 0..0, String::new());
    loop {
        match reader.read_event().map_err(damaged)? {
            Event::Start(tag) => match tag.name().0 {
                "table:table" => (rows, ()) = (0..0, book.begin_sheet()),
                "table:table-row" => {
                    (rows, columns) = (
                        rows.end..rows.end + repeats(&tag, "table:number-rows-repeated"),
                        0..0,
                    )
                }
                "table:table-cell" | "table:covered-table-cell" => {
                    (columns, text) = (
                        columns.end..columns.end + repeats(&tag, "table:number-columns-repeated"),
                        String::new(),
                    );
                }
                "office:annotation" => reader
                    .read_to_end(tag.name())
                    .map(|_| ())
                    .map_err(damaged)?,
                "text:p" | "text:s" | "text:tab" | "text:line-break" => text.push(' '),
                _ => {}
            },
            Event::Text(part) => text += &part,
            Event::GeneralRef(name) => {
                text += &quick_xml::escape::unescape(&format!("&{};", &*name)).map_err(damaged)?
            }
            Event::End(tag) if tag.name().0 == "table:table-cell" && !text.trim().is_empty() => {
                rows.clone().try_for_each(|row| {
                    columns
                        .clone()
                        .try_for_each(|column| book.put((row, column), &text))
                })?;
            }
            Event::Eof => return Ok(book.sheets),
            _ => {}
        }
    }
}

pub(crate) fn xls(bytes: &[u8]) -> Result<Vec<Table>, BadRoster> {
    check_xls_size(bytes)?;
    let (mut file, mut book) = (
        Xls::new(Cursor::new(bytes)).map_err(damaged)?,
        Workbook::default(),
    );
    for (_, sheet) in file.worksheets() {
        book.begin_sheet();
        sheet
            .used_cells()
            .try_for_each(|(row, column, cell)| book.put((row, column), &cell.to_string()))?;
    }
    Ok(book.sheets)
}

/// Adds up the rectangles that calamine would fill, from the row and column that begin each cell's record.
fn check_xls_size(bytes: &[u8]) -> Result<(), BadRoster> {
    const CELLS: [u16; 8] = [0x06, 0xbd, 0xd6, 0xfd, 0x203, 0x204, 0x205, 0x27e];
    const END_OF_SHEET: u16 = 0x0a;
    let (mut file, mut records) = (
        cfb::CompoundFile::open(Cursor::new(bytes)).map_err(damaged)?,
        Vec::new(),
    );
    let stream = file
        .open_stream("Workbook")
        .or_else(|_| file.open_stream("Book"))
        .map_err(damaged)?;
    stream
        .take(LARGEST_UNPACKED)
        .read_to_end(&mut records)
        .map_err(damaged)?;
    let word = |at: usize| {
        records
            .get(at..at + 2)
            .map_or(0, |pair| u16::from_le_bytes([pair[0], pair[1]]))
    };
    let (mut at, mut extent, mut cells) = (0, (0, 0), 0);
    while at < records.len() {
        match word(at) {
            END_OF_SHEET => (cells, extent) = (cells + extent.0 * extent.1, (0, 0)),
            kind if CELLS.contains(&kind) => {
                extent = (
                    extent.0.max(1 + usize::from(word(at + 4))),
                    extent.1.max(1 + usize::from(word(at + 6))),
                )
            }
            _ => {}
        }
        at += 4 + usize::from(word(at + 2));
    }
    if cells + extent.0 * extent.1 > MOST_XLS_CELLS {
        Err(BadRoster::TooLarge)
    } else {
        Ok(())
    }
}
