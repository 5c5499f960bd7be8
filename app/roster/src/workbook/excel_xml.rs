//! Excel 2003's XML, which many sites export under the name `.xls`.

use crate::{
    BadRoster,
    sheet::{Cells, Place, Sheet},
    xml::{Part, Xml, number},
};

pub(crate) fn read_excel_xml(text: &str) -> Result<Vec<Sheet>, BadRoster> {
    let mut xml = Xml::new(text);
    let mut cells = Cells::default();
    // Rows and columns count from 1. `Index` jumps over the empty ones.
    let mut place = Place::default();
    let mut merged_columns = 0;
    let mut cell_text = String::new();
    while let Some(part) = xml.next_part()? {
        match part {
            Part::Start(tag) => match tag.local_name().into_inner() {
                "Worksheet" => {
                    place.sheet += 1;
                    place.row = 0;
                }
                "Row" => {
                    place.row = number(&tag, "Index").unwrap_or(place.row + 1);
                    place.column = 0;
                }
                "Cell" => {
                    place.column = number(&tag, "Index").unwrap_or(place.column + 1);
                    merged_columns = number(&tag, "MergeAcross").unwrap_or(0);
                    cell_text.clear();
                }
                "Comment" => xml.skip(&tag)?,
                _ => {}
            },
            Part::Text(text) => cell_text.push_str(&text),
            Part::End(tag) if tag.local_name().into_inner() == "Cell" => {
                cells.put(place, cell_text.trim())?;
                place.column += merged_columns;
            }
            Part::End(_) => {}
        }
    }
    Ok(cells.into_sheets())
}
