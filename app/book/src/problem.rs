use std::{error::Error, fmt};

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

#[derive(Debug)]
pub(crate) struct Problem {
    file: String,
    cause: String,
    place: Option<Place>,
}

#[derive(Debug)]
struct Place {
    number: usize,
    line: String,
    column: usize,
}

/// Everything that is wrong with a content folder; prints as a compiler would.
#[derive(Debug)]
pub struct Problems(Vec<Problem>);

impl Problem {
    pub(crate) fn in_file(file: &str, cause: impl Into<String>) -> Self {
        Self {
            file: file.into(),
            cause: cause.into(),
            place: None,
        }
    }

    pub(crate) fn at(file: &str, source: &str, offset: usize, cause: impl Into<String>) -> Self {
        let offset = source.floor_char_boundary(offset);
        let (start, line) = line_at(source, offset);
        let number = source[..start].matches('\n').count() + 1;
        let place = Place {
            number,
            line: line.into(),
            column: offset - start,
        };
        Self {
            place: Some(place),
            ..Self::in_file(file, cause)
        }
    }
}

impl Problems {
    pub(crate) fn unless_empty(mut problems: Vec<Problem>) -> Result<(), Self> {
        problems.sort_by_key(|problem| {
            (
                problem.file.clone(),
                problem.place.as_ref().map(|at| (at.number, at.column)),
            )
        });
        if problems.is_empty() {
            Ok(())
        } else {
            Err(Self(problems))
        }
    }
}

impl fmt::Display for Problems {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(
            out,
            "the content has {} error{}",
            self.0.len(),
            if self.0.len() == 1 { "" } else { "s" }
        )?;
        for Problem { file, cause, place } in &self.0 {
            let report = match place {
                None => Group::with_title(Level::ERROR.primary_title(format!("{file}: {cause}"))),
                Some(Place {
                    number,
                    line,
                    column,
                }) => {
                    let mark = AnnotationKind::Primary.span(*column..*column);
                    Level::ERROR.primary_title(cause).element(
                        Snippet::source(line)
                            .line_start(*number)
                            .path(file)
                            .annotation(mark),
                    )
                }
            };
            write!(out, "\n\n{}", Renderer::plain().render(&[report]))?;
        }
        Ok(())
    }
}

impl Error for Problems {}

/// The line that holds `offset`, and where it starts.
pub(crate) fn line_at(text: &str, offset: usize) -> (usize, &str) {
    let start = text[..offset].rfind('\n').map_or(0, |newline| newline + 1);
    (start, text[start..].split('\n').next().unwrap_or_default())
}

/// "unknown KIND `word`", with the nearest known word if one is near.
pub(crate) fn unknown<'a>(
    kind: &str,
    word: &str,
    known: impl IntoIterator<Item = &'a str>,
) -> String {
    let word: String = word.chars().take(80).collect();
    let nearest = known
        .into_iter()
        .map(|other| (strsim::osa_distance(&word, other), other))
        .min();
    match nearest.filter(|&(distance, _)| distance <= 1 + word.chars().count() / 4) {
        Some((_, other)) => mistaken_for(kind, &word, other),
        None => format!("unknown {kind} `{word}`"),
    }
}

pub(crate) fn mistaken_for(kind: &str, word: &str, meant: &str) -> String {
    format!("unknown {kind} `{word}`; did you mean `{meant}`?")
}
