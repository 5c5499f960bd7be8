//! Word's XML, from a DOCX archive or saved as one file.

use super::Document;
use crate::{
    BadRoster,
    sheet::Sheet,
    xml::{Part, Xml, attribute, number},
};

pub(crate) fn read_word(text: &str) -> Result<Vec<Sheet>, BadRoster> {
    let mut xml = Xml::new(text);
    let mut document = Document::default();
    // Other elements hold the codes of fields, and what was deleted.
    let mut is_in_text = false;
    while let Some(part) = xml.next_part()? {
        match part {
            Part::Start(tag) => match tag.local_name().into_inner() {
                "tbl" => document.begin_table()?,
                "tr" => document.begin_row()?,
                "tc" => document.begin_cell()?,
                "gridSpan" => document.span(number(&tag, "val").unwrap_or(1), 1),
                "gridBefore" => skip_columns(&mut document, number(&tag, "val").unwrap_or(0))?,
                "t" => is_in_text = true,
                "tab" => document.push_text(" "),
                "br" | "cr" => document.push_text("\n"),
                "noBreakHyphen" => document.push_text("-"),
                "numPr" => document.begin_list_item(),
                "pStyle" if attribute(&tag, "val").is_some_and(|style| is_of_list(&style)) => {
                    document.begin_list_item();
                }
                // Copies of a text, earlier formats, and what is not of the body.
                "Fallback" | "moveFrom" | "pPrChange" | "tcPrChange" | "trPrChange" | "styles"
                | "hdr" | "ftr" | "comments" => xml.skip(&tag)?,
                _ => {}
            },
            Part::End(tag) => match tag.local_name().into_inner() {
                "tbl" => document.end_table()?,
                "t" => is_in_text = false,
                "p" => document.push_text("\n"),
                _ => {}
            },
            Part::Text(text) if is_in_text => document.push_text(&text),
            Part::Text(_) => {}
        }
    }
    document.into_sheets()
}

/// The paragraphs of these styles do not say themselves that they are items.
fn is_of_list(style: &str) -> bool {
    style.starts_with("ListNumber") || style.starts_with("ListBullet")
}

/// A row may begin further right than its table.
fn skip_columns(document: &mut Document, columns: usize) -> Result<(), BadRoster> {
    if columns > 0 {
        document.begin_cell()?;
        document.span(columns, 1);
    }
    Ok(())
}
