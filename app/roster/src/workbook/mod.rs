//! Workbooks. A small file can describe a huge sheet, so sizes are checked before anything is
//! built.

mod ods;
mod xls;
mod xlsx;

use std::io::{self, Cursor, Read};

pub(crate) use xls::read_xls;
use zip::ZipArchive;

use crate::{
    BadRoster,
    sheet::{self, MOST_COLUMNS, Sheet},
};

const LARGEST_UNPACKED: u64 = 20 << 20;
/// The text of all cells together.
const MOST_TEXT: usize = 8 << 20;
/// What each column to the left of a cell counts as, since it may have to be filled.
const TEXT_A_COLUMN: usize = 3;

/// Whatever a library finds wrong with a file, the teacher can do only one thing about it.
fn damaged<E>(_: E) -> BadRoster {
    BadRoster::Format
}

/// Sheets being filled, with rows counted from each one's first text.
#[derive(Default)]
struct Workbook {
    sheets: Vec<Sheet>,
    /// Of the last sheet.
    first_row: Option<usize>,
    text_so_far: usize,
}

impl Workbook {
    fn begin_sheet(&mut self) {
        self.sheets.push(Sheet::new());
        self.first_row = None;
    }

    /// Puts a cell into the last sheet.
    fn put(&mut self, row: usize, column: usize, text: &str) -> Result<(), BadRoster> {
        if text.is_empty() {
            return Ok(());
        }
        let Some(last_sheet) = self.sheets.last_mut() else {
            return Ok(());
        };
        self.text_so_far += text.len() + TEXT_A_COLUMN * column.min(MOST_COLUMNS);
        if self.text_so_far > MOST_TEXT {
            return Err(BadRoster::TooLarge);
        }
        let first_row = *self.first_row.get_or_insert(row);
        sheet::put(last_sheet, row.saturating_sub(first_row), column, text)
    }
}

/// Reads XLSX or ODS, which are both ZIP archives.
pub(crate) fn read_zipped(bytes: &[u8]) -> Result<Vec<Sheet>, BadRoster> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    check_unpacked_size(&mut archive)?;
    let Ok(mut content) = archive.by_name("content.xml") else {
        return xlsx::read_xlsx(bytes);
    };
    let mut xml = String::new();
    content.read_to_string(&mut xml).map_err(damaged)?;
    if !xml.contains("<office:spreadsheet") {
        return Err(BadRoster::Format);
    }
    ods::read_ods(&xml)
}

/// Unpacks every file, since the sizes that an archive declares may lie.
fn check_unpacked_size(archive: &mut ZipArchive<Cursor<&[u8]>>) -> Result<(), BadRoster> {
    let mut room = LARGEST_UNPACKED;
    for index in 0..archive.len() {
        let file = archive.by_index(index).map_err(damaged)?;
        let size = io::copy(&mut file.take(room + 1), &mut io::sink()).map_err(damaged)?;
        if size > room {
            return Err(BadRoster::TooLarge);
        }
        room -= size;
    }
    Ok(())
}
