//! What a teacher types: words, line breaks, formulas and tables. Nothing else is markup, so
//! `<b>`, `5*3*2` and an address are shown as they stand.

mod formula;
mod linear;
mod pieces;
mod table;

use exercises::escape;
use i18n::{bind_words, t};

use self::pieces::Piece;

const MOST_ROWS: usize = 30;
const MOST_COLUMNS: usize = 16;

pub(crate) struct Shown {
    /// As much as could be made of it: a formula that fails stays as it was typed.
    pub(crate) text: String,
    /// The first thing that is wrong with it, in words.
    pub(crate) fault: Option<String>,
}

/// Only inline elements are used, since pages put a task's text inside a paragraph.
pub(crate) fn as_markup(typed: &str) -> Shown {
    let pieces = pieces::read(typed.trim_end());
    let mut shown = Shown {
        text: String::new(),
        fault: None,
    };
    let lines: Vec<&[Piece]> = pieces.split(|piece| piece.is('\n')).collect();
    let mut rest = lines.as_slice();
    let mut gap = Gap::None;
    while let [line, later @ ..] = rest {
        if let Some(table) = table::starting_at(rest) {
            shown.add_table(&table.rows);
            rest = &rest[table.line_count..];
            gap = Gap::None;
            continue;
        }
        rest = later;
        let line = pieces::trimmed(line);
        if line.is_empty() {
            gap = gap.after_empty_line();
            continue;
        }
        shown.text.push_str(gap.markup());
        shown.add_pieces(line);
        let ends_with_block = line.last().is_some_and(Piece::is_block);
        gap = if ends_with_block {
            Gap::None
        } else {
            Gap::Line
        };
    }
    shown
}

/// Plain text for a button or a one-line reply, with `$\frac{1}{6}$` as `1/6`.
pub(crate) fn as_line(typed: &str) -> Shown {
    let mut line = String::new();
    let mut fault = None;
    for piece in pieces::read(typed) {
        match piece {
            Piece::Sign(sign) => line.push(sign),
            Piece::Formula(formula) => match formula.linear() {
                Ok(text) => line.push_str(&text),
                Err(cause) => {
                    line.push_str(formula.typed);
                    fault.get_or_insert(cause);
                }
            },
        }
    }
    let words: Vec<&str> = line.split_whitespace().collect();
    Shown {
        text: words.join(" "),
        fault,
    }
}

/// What goes before the next line.
#[derive(Clone, Copy)]
enum Gap {
    None,
    Line,
    Paragraph,
}

impl Gap {
    fn after_empty_line(self) -> Self {
        match self {
            Self::None => Self::None,
            Self::Line | Self::Paragraph => Self::Paragraph,
        }
    }

    fn markup(self) -> &'static str {
        match self {
            Self::None => "",
            Self::Line => "<br>",
            Self::Paragraph => r#"<span class="own-gap"> </span>"#,
        }
    }
}

impl Shown {
    fn add_pieces(&mut self, pieces: &[Piece]) {
        let mut words = String::new();
        for piece in pieces {
            match piece {
                Piece::Sign(sign) => words.push(*sign),
                Piece::Formula(formula) => match formula.markup() {
                    Ok(markup) => {
                        self.add_words(&words);
                        words.clear();
                        self.text.push_str(&markup);
                    }
                    Err(cause) => {
                        words.push_str(formula.typed);
                        self.fault.get_or_insert(cause);
                    }
                },
            }
        }
        self.add_words(&words);
    }

    fn add_words(&mut self, words: &str) {
        self.text.push_str(&escape(&bind_words(words)));
    }

    fn add_table(&mut self, rows: &[table::Row]) {
        let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
        if rows.len() > MOST_ROWS || columns > MOST_COLUMNS {
            let cause = t!("own-large-table", rows = MOST_ROWS, columns = MOST_COLUMNS);
            self.fault.get_or_insert(cause);
            return;
        }
        self.text += r#"<span class="own-table" tabindex="0"><span role="table">"#;
        for row in rows {
            self.text += r#"<span role="row">"#;
            for column in 0..columns {
                self.text += r#"<span role="cell">"#;
                self.add_pieces(row.get(column).copied().unwrap_or_default());
                self.text += " </span>";
            }
            self.text += "</span>";
        }
        self.text += "</span></span>";
    }
}
