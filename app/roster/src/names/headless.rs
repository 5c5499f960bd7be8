//! Lists with no header.

use std::collections::BTreeMap;

use super::{
    MOST_LISTS_A_SHEET, NameColumns, numbering, read_lists,
    words::{is_footer, is_title},
};
use crate::{
    Roster,
    sheet::{Cell, Row, first_text, has_letters},
};

/// Surname, given name and patronymic.
const MOST_PARTS: usize = 3;

pub(super) fn lists_without_header(sheet: &[Row]) -> Vec<Roster> {
    let start = numbering::first_numbered_row(sheet).unwrap_or_else(|| count_titles(sheet));
    let (titles, rows) = sheet.split_at(start);
    let mut rows = match rows {
        [line] if is_a_list(line) => into_column(line),
        _ => rows.to_vec(),
    };
    if numbering::first_numbered_row(&rows).is_some() {
        rows = numbering::without_numbers(&rows);
    }
    let footer = rows
        .iter()
        .position(|row| first_text(row).is_some_and(|cell| is_footer(&cell.text)));
    let body = &rows[..footer.unwrap_or(rows.len())];
    read_lists(titles, &rows, &guess_name_columns(body))
}

fn count_titles(sheet: &[Row]) -> usize {
    sheet
        .iter()
        .take_while(|row| first_text(row).is_none_or(|cell| is_title(&cell.text)))
        .count()
}

/// Whether a lone line holds whole names, and not the parts of one or facts about one pupil.
pub(super) fn is_a_list(line: &[Cell]) -> bool {
    let with_spaces = line.iter().filter(|cell| cell.text.contains(' ')).count();
    let are_whole = line.len() > MOST_PARTS || 2 * with_spaces > line.len();
    are_whole && line.iter().all(|cell| has_letters(&cell.text))
}

pub(super) fn into_column(line: &[Cell]) -> Vec<Row> {
    let mut rows = Vec::new();
    for cell in line {
        let text = cell.text.clone();
        rows.push(vec![Cell { column: 0, text }]);
    }
    rows
}

/// A column with letters.
struct TextColumn {
    number: usize,
    has_spaces: bool,
}

/// Two or three neighbouring columns of single words are the parts of one name. Any other column
/// with letters is a list.
fn guess_name_columns(rows: &[Row]) -> Vec<NameColumns> {
    let columns = text_columns(rows);
    let may_join = |one: &TextColumn, next: &TextColumn| {
        next.number == one.number + 1 && !one.has_spaces && !next.has_spaces
    };
    let mut lists: Vec<NameColumns> = Vec::new();
    for neighbours in columns.chunk_by(may_join) {
        let numbers = neighbours.iter().map(|column| column.number);
        if neighbours.len() <= MOST_PARTS {
            lists.push(numbers.collect());
        } else {
            lists.extend(numbers.map(|number| vec![number]));
        }
    }
    lists.truncate(MOST_LISTS_A_SHEET);
    lists
}

fn text_columns(rows: &[Row]) -> Vec<TextColumn> {
    let mut columns: BTreeMap<usize, TextColumn> = BTreeMap::new();
    for cell in rows.iter().flatten().filter(|cell| has_letters(&cell.text)) {
        let column = columns.entry(cell.column).or_insert(TextColumn {
            number: cell.column,
            has_spaces: false,
        });
        column.has_spaces |= cell.text.contains(' ');
    }
    columns.into_values().collect()
}
