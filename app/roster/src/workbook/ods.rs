//! LibreOffice's format. It is read here and not by calamine, which builds every repeated cell in
//! memory.

use std::ops::Range;

use quick_xml::{
    Reader,
    escape::unescape,
    events::{BytesStart, Event},
};

use super::{Workbook, damaged};
use crate::{BadRoster, sheet::Sheet};

/// `xml` is the archive's `content.xml`.
pub(super) fn read_ods(xml: &str) -> Result<Vec<Sheet>, BadRoster> {
    let mut reader = Reader::from_str(xml);
    reader.config_mut().expand_empty_elements = true;
    let mut book = Workbook::default();
    let mut cell = RepeatedCell::default();
    loop {
        match reader.read_event().map_err(damaged)? {
            Event::Start(tag) => match tag.name().into_inner() {
                "table:table" => {
                    book.begin_sheet();
                    cell.rows = 0..0;
                }
                "table:table-row" => cell.begin_row(&tag),
                "table:table-cell" | "table:covered-table-cell" => cell.begin_cell(&tag),
                "office:annotation" => {
                    // A comment on a cell is no part of its text.
                    reader.read_to_end(tag.name()).map_err(damaged)?;
                }
                "text:p" | "text:s" | "text:tab" | "text:line-break" => cell.text.push(' '),
                _ => {}
            },
            Event::Text(text) => cell.text.push_str(&text),
            Event::GeneralRef(name) => {
                let entity = format!("&{};", &*name);
                cell.text.push_str(&unescape(&entity).map_err(damaged)?);
            }
            Event::End(tag) if tag.name().into_inner() == "table:table-cell" => {
                cell.put_into(&mut book)?;
            }
            Event::Eof => return Ok(book.sheets),
            _ => {}
        }
    }
}

/// The cell being read. One element stands for a whole block of equal cells.
#[derive(Default)]
struct RepeatedCell {
    rows: Range<usize>,
    columns: Range<usize>,
    text: String,
}

impl RepeatedCell {
    fn begin_row(&mut self, tag: &BytesStart) {
        let first = self.rows.end;
        self.rows = first..first + repeats(tag, "table:number-rows-repeated");
        self.columns = 0..0;
    }

    fn begin_cell(&mut self, tag: &BytesStart) {
        let first = self.columns.end;
        self.columns = first..first + repeats(tag, "table:number-columns-repeated");
        self.text.clear();
    }

    fn put_into(&self, book: &mut Workbook) -> Result<(), BadRoster> {
        // An ordinary sheet ends in a million empty rows.
        if self.text.trim().is_empty() {
            return Ok(());
        }
        for row in self.rows.clone() {
            for column in self.columns.clone() {
                book.put(row, column, &self.text)?;
            }
        }
        Ok(())
    }
}

fn repeats(tag: &BytesStart, attribute: &str) -> usize {
    let Ok(Some(count)) = tag.try_get_attribute(attribute) else {
        return 1;
    };
    count.value.parse::<u32>().unwrap_or(1) as usize
}
