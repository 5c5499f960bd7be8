//! Cuts a page's Markdown into its top-level elements.

use pulldown_cmark::{CodeBlockKind, Event, Tag};

use crate::{
    directives::Directive,
    limits::DEEPEST_NESTING,
    reading::{
        Reader, markdown_slips,
        prose::{self, Located},
    },
};

/// Fenced blocks in these languages are shown as they are.
const LISTINGS: [&str; 5] = ["", "text", "markdown", "toml", "sh"];

/// A paragraph, a heading, a list or the like, with everything inside it. Never empty.
pub(super) type Element<'a> = Vec<Located<'a>>;

/// `body` runs to the end of the reader's file.
pub(super) fn split<'a>(reader: &Reader, body: &'a str) -> Option<Vec<Element<'a>>> {
    let mut elements: Vec<Element<'a>> = Vec::new();
    let mut depth = 0;
    for located in prose::events(body, reader.source.len() - body.len()) {
        if depth == 0 {
            elements.push(Vec::new());
        }
        let offset = located.span.start;
        if let Event::Start(Tag::CodeBlock(kind)) = &located.event {
            markdown_slips::check_block(reader, kind, located.span.clone());
        }
        match &located.event {
            Event::Start(_) if depth == DEEPEST_NESTING => {
                reader.report(
                    offset,
                    format!("больше {DEEPEST_NESTING} уровней вложенности"),
                );
                return None;
            }
            event if depth > 0 && directive_kind(event).is_some() => {
                let cause = "рисунок или задачу нельзя ставить внутри списка, цитаты или сноски";
                reader.report(offset, cause);
                return None;
            }
            Event::Start(_) => depth += 1,
            Event::End(_) => depth -= 1,
            _ => {}
        }
        elements.last_mut()?.push(located);
    }
    Some(elements)
}

/// The word after the backticks, if the event opens a directive.
fn directive_kind<'a>(event: &'a Event) -> Option<&'a str> {
    let Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(language))) = event else {
        return None;
    };
    let language: &str = language;
    if LISTINGS.contains(&language) {
        return None;
    }
    Some(language)
}

/// `source` is the whole file.
pub(super) fn as_directive<'a>(source: &'a str, element: &'a [Located]) -> Option<Directive<'a>> {
    let [opening, inside @ .., _closing] = element else {
        return None;
    };
    let kind = directive_kind(&opening.event)?;
    let offset = opening.span.start;
    let toml_span = match (inside.first(), inside.last()) {
        (Some(first), Some(last)) => first.span.start..last.span.end,
        _ => offset..offset,
    };
    Some(Directive {
        kind,
        offset,
        toml_offset: toml_span.start,
        toml: &source[toml_span],
    })
}
