//! Text cut at tabs, semicolons or commas.

use crate::{BadRoster, Table, put};

const FOREIGN: [&str; 5] = ["%PDF", "{\\rtf", "<?xml", "<!doctype", "<html"];

pub(crate) fn table(bytes: &[u8]) -> Result<Table, BadRoster> {
    let text = i18n::decode(bytes).ok_or(BadRoster::Format)?;
    let opening = text
        .trim_start()
        .chars()
        .take(9)
        .collect::<String>()
        .to_lowercase();
    let is_binary = text
        .chars()
        .any(|sign| sign.is_control() && !"\n\t\u{b}\u{c}\u{1a}\u{85}".contains(sign));
    if is_binary
        || FOREIGN
            .iter()
            .any(|start| opening.starts_with(&start.to_lowercase()))
    {
        return Err(BadRoster::Format);
    }
    // Excel's own way to name the separator.
    let named = opening
        .strip_prefix("sep=")
        .and_then(|rest| rest.bytes().next());
    let text = if named.is_some() {
        text.trim_start().split_once('\n').unwrap_or_default().1
    } else {
        &text
    };
    let delimiter = named.unwrap_or_else(|| delimiter(text));
    // A quote that is never closed is a part of the name, and must not swallow the lines below.
    let is_quoted = text.matches('"').count().is_multiple_of(2);
    let mut reader = csv::ReaderBuilder::new();
    reader
        .has_headers(false)
        .flexible(true)
        .delimiter(delimiter)
        .quoting(is_quoted);
    let mut table = Table::new();
    for record in reader.from_reader(text.as_bytes()).records() {
        let row = table.len();
        (0..)
            .zip(&record.map_err(|_| BadRoster::Format)?)
            .try_for_each(|(column, cell)| put(&mut table, (row, column), cell))?;
    }
    Ok(table)
}

/// The first of tab, semicolon and comma that is on nearly as many lines as any of them, outside quotes.
fn delimiter(text: &str) -> u8 {
    let unquoted: String = text.split('"').step_by(2).collect();
    let counts = [b'\t', b';', b','].map(|sign| {
        (
            sign,
            unquoted
                .lines()
                .filter(|line| line.contains(char::from(sign)))
                .count(),
        )
    });
    let (most, lines) = (
        counts.iter().map(|count| count.1).max().unwrap_or(0),
        unquoted
            .lines()
            .filter(|line| !line.trim().is_empty())
            .count(),
    );
    counts
        .iter()
        .find(|count| 3 * count.1 >= 2 * most && 2 * count.1 >= lines)
        .map_or(b'\t', |count| count.0)
}
