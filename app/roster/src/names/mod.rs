//! Finding the names in a sheet.

mod header;
mod headless;
mod numbering;
mod words;

use header::{Header, find_header, numbers_the_columns};
use headless::{into_column, is_a_list, lists_without_header};
pub(crate) use numbering::join_continued;
use words::{heading, is_footer, is_sure_footer};

use crate::{
    Roster,
    sheet::{Cell, Row, Sheet, first_text, has_letters},
};

const MOST_LISTS_A_SHEET: usize = 20;
const MOST_LISTS: usize = 100;

/// The columns whose cells, joined, make the names of one list.
type NameColumns = Vec<usize>;

/// Each list of a file. Notes and stray cells beside a list are not a second one.
pub(crate) fn all_lists(sheets: &[Sheet]) -> Vec<Roster> {
    let mut lists: Vec<Roster> = Vec::new();
    let mut guessed: Vec<Roster> = Vec::new();
    let mut any_has_header = false;
    for sheet in sheets {
        if let Some(header) = find_header(sheet) {
            any_has_header = true;
            lists.extend(lists_under(&header, sheet));
        } else {
            guessed.extend(lists_without_header(sheet));
        }
    }
    if any_has_header {
        // A lone name is the school's or the teacher's.
        guessed.retain(|list| list.names.len() > 1 && is_mostly_names(list));
    } else if !guessed.iter().all(is_an_aside) {
        guessed.retain(|list| !is_an_aside(list));
    }
    lists.extend(guessed);
    lists.retain(|list| !list.names.is_empty());
    lists.truncate(MOST_LISTS);
    lists
}

pub(crate) fn is_mostly_names(list: &Roster) -> bool {
    let names = list.names.iter().filter(|text| is_like_a_name(text));
    2 * names.count() > list.names.len()
}

fn is_like_a_name(text: &str) -> bool {
    text.contains(' ') && text.split(' ').all(is_capitalised)
}

fn is_capitalised(text: &str) -> bool {
    text.starts_with(char::is_uppercase)
}

/// A lone remark, or a column of such things as «н» and e-mail addresses.
fn is_an_aside(list: &Roster) -> bool {
    match list.names.as_slice() {
        // Lost letters have no case, and must be reported.
        [first, ..] if first.starts_with("??") || first.starts_with('\u{fffd}') => false,
        [only] => !is_like_a_name(only),
        names => !names.iter().any(|name| is_capitalised(name)),
    }
}

fn lists_under(header: &Header, sheet: &[Row]) -> Vec<Roster> {
    let above = &sheet[..header.row];
    let below = &sheet[header.row + 1..];
    let is_one_heading = sheet[header.row].len() == 1;
    let mut lists = match below {
        [line] if is_one_heading && line.len() > 1 && is_a_list(line) => {
            read_lists(above, &into_column(line), &[vec![0]])
        }
        _ => read_lists(above, below, &header.lists),
    };
    for list in &mut lists {
        // A class may go by numbers. Among names, a number is a count, a date or an unfilled line.
        if !list.names.iter().all(|name| is_a_number(name)) {
            list.names.retain(|name| !is_a_number(name));
        }
        // Numbers may be typed into the names' own column.
        let bare_names: Option<Vec<String>> =
            list.names.iter().map(|name| after_number(name)).collect();
        if let Some(names) = bare_names {
            list.names = names;
        }
    }
    lists
}

fn is_a_number(text: &str) -> bool {
    text.chars()
        .all(|sign| sign.is_ascii_digit() || ".,)".contains(sign))
}

fn after_number(name: &str) -> Option<String> {
    let rest = numbering::split_number(name)?.rest;
    is_capitalised(rest).then(|| rest.into())
}

/// The lists that stand side by side in `rows`. The rows `above` them are only reported as dropped.
fn read_lists(above: &[Row], rows: &[Row], lists: &[NameColumns]) -> Vec<Roster> {
    let is_alone = lists.len() == 1;
    lists
        .iter()
        .map(|columns| read_list(above, rows, columns, is_alone))
        .collect()
}

fn read_list(above: &[Row], rows: &[Row], columns: &[usize], is_alone: bool) -> Roster {
    let mut roster = Roster::default();
    for row in above {
        drop_row(&mut roster, row);
    }
    let mut has_ended = false;
    for row in rows {
        let name = name_in(row, columns);
        // Beside another list the cell on the left could be its footer, and before the first name
        // it is a part of the header.
        let may_end_on_the_left = is_alone && !roster.names.is_empty();
        if is_footer(&name) || (may_end_on_the_left && has_footer_left_of(row, columns)) {
            has_ended = true;
        }
        let is_a_name = name.contains(char::is_alphanumeric) || has_letters(&name);
        let is_of_a_header = heading(&name).is_some() || numbers_the_columns(row);
        if is_a_name && !is_of_a_header && !has_ended {
            roster.names.push(name);
        } else {
            drop_row(&mut roster, row);
        }
    }
    roster
}

/// A footer may start under «№».
fn has_footer_left_of(row: &[Cell], columns: &[usize]) -> bool {
    first_text(row).is_some_and(|cell| cell.column < columns[0] && is_sure_footer(&cell.text))
}

fn drop_row(roster: &mut Roster, row: &[Cell]) {
    if let Some(cell) = first_text(row) {
        roster.dropped.push(cell.text.clone());
    }
}

fn name_in(row: &[Cell], columns: &[usize]) -> String {
    let parts: Vec<&str> = columns
        .iter()
        .filter_map(|&column| row.iter().find(|cell| cell.column == column))
        .map(|cell| cell.text.as_str())
        .collect();
    parts.join(" ")
}
