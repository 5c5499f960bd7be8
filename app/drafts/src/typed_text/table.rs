//! Tables: lines whose cells are parted by tabs, as a spreadsheet copies them, or by `|`.

use super::pieces::{Piece, trimmed};

const FEWEST_ROWS: usize = 2;

type Line<'a> = &'a [Piece<'a>];
pub(super) type Row<'a> = Vec<Line<'a>>;

pub(super) struct Table<'a> {
    pub(super) rows: Vec<Row<'a>>,
    /// With Markdown's `---|---`, which is no row.
    pub(super) line_count: usize,
}

pub(super) fn starting_at<'a>(lines: &[Line<'a>]) -> Option<Table<'a>> {
    let mut rows: Vec<Row> = lines.iter().copied().map_while(row).collect();
    let line_count = rows.len();
    if rows.get(1).is_some_and(|second| is_rule(second)) {
        rows.remove(1);
    }
    (rows.len() >= FEWEST_ROWS).then_some(Table { rows, line_count })
}

fn row(line: Line<'_>) -> Option<Row<'_>> {
    let has_tabs = line.iter().any(|piece| piece.is('\t'));
    let cells: Row = if has_tabs {
        line.split(|piece| piece.is('\t')).map(trimmed).collect()
    } else {
        between_bars(trimmed(line))
    };
    match cells[..] {
        [] | [_] => None,
        [first, _] if has_tabs && is_margin(first) => None,
        _ => Some(cells),
    }
}

/// Word puts a tab after an indent, a bullet or an item's number.
fn is_margin(cell: Line) -> bool {
    match cell {
        [] => true,
        [only] => only.is('•') || only.is('·'),
        [_, last] | [_, _, last] => last.is('.') || last.is(')'),
        _ => false,
    }
}

/// The bars of `P(A | B)` and of `|x| = 3` part nothing.
fn between_bars(line: Line<'_>) -> Row<'_> {
    let line = match line {
        [first, inside @ .., last] if first.is('|') && last.is('|') => inside,
        _ => line,
    };
    let mut cells = Vec::new();
    let mut start = 0;
    let mut open_brackets: usize = 0;
    for (place, piece) in line.iter().enumerate() {
        match piece.sign() {
            Some('(' | '{') => open_brackets += 1,
            Some(')' | '}') => open_brackets = open_brackets.saturating_sub(1),
            Some('|') if open_brackets == 0 && is_evenly_spaced(line, place) => {
                cells.push(trimmed(&line[start..place]));
                start = place + 1;
            }
            _ => {}
        }
    }
    cells.push(trimmed(&line[start..]));
    cells
}

fn is_evenly_spaced(line: Line, place: usize) -> bool {
    let has_space_before = line[..place].last().is_none_or(Piece::is_space);
    let has_space_after = line.get(place + 1).is_none_or(Piece::is_space);
    has_space_before == has_space_after
}

fn is_rule(row: &[Line]) -> bool {
    let is_dashes =
        |cell: &Line| cell.len() > 1 && cell.iter().all(|piece| piece.is('-') || piece.is(':'));
    row.iter().all(is_dashes)
}
