//! Finding the names in a sheet.

use crate::{
    Roster,
    sheet::{Row, Sheet},
    tidy,
};

/// Headings are compared in lower case, without spaces, full stops and commas.
const WHOLE_NAME_HEADINGS: [&str; 9] = [
    "фио",
    "фиоученика",
    "фиоучащегося",
    "фиообучающегося",
    "фамилияимя",
    "фамилияимяотчество",
    "ученик",
    "учащийся",
    "обучающийся",
];
/// How the first line below a list may begin.
const FOOTERS: [&str; 5] = [
    "итого",
    "всего",
    "средний балл",
    "учитель",
    "классный руководитель",
];
const MOST_LISTS_WITHOUT_HEADER: usize = 10;

/// The columns whose cells, joined, make the names of one list.
type NameColumns = Vec<usize>;

struct Header {
    row: usize,
    lists: Vec<NameColumns>,
}

/// Each list of a workbook. Beside a sheet with a header, a sheet of notes with none is not a
/// second list.
pub(crate) fn all_lists(sheets: &[Sheet]) -> Vec<Roster> {
    let any_has_header = sheets.iter().any(|sheet| find_header(sheet).is_some());
    let mut lists = Vec::new();
    for sheet in sheets {
        if let Some(header) = find_header(sheet) {
            let above = &sheet[..header.row];
            let below = &sheet[header.row + 1..];
            lists.extend(read_lists(above, below, &header.lists));
        } else {
            let mut found = lists_without_header(sheet);
            if any_has_header {
                found.retain(is_mostly_names);
            }
            lists.extend(found);
        }
    }
    lists.retain(|list| !list.names.is_empty());
    lists
}

fn is_mostly_names(list: &Roster) -> bool {
    let names = list.names.iter().filter(|text| is_like_a_name(text));
    2 * names.count() > list.names.len()
}

fn is_like_a_name(text: &str) -> bool {
    text.contains(' ')
        && text
            .split(' ')
            .all(|word| word.starts_with(char::is_uppercase))
}

fn find_header(rows: &[Row]) -> Option<Header> {
    for (row, cells) in rows.iter().enumerate() {
        let lists = lists_headed_by(cells);
        if !lists.is_empty() {
            return Some(Header { row, lists });
        }
    }
    None
}

/// The columns of each list that this row has headings for.
fn lists_headed_by(row: &[String]) -> Vec<NameColumns> {
    let mut lists = Vec::new();
    let mut surnames = Vec::new();
    let mut given_names = Vec::new();
    let mut patronymics = Vec::new();
    for (column, cell) in row.iter().enumerate() {
        let heading = cell.to_lowercase().replace([' ', '.', ','], "");
        match heading.as_str() {
            "фамилия" => surnames.push(column),
            "имя" => given_names.push(column),
            "отчество" => patronymics.push(column),
            other if WHOLE_NAME_HEADINGS.contains(&other) => lists.push(vec![column]),
            _ => {}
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

fn lists_without_header(sheet: &[Row]) -> Vec<Roster> {
    // What stands above the first numbered name is a title.
    let first_name = sheet
        .iter()
        .position(|row| is_numbered(row) && first_text(row).is_some());
    let (title, rows) = sheet.split_at(first_name.unwrap_or(0));
    let rows = without_numbers(rows);
    let footer = rows
        .iter()
        .position(|row| row.iter().any(|cell| is_footer(cell)));
    let body = &rows[..footer.unwrap_or(rows.len())];
    read_lists(title, &rows, &guess_name_columns(body))
}

fn is_numbered(row: &[String]) -> bool {
    let first = row.iter().find(|cell| !cell.is_empty());
    first.is_some_and(|cell| after_number(cell).is_some())
}

fn without_numbers(rows: &[Row]) -> Vec<Row> {
    let is_a_numbered_list = rows.iter().any(|row| is_numbered(row));
    let mut bare_rows = Vec::new();
    for row in rows {
        let mut bare = Row::new();
        for cell in row {
            let text = after_number(cell).unwrap_or(cell);
            // In a pasted list a tab follows some numbers and not others.
            let is_indent = is_a_numbered_list && bare.is_empty() && text.is_empty();
            if !is_indent {
                bare.push(text.into());
            }
        }
        bare_rows.push(bare);
    }
    bare_rows
}

/// What follows a list number such as «1.» or «2)», or a number that is the whole cell.
fn after_number(text: &str) -> Option<&str> {
    let rest = text.trim_start_matches(|sign: char| sign.is_ascii_digit());
    let digits = text.len() - rest.len();
    if !(1..=3).contains(&digits) {
        return None;
    }
    if rest.is_empty() {
        return Some(rest);
    }
    let after = rest.trim_start().strip_prefix(['.', ')'])?;
    let is_date_or_fraction = after.starts_with(|sign: char| sign.is_ascii_digit());
    if is_date_or_fraction {
        return None;
    }
    Some(after.trim_start())
}

/// Two or three neighbouring columns of single words are the parts of one name. Otherwise each
/// column with letters is a list.
fn guess_name_columns(rows: &[Row]) -> Vec<NameColumns> {
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    let columns: Vec<usize> = (0..width)
        .filter(|&column| cells_in(rows, column).any(has_letters))
        .collect();
    let are_neighbours = columns.windows(2).all(|pair| pair[1] == pair[0] + 1);
    let are_single_words = columns
        .iter()
        .all(|&column| cells_in(rows, column).all(|cell| !cell.contains(' ')));
    if matches!(columns.len(), 2 | 3) && are_neighbours && are_single_words {
        return vec![columns];
    }
    columns
        .into_iter()
        .take(MOST_LISTS_WITHOUT_HEADER)
        .map(|column| vec![column])
        .collect()
}

fn cells_in(rows: &[Row], column: usize) -> impl Iterator<Item = &str> {
    rows.iter().map(move |row| cell_at(row, column))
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
        // A footer may start under «№», unless that cell could belong to a neighbouring list.
        if is_footer(&name) || (is_alone && first_text(row).is_some_and(is_footer)) {
            has_ended = true;
        }
        let is_a_name = name.contains(char::is_alphanumeric) || has_letters(&name);
        if is_a_name && !has_ended {
            roster.names.push(name);
        } else {
            drop_row(&mut roster, row);
        }
    }
    roster
}

fn drop_row(roster: &mut Roster, row: &[String]) {
    if let Some(text) = first_text(row) {
        roster.dropped.push(text.into());
    }
}

fn name_in(row: &[String], columns: &[usize]) -> String {
    let parts: Vec<&str> = columns.iter().map(|&column| cell_at(row, column)).collect();
    tidy(&parts.join(" "))
}

fn cell_at(row: &[String], column: usize) -> &str {
    row.get(column).map_or("", String::as_str)
}

fn first_text(row: &[String]) -> Option<&str> {
    row.iter()
        .map(String::as_str)
        .find(|cell| has_letters(cell))
}

/// A name whose letters were lost still counts, so that the loss can be reported.
fn has_letters(text: &str) -> bool {
    text.contains(|sign: char| sign.is_alphabetic() || sign == '\u{fffd}') || text.contains("??")
}

fn is_footer(text: &str) -> bool {
    let text = text.to_lowercase();
    FOOTERS.iter().any(|footer| {
        text.strip_prefix(footer)
            .is_some_and(|rest| !rest.starts_with(char::is_alphanumeric))
    })
}
