//! Positions as text: a shape such as `3x3`, `hexagons-2` or `coins:0-1,1-g`, then perhaps a colon
//! and a start.

use std::{fmt, num::ParseIntError, str::FromStr};

use crate::{Ends, Layout, Position, layout::Cell};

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
        "a board is written as in 3x3, 3x3:swedish, triangles-4, hexagons-2, shape-010.111.010 \
         or coins:0-1,1-g"
    )]
    Unreadable,
    #[error(
        "a board has 1 to {LONGEST_SIDE} boxes a side, \
         and a honeycomb 1 to {LONGEST_HONEYCOMB_SIDE}"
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
        if let Some(coin) = first_missing_coin(strings) {
            return Err(BadBoard::MissingCoin(coin));
        }
        let list: Vec<String> = strings.iter().copied().map(write_string).collect();
        Ok(Self {
            position: Position::new(strings.to_vec()),
            layout: None,
            shape: format!("coins:{}", list.join(",")),
        })
    }

    fn with_layout(shape: String, layout: Layout) -> Self {
        Self {
            position: Position::new(layout.ends()),
            layout: Some(layout),
            shape,
        }
    }

    /// Reads any shape but a bare network.
    fn parse_shape(text: &str) -> Result<Self, BadBoard> {
        let text = text.trim();
        match text.split_once('-') {
            Some(("triangles", size)) => {
                let side = parse_side(size, LONGEST_SIDE)?;
                let shape = format!("triangles-{side}");
                Ok(Self::with_layout(shape, Layout::triangles(side)))
            }
            Some(("hexagons", size)) => {
                let side = parse_side(size, LONGEST_HONEYCOMB_SIDE)?;
                let shape = format!("hexagons-{side}");
                Ok(Self::with_layout(shape, Layout::hexagons(side)))
            }
            Some(("shape", rows)) => {
                let cells = parse_cells(rows)?;
                Ok(Self::with_layout(text.into(), Layout::squares(&cells)))
            }
            _ => Self::parse_rectangle(text),
        }
    }

    fn parse_rectangle(text: &str) -> Result<Self, BadBoard> {
        // The last two signs are Cyrillic.
        let Some((rows, columns)) = text.split_once(['x', '×', 'х', 'Х']) else {
            return Err(BadBoard::Unreadable);
        };
        let rows = parse_side(rows, LONGEST_SIDE)?;
        let columns = parse_side(columns, LONGEST_SIDE)?;
        let mut cells = Vec::new();
        for row in 0..rows {
            for column in 0..columns {
                cells.push(Cell { row, column });
            }
        }
        let shape = format!("{rows}x{columns}");
        Ok(Self::with_layout(shape, Layout::squares(&cells)))
    }

    fn parse_network(list: &str) -> Result<Self, BadBoard> {
        let mut strings = Vec::new();
        // One string too many is enough for a refusal.
        for text in list.split(',').take(MOST_STRINGS + 1) {
            strings.push(parse_string(text).ok_or(BadBoard::String)?);
        }
        Self::network(&strings)
    }

    /// Draws the lines that `start` asks for.
    fn with_start(mut self, start: &str) -> Result<Self, BadBoard> {
        for line in self.starting_lines(start.trim())? {
            self.position.cut(line);
        }
        Ok(self)
    }

    fn starting_lines(&self, start: &str) -> Result<Vec<usize>, BadBoard> {
        let count = self.position.line_count();
        let border = (0..count).filter(|&line| self.position.ends(line).contains(&None));
        if start.is_empty() {
            return Ok(Vec::new());
        }
        if start == "swedish" {
            return Ok(border.collect());
        }
        if start == "icelandic"
            && let Some(layout) = &self.layout
        {
            let lines = border.filter(|&line| self.faces_left_or_down(layout, line));
            return Ok(lines.collect());
        }
        let digits = start.as_bytes();
        if digits.len() != count || !digits.iter().all(|digit| matches!(digit, b'0' | b'1')) {
            return Err(BadBoard::Start(count));
        }
        Ok((0..count).filter(|&line| digits[line] == b'1').collect())
    }

    fn faces_left_or_down(&self, layout: &Layout, line: usize) -> bool {
        let (x, y) = Layout::middle(&layout.lines[line]);
        self.position.boxes_beside(line).all(|coin| {
            let (centre_x, centre_y) = Layout::middle(&layout.boxes[coin]);
            x < centre_x || y > centre_y
        })
    }
}

impl FromStr for Board {
    type Err = BadBoard;

    fn from_str(text: &str) -> Result<Self, BadBoard> {
        let text = text.to_ascii_lowercase();
        let (shape, rest) = text.split_once(':').unwrap_or((&text, ""));
        if shape.trim() == "coins" {
            let (list, start) = rest.split_once(':').unwrap_or((rest, ""));
            Self::parse_network(list)?.with_start(start)
        } else {
            Self::parse_shape(shape)?.with_start(rest)
        }
    }
}

impl fmt::Display for Board {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let mut digits = String::new();
        for line in 0..self.position.line_count() {
            let is_drawn = self.position.is_drawn(line);
            digits.push(if is_drawn { '1' } else { '0' });
        }
        if digits.contains('1') {
            write!(out, "{}:{digits}", self.shape)
        } else {
            out.write_str(&self.shape)
        }
    }
}

fn parse_side(text: &str, longest: i32) -> Result<i32, BadBoard> {
    let digits = text.trim();
    if digits.is_empty() || !digits.bytes().all(|digit| digit.is_ascii_digit()) {
        return Err(BadBoard::Unreadable);
    }
    match digits.parse::<i32>() {
        Ok(side) if (1..=longest).contains(&side) => Ok(side),
        _ => Err(BadBoard::Size),
    }
}

/// Rows are parted by full stops, and each `1` is a box. Empty rows above and empty columns on the
/// left are cut off.
fn parse_cells(rows: &str) -> Result<Vec<Cell>, BadBoard> {
    let mut cells = Vec::new();
    for (row, digits) in (0..).zip(rows.split('.')) {
        for (column, digit) in (0..).zip(digits.bytes()) {
            if row >= LONGEST_SIDE || column >= LONGEST_SIDE {
                return Err(BadBoard::Size);
            }
            match digit {
                b'1' => cells.push(Cell { row, column }),
                b'0' => {}
                _ => return Err(BadBoard::Unreadable),
            }
        }
    }
    let top = cells.first().ok_or(BadBoard::Size)?.row;
    let left = cells.iter().map(|cell| cell.column).min().unwrap_or(0);
    for cell in &mut cells {
        cell.row -= top;
        cell.column -= left;
    }
    Ok(cells)
}

/// Reads a string such as `0-1` or `2-g`.
fn parse_string(text: &str) -> Option<Ends> {
    let (first, second) = text.split_once('-')?;
    Some([parse_end(first).ok()?, parse_end(second).ok()?])
}

fn parse_end(text: &str) -> Result<Option<usize>, ParseIntError> {
    match text.trim() {
        "g" => Ok(None),
        number => Ok(Some(number.parse()?)),
    }
}

fn write_string([first, second]: Ends) -> String {
    format!("{}-{}", write_end(first), write_end(second))
}

fn write_end(end: Option<usize>) -> String {
    match end {
        Some(coin) => coin.to_string(),
        None => "g".into(),
    }
}

fn first_missing_coin(strings: &[Ends]) -> Option<usize> {
    let coins: Vec<usize> = strings.iter().flatten().flatten().copied().collect();
    let last = *coins.iter().max()?;
    (0..last).find(|coin| !coins.contains(coin))
}
