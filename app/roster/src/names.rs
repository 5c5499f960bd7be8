//! Finding the names in a table.

use crate::{Roster, Table};

const WHOLE_NAME: [&str; 9] = [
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
const NAME_PARTS: [&str; 3] = ["фамилия", "имя", "отчество"];
const ENDINGS: [&str; 5] = [
    "итого",
    "всего",
    "средний балл",
    "учитель",
    "классный руководитель",
];

type Rows<'a> = &'a [Vec<String>];

fn cell(row: &[String], column: usize) -> &str {
    row.get(column).map_or("", String::as_str)
}

/// A name whose letters were lost still counts, so that the loss can be reported.
fn has_letters(text: &str) -> bool {
    text.contains(|sign: char| sign.is_alphabetic() || sign == '\u{fffd}') || text.contains("??")
}

fn ends_the_list(name: &str) -> bool {
    let name = name.to_lowercase();
    ENDINGS.iter().any(|ending| {
        name.strip_prefix(ending)
            .is_some_and(|rest| !rest.starts_with(char::is_alphanumeric))
    })
}

/// Each list of a workbook. Beside a sheet with a header, a sheet of notes with none is not a second list.
pub(crate) fn all_lists(tables: &[Table]) -> Vec<Roster> {
    let has_header = |table: &Table| table.iter().any(|row| name_columns(row).is_some());
    let is_like_a_name = |name: &&String| {
        name.contains(' ')
            && name
                .split(' ')
                .all(|word| word.starts_with(char::is_uppercase))
    };
    let any_header = tables.iter().any(has_header);
    let of_table = |table| {
        let is_trusted = !any_header || has_header(table);
        let is_a_list = move |list: &Roster| {
            is_trusted || 2 * list.names.iter().filter(is_like_a_name).count() > list.names.len()
        };
        lists(table).into_iter().filter(is_a_list)
    };
    tables
        .iter()
        .flat_map(of_table)
        .filter(|list| !list.names.is_empty())
        .collect()
}

fn lists(rows: Rows) -> Vec<Roster> {
    match rows
        .iter()
        .enumerate()
        .find_map(|(index, row)| Some((index, name_columns(row)?)))
    {
        Some((header, groups)) => {
            let has_neighbour = groups.len() > 1;
            groups
                .iter()
                .map(|columns| list(&rows[..header], &rows[header + 1..], columns, has_neighbour))
                .collect()
        }
        None => without_header(rows),
    }
}

/// If this is a header, the columns that make each list's names.
fn name_columns(row: &[String]) -> Option<Vec<Vec<usize>>> {
    let keys: Vec<String> = row
        .iter()
        .map(|cell| cell.to_lowercase().replace([' ', '.', ','], ""))
        .collect();
    let columns = |names: &[&str]| {
        (0..keys.len())
            .filter(|&column| names.contains(&keys[column].as_str()))
            .collect::<Vec<_>>()
    };
    let (whole, parts) = (
        columns(&WHOLE_NAME),
        NAME_PARTS.map(|part| columns(&[part])),
    );
    let split = (0..parts[0].len().max(parts[1].len())).map(|index| {
        parts
            .iter()
            .filter_map(|part| part.get(index).copied())
            .collect()
    });
    Some(
        whole
            .into_iter()
            .map(|column| vec![column])
            .chain(split)
            .collect(),
    )
    .filter(|groups: &Vec<_>| !groups.is_empty())
}

/// A footer may start under «№», unless that cell could belong to a neighbouring list.
fn list(above: Rows, rows: Rows, columns: &[usize], has_neighbour: bool) -> Roster {
    let summary = |row: &Vec<String>| row.iter().find(|cell| has_letters(cell)).cloned();
    let mut roster = Roster {
        names: Vec::new(),
        dropped: above.iter().filter_map(summary).collect(),
    };
    for (index, row) in rows.iter().enumerate() {
        let name = crate::tidy(
            &columns
                .iter()
                .map(|&column| cell(row, column))
                .collect::<Vec<_>>()
                .join(" "),
        );
        if ends_the_list(&name)
            || !has_neighbour && summary(row).is_some_and(|first| ends_the_list(&first))
        {
            roster
                .dropped
                .extend(rows[index..].iter().filter_map(summary));
            break;
        } else if !name.contains(char::is_alphanumeric) && !has_letters(&name) {
            roster.dropped.extend(summary(row));
        } else {
            roster.names.push(name);
        }
    }
    roster
}

/// What follows a list number such as «1.» or «2)», or a number that is the whole cell.
fn after_number(text: &str) -> Option<&str> {
    let rest = text.trim_start_matches(|sign: char| sign.is_ascii_digit());
    let after = if rest.is_empty() {
        Some(rest)
    } else {
        rest.trim_start().strip_prefix(['.', ')'])
    };
    after
        .filter(|after| {
            (1..=3).contains(&(text.len() - rest.len()))
                && !after.starts_with(|sign: char| sign.is_ascii_digit())
        })
        .map(str::trim_start)
}

fn without_header(rows: Rows) -> Vec<Roster> {
    let is_numbered = |row: &Vec<String>| {
        row.iter()
            .find(|cell| !cell.is_empty())
            .is_some_and(|cell| after_number(cell).is_some())
    };
    let (title, rows) = rows.split_at(
        rows.iter()
            .position(|row| is_numbered(row) && row.iter().any(|cell| has_letters(cell)))
            .unwrap_or(0),
    );
    let is_a_numbered_list = rows.iter().any(is_numbered);
    let unnumbered = |row: &Vec<String>| {
        let cells = row
            .iter()
            .map(|cell| after_number(cell).unwrap_or(cell).to_string());
        // In a pasted list a tab follows some numbers and not others.
        cells
            .skip_while(|cell| is_a_numbered_list && cell.is_empty())
            .collect()
    };
    let rows: Vec<Vec<String>> = rows.iter().map(unnumbered).collect();
    let body = &rows[..rows
        .iter()
        .position(|row| row.iter().any(|cell| ends_the_list(cell)))
        .unwrap_or(rows.len())];
    let width = body.iter().map(Vec::len).max().unwrap_or(0);
    let columns: Vec<usize> = (0..width)
        .filter(|&column| body.iter().any(|row| has_letters(cell(row, column))))
        .collect();
    let are_parts = matches!(columns.len(), 2 | 3)
        && columns.windows(2).all(|pair| pair[1] == pair[0] + 1)
        && body.iter().all(|row| {
            columns
                .iter()
                .all(|&column| !cell(row, column).contains(' '))
        });
    let groups = columns.chunks(if are_parts { 3 } else { 1 }).take(10);
    let has_neighbour = groups.len() > 1;
    groups
        .map(|columns| list(title, &rows, columns, has_neighbour))
        .collect()
}
