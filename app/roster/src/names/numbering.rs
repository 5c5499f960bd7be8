//! The numbers of a list: «1.», «2)», «3 », or a cell of its own.

use super::words::is_title;
use crate::sheet::{Cell, Row, Sheet, first_text};

#[derive(Clone, Copy)]
pub(super) struct Numbered<'a> {
    number: usize,
    /// Empty if the number is the whole cell.
    pub(super) rest: &'a str,
    /// Only a space follows the number, as it does in the title «7 класс».
    is_bare: bool,
}

pub(super) fn split_number(text: &str) -> Option<Numbered<'_>> {
    let after = text.trim_start_matches(|sign: char| sign.is_ascii_digit());
    let digits = &text[..text.len() - after.len()];
    if digits.len() > 3 {
        return None;
    }
    let number = digits.parse().ok()?;
    let after_mark = after
        .trim_start()
        .strip_prefix(['.', ')'])
        .or_else(|| after.strip_prefix(" - "))
        .or_else(|| after.strip_prefix(" – "))
        .or_else(|| after.strip_prefix(" — "));
    let rest = match after_mark {
        Some(rest) => rest,
        None if after.is_empty() => after,
        None => after.strip_prefix(' ')?,
    };
    let is_date_or_fraction = rest.starts_with(|sign: char| sign.is_ascii_digit());
    if is_date_or_fraction {
        return None;
    }
    Some(Numbered {
        number,
        rest: rest.trim_start(),
        is_bare: after_mark.is_none() && !rest.is_empty(),
    })
}

/// `None` unless the row has both a number and a text.
fn number_of(row: &[Cell]) -> Option<Numbered<'_>> {
    first_text(row)?;
    split_number(&row.first()?.text)
}

/// Where a numbered list begins. A bare number begins it only if the count goes on from there.
pub(super) fn first_numbered_row(rows: &[Row]) -> Option<usize> {
    let mut numbered = rows
        .iter()
        .enumerate()
        .filter_map(|(index, row)| Some((index, number_of(row)?)))
        .filter(|&(index, _)| !is_title(&rows[index][0].text))
        .peekable();
    while let Some((index, this)) = numbered.next() {
        let counts_on = match numbered.peek() {
            Some((_, next)) => next.number > this.number,
            None => this.number == 1,
        };
        if !this.is_bare || counts_on {
            return Some(index);
        }
    }
    None
}

pub(super) fn without_numbers(rows: &[Row]) -> Vec<Row> {
    let mut bare_rows: Vec<Row> = rows.iter().map(|row| texts_of(row)).collect();
    // In a pasted list a tab follows some numbers and not others.
    let shares_a_cell = |row: &Row| number_of(row).is_some_and(|found| !found.rest.is_empty());
    let is_one_column = bare_rows.iter().all(|row| row.len() <= 1);
    if is_one_column || rows.iter().any(shares_a_cell) {
        for row in &mut bare_rows {
            let indent = row.first().map_or(0, |cell| cell.column);
            for cell in row {
                cell.column -= indent;
            }
        }
    }
    bare_rows
}

/// Each cell without its number, if anything is left of it.
fn texts_of(row: &[Cell]) -> Row {
    let mut texts = Row::new();
    for cell in row {
        let text = split_number(&cell.text).map_or(cell.text.as_str(), |found| found.rest);
        if !text.is_empty() {
            texts.push(Cell {
                column: cell.column,
                text: text.into(),
            });
        }
    }
    texts
}

/// Joins each table of a document to the one before, if it takes up its count: a long list is
/// often cut at the ends of pages.
pub(crate) fn join_continued(tables: Vec<Sheet>) -> Vec<Sheet> {
    let mut joined: Vec<Sheet> = Vec::new();
    for table in tables {
        match joined.last_mut() {
            Some(previous) if continues(&table, previous) => previous.extend(table),
            _ => joined.push(table),
        }
    }
    joined
}

fn continues(table: &[Row], previous: &[Row]) -> bool {
    let first = table.iter().find_map(|row| number_of(row));
    let last = previous.iter().rev().find_map(|row| number_of(row));
    match (last, first) {
        (Some(last), Some(first)) => first.number == last.number + 1,
        _ => false,
    }
}
