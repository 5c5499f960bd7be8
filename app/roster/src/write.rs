//! Tables for Russian Excel.

use rust_xlsxwriter::{Format, Workbook, XlsxError};

#[derive(Clone, Debug, PartialEq)]
pub enum Entry {
    Text(String),
    Number(u32),
    /// Shown with two decimal places.
    Hundredths(u32),
    Blank,
}

/// Semicolons and a byte order mark. A text that Excel would take for a formula gets a tab before
/// it, which reading a list trims away again.
pub fn csv(rows: &[Vec<Entry>]) -> Vec<u8> {
    let mut text = String::from('\u{feff}');
    for row in rows {
        let fields: Vec<String> = row.iter().map(csv_field).collect();
        text.push_str(&fields.join(";"));
        text.push_str("\r\n");
    }
    text.into_bytes()
}

fn csv_field(entry: &Entry) -> String {
    match entry {
        Entry::Text(text) => {
            let guard = if looks_like_a_formula(text) { "\t" } else { "" };
            let escaped = text.replace('"', "\"\"");
            format!("\"{guard}{escaped}\"")
        }
        Entry::Number(number) => number.to_string(),
        Entry::Hundredths(count) => format!("{},{:02}", count / 100, count % 100),
        Entry::Blank => String::new(),
    }
}

fn looks_like_a_formula(text: &str) -> bool {
    text.starts_with(|sign: char| "=+-@".contains(sign) || sign.is_ascii_digit())
}

/// The first row is the header, and the first column stays in view.
pub fn xlsx(rows: &[Vec<Entry>]) -> Result<Vec<u8>, XlsxError> {
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet();
    sheet.set_freeze_panes(1, 1)?;
    sheet.set_row_format(0, &Format::new().set_bold())?;
    let two_places = Format::new().set_num_format("0.00");
    for (row, entries) in (0..).zip(rows) {
        for (column, entry) in (0..).zip(entries) {
            match entry {
                Entry::Text(text) => {
                    sheet.write_string(row, column, text)?;
                }
                Entry::Number(number) => {
                    sheet.write_number(row, column, *number)?;
                }
                Entry::Hundredths(count) => {
                    let number = f64::from(*count) / 100.0;
                    sheet.write_number_with_format(row, column, number, &two_places)?;
                }
                Entry::Blank => {}
            }
        }
    }
    sheet.autofit();
    workbook.save_to_buffer()
}
