//! Positions as text: a shape such as `3x3`, `hexagons-2` or `coins:0-1,1-g`, then perhaps a colon and a start.

use std::{fmt, str::FromStr};

use crate::{Ends, Layout, Position};

const LONGEST_SIDE: i32 = 12;
const LONGEST_HONEYCOMB_SIDE: i32 = 6;
/// As many as on the largest rectangle.
const MOST_STRINGS: usize = 312;

/// A position with its picture; a bare network has none.
#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    pub position: Position,
    pub layout: Option<Layout>,
    shape: String,
}

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum BadBoard {
    #[error(
        "a board is written as in 3x3, 3x3:swedish, triangles-4, hexagons-2, shape-010.111.010 or coins:0-1,1-g"
    )]
    Unreadable,
    #[error(
        "a board has 1 to {LONGEST_SIDE} boxes a side, and a honeycomb 1 to {LONGEST_HONEYCOMB_SIDE}"
    )]
    Size,
    #[error("after the colon comes swedish, icelandic or {0} digits 0 and 1, one a line")]
    Start(usize),
    #[error("a string is written A-B, with two different ends, each a coin's number or g")]
    String,
    #[error("a network has at most {MOST_STRINGS} strings")]
    TooManyStrings,
    #[error("coins are numbered from 0 without gaps, but no string holds coin {0}")]
    MissingCoin(usize),
}

impl Board {
    /// The text of this board with nothing drawn.
    pub fn shape(&self) -> &str {
        &self.shape
    }

    /// The same board showing another of its positions.
    pub fn with(&self, position: Position) -> Self {
        Self {
            position,
            ..self.clone()
        }
    }

    /// A network of these strings, none of them cut.
    pub fn network(strings: &[Ends]) -> Result<Self, BadBoard> {
        if strings.len() > MOST_STRINGS {
            return Err(BadBoard::TooManyStrings);
        }
        if strings.is_empty() || strings.iter().any(|[first, second]| first == second) {
            return Err(BadBoard::String);
        }
        let coins = || strings.iter().flatten().flatten().copied();
        if let Some(missing) =
            (0..coins().max().unwrap_or(0)).find(|&coin| coins().all(|other| other != coin))
        {
            return Err(BadBoard::MissingCoin(missing));
        }
        let end = |end: Option<usize>| end.map_or("g".into(), |coin| coin.to_string());
        let list: Vec<String> = strings
            .iter()
            .map(|&[first, second]| end(first) + "-" + &end(second))
            .collect();
        let position = Position::new(strings.to_vec(), vec![false; strings.len()]);
        Ok(Self {
            position,
            layout: None,
            shape: format!("coins:{}", list.join(",")),
        })
    }

    fn on_paper(text: &str) -> Result<Self, BadBoard> {
        let (shape, layout) = match text.trim().split_once('-') {
            Some(("triangles", size)) => side(size, LONGEST_SIDE)
                .map(|side| (format!("triangles-{side}"), Layout::triangles(side)))?,
            Some(("hexagons", size)) => side(size, LONGEST_HONEYCOMB_SIDE)
                .map(|side| (format!("hexagons-{side}"), Layout::hexagons(side)))?,
            Some(("shape", rows)) => (text.trim().into(), shaped(rows)?),
            _ => {
                let (rows, columns) = text
                    .split_once(['x', '×', 'х', 'Х'])
                    .ok_or(BadBoard::Unreadable)?;
                let (rows, columns) = (side(rows, LONGEST_SIDE)?, side(columns, LONGEST_SIDE)?);
                let cells = (0..rows * columns).map(|cell| (cell / columns, cell % columns));
                (format!("{rows}x{columns}"), Layout::squares(cells))
            }
        };
        Ok(Self {
            position: Position::new(layout.ends(), vec![false; layout.lines.len()]),
            layout: Some(layout),
            shape,
        })
    }

    fn started(mut self, start: &str) -> Result<Self, BadBoard> {
        let count = self.position.line_count();
        let is_outer = |line: usize| self.position.ends(line).contains(&None);
        let faces_left_or_down = |layout: &Layout, line: usize| {
            let (x, y) = Layout::middle(&layout.lines[line]);
            let mut centres = self
                .position
                .boxes_beside(line)
                .map(|coin| Layout::middle(&layout.boxes[coin]));
            centres.all(|centre| x < centre.0 || y > centre.1)
        };
        let drawn: Vec<usize> = match (start, &self.layout) {
            ("", _) => Vec::new(),
            ("swedish", _) => (0..count).filter(|&line| is_outer(line)).collect(),
            ("icelandic", Some(layout)) => (0..count)
                .filter(|&line| is_outer(line) && faces_left_or_down(layout, line))
                .collect(),
            (bits, _)
                if bits.len() == count && bits.bytes().all(|bit| matches!(bit, b'0' | b'1')) =>
            {
                (0..count)
                    .filter(|&line| bits.as_bytes()[line] == b'1')
                    .collect()
            }
            _ => return Err(BadBoard::Start(count)),
        };
        for line in drawn {
            self.position.cut(line);
        }
        Ok(self)
    }
}

impl FromStr for Board {
    type Err = BadBoard;

    fn from_str(text: &str) -> Result<Self, BadBoard> {
        let text = text.to_ascii_lowercase();
        let (shape, start) = text.split_once(':').unwrap_or((&text, ""));
        if shape.trim() != "coins" {
            return Self::on_paper(shape)?.started(start.trim());
        }
        let (list, start) = start.split_once(':').unwrap_or((start, ""));
        let strings: Option<Vec<Ends>> =
            list.split(',').take(MOST_STRINGS + 1).map(string).collect();
        Self::network(&strings.ok_or(BadBoard::String)?)?.started(start.trim())
    }
}

impl fmt::Display for Board {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let bits: String = (0..self.position.line_count())
            .map(|line| {
                if self.position.is_drawn(line) {
                    '1'
                } else {
                    '0'
                }
            })
            .collect();
        if bits.contains('1') {
            write!(out, "{}:{bits}", self.shape)
        } else {
            out.write_str(&self.shape)
        }
    }
}

fn side(text: &str, longest: i32) -> Result<i32, BadBoard> {
    let digits = text.trim();
    if digits.is_empty() || !digits.bytes().all(|digit| digit.is_ascii_digit()) {
        return Err(BadBoard::Unreadable);
    }
    digits
        .parse()
        .ok()
        .filter(|side| (1..=longest).contains(side))
        .ok_or(BadBoard::Size)
}

/// Rows are parted by full stops, and each `1` is a box.
fn shaped(rows: &str) -> Result<Layout, BadBoard> {
    let mut cells = Vec::new();
    for (row, digits) in (0..).zip(rows.split('.')) {
        for (column, digit) in (0..).zip(digits.bytes()) {
            match digit {
                _ if row >= LONGEST_SIDE || column >= LONGEST_SIDE => return Err(BadBoard::Size),
                b'1' => cells.push((row, column)),
                b'0' => {}
                _ => return Err(BadBoard::Unreadable),
            }
        }
    }
    let top = cells.first().ok_or(BadBoard::Size)?.0;
    let left = cells.iter().map(|cell| cell.1).min().unwrap_or(0);
    Ok(Layout::squares(
        cells.iter().map(|(row, column)| (row - top, column - left)),
    ))
}

fn string(text: &str) -> Option<Ends> {
    let end = |text: &str| match text.trim() {
        "g" => Some(None),
        number => number.parse().ok().map(Some),
    };
    let (first, second) = text.split_once('-')?;
    Some([end(first)?, end(second)?])
}
