//! The row that says which columns hold names.

use super::{
    MOST_LISTS_A_SHEET, NameColumns,
    words::{Heading, heading},
};
use crate::sheet::{Cell, Row, has_letters};

pub(super) struct Header {
    pub(super) row: usize,
    pub(super) lists: Vec<NameColumns>,
}

pub(super) fn find_header(rows: &[Row]) -> Option<Header> {
    let mut headers = (0..rows.len()).filter_map(|row| header_at(rows, row));
    let mut upper = headers.next()?;
    if stands_over_numbers(&upper, rows)
        && let Some(next) = headers.next()
    {
        upper = next;
    }
    let Some(lower) = header_at(rows, upper.row + 1) else {
        return Some(upper);
    };
    let is_a_title = rows[upper.row].len() == 1;
    if is_a_title {
        return Some(lower);
    }
    // «Фамилия» and «Имя» may stand under «Ученик», but also under «Родитель».
    let mut lists = lower.lists;
    lists.retain(|list| upper.lists.iter().any(|above| list.contains(&above[0])));
    if lists.is_empty() {
        return Some(upper);
    }
    Some(Header {
        row: lower.row,
        lists,
    })
}

/// As the title «Ученики» does, above a table that begins with «№».
fn stands_over_numbers(header: &Header, rows: &[Row]) -> bool {
    let column = header.lists[0][0];
    let (texts, numbers): (Vec<&Cell>, Vec<&Cell>) = rows[header.row + 1..]
        .iter()
        .flatten()
        .filter(|cell| cell.column == column)
        .partition(|cell| has_letters(&cell.text));
    numbers.len() > texts.len()
}

/// `None` if that row heads no list.
fn header_at(rows: &[Row], row: usize) -> Option<Header> {
    let mut lists = lists_headed_by(rows.get(row)?);
    lists.truncate(MOST_LISTS_A_SHEET);
    (!lists.is_empty()).then_some(Header { row, lists })
}

fn lists_headed_by(row: &[Cell]) -> Vec<NameColumns> {
    let mut lists = Vec::new();
    let mut surnames = Vec::new();
    let mut given_names = Vec::new();
    let mut patronymics = Vec::new();
    for cell in row {
        match heading(&cell.text) {
            Some(Heading::WholeName) => lists.push(vec![cell.column]),
            Some(Heading::Surname) => surnames.push(cell.column),
            Some(Heading::GivenName) => given_names.push(cell.column),
            Some(Heading::Patronymic) => patronymics.push(cell.column),
            None => {}
        }
    }
    // The first surname goes with the first given name, the second with the second, and so on.
    for index in 0..surnames.len().max(given_names.len()) {
        let parts = [&surnames, &given_names, &patronymics];
        let columns = parts.iter().filter_map(|part| part.get(index));
        lists.push(columns.copied().collect::<NameColumns>());
    }
    lists
}

/// On official forms, the row «1 2 3 …» under the header.
pub(super) fn numbers_the_columns(row: &[Cell]) -> bool {
    let counts_up = (1_usize..)
        .zip(row)
        .all(|(number, cell)| cell.text == number.to_string());
    row.len() > 1 && counts_up
}
