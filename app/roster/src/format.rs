//! Telling a file's format by its content, since its name often lies.

use std::io::{self, Cursor, Read};

use zip::ZipArchive;

use crate::{BadRoster, LARGEST_UNPACKED, damaged, document, sheet::Sheet, text, workbook, xml};

/// How XLSX, ODS and DOCX files begin.
const ZIP_SIGNATURE: &[u8] = b"PK\x03\x04";
const XLS_SIGNATURE: &[u8] = b"\xd0\xcf\x11\xe0";
/// How files begin that may pass for text but are no list.
const FOREIGN_OPENINGS: [&str; 6] = ["%pdf", "{\\rtf", "mime-version:", "from: <", "{\"", "[{"];
/// A name may begin with `<`, so a file is markup only if it also has one of these.
const SIGNS_OF_MARKUP: [&str; 9] = [
    "<?xml",
    "<!doctype",
    "<workbook",
    "<html",
    "<body",
    "<table",
    "<div",
    "<li>",
    "</p>",
];

type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

pub(crate) fn read_sheets(bytes: &[u8]) -> Result<Vec<Sheet>, BadRoster> {
    if bytes.starts_with(ZIP_SIGNATURE) {
        read_zipped(bytes)
    } else if bytes.starts_with(XLS_SIGNATURE) {
        workbook::read_xls(bytes)
    } else {
        read_decoded(&i18n::decode(bytes).ok_or(BadRoster::Format)?)
    }
}

fn read_decoded(text: &str) -> Result<Vec<Sheet>, BadRoster> {
    let lower_case = text.trim_start().to_ascii_lowercase();
    let is_foreign = FOREIGN_OPENINGS
        .iter()
        .any(|opening| lower_case.starts_with(opening));
    if is_foreign {
        return Err(BadRoster::Format);
    }
    if !is_markup(&lower_case) {
        return text::read_text(text);
    }
    match xml::root_name(text).as_deref() {
        Some("Workbook") => workbook::read_excel_xml(text),
        Some("wordDocument" | "package") => document::read_word(text),
        _ => document::read_html(text),
    }
}

fn is_markup(lower_case: &str) -> bool {
    if lower_case.starts_with('<') {
        SIGNS_OF_MARKUP.iter().any(|sign| lower_case.contains(sign))
    } else {
        // A title may stand before the first tag.
        lower_case.contains("<tr") && lower_case.contains("</table>")
    }
}

fn read_zipped(bytes: &[u8]) -> Result<Vec<Sheet>, BadRoster> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    check_unpacked_size(&mut archive)?;
    if let Some(xml) = unpack(&mut archive, "word/document.xml")? {
        return document::read_word(&xml);
    }
    match unpack(&mut archive, "content.xml")? {
        Some(xml) if xml.contains("<office:spreadsheet") => workbook::read_ods(&xml),
        Some(_) => Err(BadRoster::Format),
        None => workbook::read_xlsx(bytes),
    }
}

/// `None` if the archive has no such file.
fn unpack(archive: &mut Archive, name: &str) -> Result<Option<String>, BadRoster> {
    let Ok(file) = archive.by_name(name) else {
        return Ok(None);
    };
    io::read_to_string(file).map(Some).map_err(damaged)
}

/// Unpacks every file, since the sizes that an archive declares may lie.
fn check_unpacked_size(archive: &mut Archive) -> Result<(), BadRoster> {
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
