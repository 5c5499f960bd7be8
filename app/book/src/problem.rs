//! What is wrong with the content, where, and how it is printed.
//!
//! Causes are Russian, and are written in the code: the message files are among what is checked.

use std::{error::Error, fmt};

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

/// An unknown word is cut to this many characters before it is compared and shown.
const LONGEST_UNKNOWN_WORD: usize = 80;

/// Something wrong at an offset in a text, found by code that does not know the file.
pub(crate) struct Fault {
    pub(crate) offset: usize,
    pub(crate) cause: String,
}

#[derive(Debug)]
pub(crate) struct Problem {
    file: String,
    cause: String,
    /// `None` for a problem with the whole file.
    place: Option<Place>,
    /// The page says nothing false, and may be published.
    is_advice: bool,
}

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Place {
    line_number: usize,
    column: usize,
    line: String,
}

/// Everything that is wrong with a content folder; prints as a compiler would.
#[derive(Debug)]
pub struct Problems {
    problems: Vec<Problem>,
}

impl Problem {
    pub(crate) fn in_file(file: &str, cause: impl Into<String>) -> Self {
        Self {
            file: file.into(),
            cause: cause.into(),
            place: None,
            is_advice: false,
        }
    }

    pub(crate) fn at(file: &str, source: &str, offset: usize, cause: impl Into<String>) -> Self {
        let offset = source.floor_char_boundary(offset);
        let line = line_at(source, offset);
        let place = Place {
            line_number: source[..line.start].matches('\n').count() + 1,
            column: offset - line.start,
            line: line.text.into(),
        };
        Self {
            file: file.into(),
            cause: cause.into(),
            place: Some(place),
            is_advice: false,
        }
    }

    pub(crate) fn into_advice(self) -> Self {
        Self {
            is_advice: true,
            ..self
        }
    }

    fn render(&self) -> String {
        let level = Level::ERROR.with_name("ошибка");
        let report = match &self.place {
            None => {
                let title = format!("{}: {}", self.file, self.cause);
                Group::with_title(level.primary_title(title))
            }
            Some(place) => {
                let snippet = Snippet::source(&place.line)
                    .line_start(place.line_number)
                    .path(&self.file)
                    .annotation(AnnotationKind::Primary.span(place.column..place.column));
                level.primary_title(&self.cause).element(snippet)
            }
        };
        Renderer::plain().render(&[report])
    }
}

impl Problems {
    /// Orders them by file, line and column.
    pub(crate) fn new(mut problems: Vec<Problem>) -> Self {
        problems.sort_by(|one, other| {
            let by_file = one.file.cmp(&other.file);
            by_file.then_with(|| one.place.cmp(&other.place))
        });
        Self { problems }
    }

    /// Whether they only spoil the look of pages, which may still be published.
    pub fn are_only_advice(&self) -> bool {
        self.problems.iter().all(|problem| problem.is_advice)
    }
}

impl fmt::Display for Problems {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let count = self.problems.len();
        let errors = match count % 10 {
            _ if (11..=14).contains(&(count % 100)) => "ошибок",
            1 => "ошибка",
            2..=4 => "ошибки",
            _ => "ошибок",
        };
        write!(out, "в книге {count} {errors}")?;
        for problem in &self.problems {
            write!(out, "\n\n{}", problem.render())?;
        }
        Ok(())
    }
}

impl Error for Problems {}

pub(crate) struct Line<'a> {
    pub(crate) start: usize,
    pub(crate) text: &'a str,
}

/// The line that holds `offset`.
pub(crate) fn line_at(text: &str, offset: usize) -> Line<'_> {
    let start = match text[..offset].rfind('\n') {
        Some(newline) => newline + 1,
        None => 0,
    };
    Line {
        start,
        text: text[start..].split('\n').next().unwrap_or_default(),
    }
}

/// «нет KIND `word`», with the nearest known word if one is near. `kind` is in the genitive.
pub(crate) fn unknown<'a>(
    kind: &str,
    word: &str,
    known: impl IntoIterator<Item = &'a str>,
) -> String {
    let word: String = word.chars().take(LONGEST_UNKNOWN_WORD).collect();
    let most_typos = 1 + word.chars().count() / 4;
    let nearest = known
        .into_iter()
        .map(|other| (strsim::osa_distance(&word, other), other))
        .min();
    match nearest {
        Some((typos, meant)) if typos <= most_typos => mistaken_for(kind, &word, meant),
        _ => format!("нет {kind} `{word}`"),
    }
}

pub(crate) fn mistaken_for(kind: &str, word: &str, meant: &str) -> String {
    format!("нет {kind} `{word}`; может быть, `{meant}`?")
}
