//! LibreOffice's format. It is read here and not by calamine, which builds every repeated cell in
//! memory.

use std::ops::Range;

use quick_xml::events::BytesStart;

use crate::{
    BadRoster,
    sheet::{Cells, Place, Sheet},
    xml::{Part, Xml, number},
};

/// `content` is the archive's `content.xml`.
pub(crate) fn read_ods(content: &str) -> Result<Vec<Sheet>, BadRoster> {
    let mut xml = Xml::new(content);
    let mut cells = Cells::default();
    let mut cell = RepeatedCell::default();
    while let Some(part) = xml.next_part()? {
        match part {
            Part::Start(tag) => match tag.name().into_inner() {
                "table:table" => cell.begin_sheet(),
                "table:table-row" => cell.begin_row(&tag),
                "table:table-cell" | "table:covered-table-cell" => cell.begin_cell(&tag),
                // A comment on a cell is no part of its text.
                "office:annotation" => xml.skip(&tag)?,
                "text:p" | "text:s" | "text:tab" | "text:line-break" => cell.text.push(' '),
                _ => {}
            },
            Part::Text(text) => cell.text.push_str(&text),
            Part::End(tag) if tag.name().into_inner() == "table:table-cell" => {
                cell.put_into(&mut cells)?;
            }
            Part::End(_) => {}
        }
    }
    Ok(cells.into_sheets())
}

/// The cell being read. One element stands for a whole block of equal cells.
#[derive(Default)]
struct RepeatedCell {
    sheet: usize,
    rows: Range<usize>,
    columns: Range<usize>,
    text: String,
}

impl RepeatedCell {
    fn begin_sheet(&mut self) {
        self.sheet += 1;
        self.rows = 0..0;
    }

    fn begin_row(&mut self, tag: &BytesStart) {
        let first = self.rows.end;
        self.rows = first..first + repeats(tag, "number-rows-repeated");
        self.columns = 0..0;
    }

    fn begin_cell(&mut self, tag: &BytesStart) {
        let first = self.columns.end;
        self.columns = first..first + repeats(tag, "number-columns-repeated");
        self.text.clear();
    }

    fn put_into(&self, cells: &mut Cells) -> Result<(), BadRoster> {
        let text = self.text.trim();
        // An ordinary sheet ends in a million empty rows.
        if text.is_empty() || self.columns.is_empty() {
            return Ok(());
        }
        let sheet = self.sheet;
        for row in self.rows.clone() {
            for column in self.columns.clone() {
                cells.put(Place { sheet, row, column }, text)?;
            }
        }
        Ok(())
    }
}

fn repeats(tag: &BytesStart, attribute: &str) -> usize {
    number(tag, attribute).unwrap_or(1)
}
