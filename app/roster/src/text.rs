//! Text cut at tabs, semicolons or commas.

use crate::{
    BadRoster, damaged,
    sheet::{Cells, Place, Sheet},
};

/// The control characters that real text files have.
const HARMLESS_CONTROLS: &str = "\n\t\u{b}\u{c}\u{1a}\u{85}";
/// The likeliest first.
const DELIMITERS: [u8; 3] = *b"\t;,";
const UNICODE_LINE_ENDS: [char; 3] = ['\u{85}', '\u{2028}', '\u{2029}'];
/// With a delimiter on fewer lines, those above them are not taken for a title.
const FEWEST_ROWS: usize = 3;

pub(crate) fn read_text(text: &str) -> Result<Vec<Sheet>, BadRoster> {
    let is_binary = text
        .chars()
        .any(|sign| sign.is_control() && !HARMLESS_CONTROLS.contains(sign));
    if is_binary {
        return Err(BadRoster::Format);
    }
    let text = text.replace(UNICODE_LINE_ENDS, "\n");
    // Excel's own way to name the delimiter, on a line of its own.
    if let Some((first_line, rows)) = text.trim_start().split_once('\n')
        && let Some(rest) = first_line.to_ascii_lowercase().strip_prefix("sep=")
        && let Some(delimiter) = rest.bytes().next()
    {
        return cut_into_cells(rows, delimiter);
    }
    cut_into_cells(&text, guess_delimiter(&text))
}

fn cut_into_cells(text: &str, delimiter: u8) -> Result<Vec<Sheet>, BadRoster> {
    // A quote that is never closed is a part of the name, and must not swallow the lines below.
    let are_quotes_closed = text.matches('"').count().is_multiple_of(2);
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(delimiter)
        .quoting(are_quotes_closed)
        .from_reader(text.as_bytes());
    let mut cells = Cells::default();
    for (row, record) in reader.records().enumerate() {
        let record = record.map_err(damaged)?;
        for (column, cell) in record.iter().enumerate() {
            let place = Place {
                sheet: 0,
                row,
                column,
            };
            cells.put(place, cell.trim())?;
        }
    }
    Ok(cells.into_sheets())
}

/// The first delimiter that is on half of the lines below the title, and on nearly as many as any
/// other, outside quotes.
fn guess_delimiter(text: &str) -> u8 {
    let unquoted: String = text.split('"').step_by(2).collect();
    let counts = DELIMITERS.map(|delimiter| count_lines_with(&unquoted, delimiter));
    let most = counts.into_iter().max().unwrap_or(0);
    for (delimiter, count) in DELIMITERS.into_iter().zip(counts) {
        let has_table = count >= FEWEST_ROWS;
        let filled_lines = unquoted
            .lines()
            .skip_while(|line| has_table && !line.contains(char::from(delimiter)))
            .filter(|line| !line.trim().is_empty())
            .count();
        if 2 * count >= filled_lines && 3 * count >= 2 * most {
            return delimiter;
        }
    }
    b'\t'
}

fn count_lines_with(text: &str, delimiter: u8) -> usize {
    text.lines()
        .filter(|line| line.contains(char::from(delimiter)))
        .count()
}
