//! Slips that are valid Markdown, and would quietly print a figure, a heading or a claim as plain text.

use std::ops::Range;

use pulldown_cmark::CodeBlockKind;

use crate::reader::Reader;

const OWN_LINKS: [&str; 5] = ["check:", "term:", "figure:", "move:", "illegal:"];

/// `before` is the plain text so far.
pub(crate) fn in_text(before: &str, text: &str, starts_line: bool) -> Option<&'static str> {
    let target = text
        .trim_start()
        .strip_prefix('(')
        .filter(|_| before.ends_with(']'));
    Some(if target.is_some() && text.starts_with('(') {
        "this is not read as a link or an image; put a target with spaces in <…>"
    } else if target.is_some_and(|target| OWN_LINKS.iter().any(|kind| target.starts_with(kind))) {
        "this is not read as a link; remove the space between ] and ("
    } else if text.starts_with('^') && before.ends_with('[') {
        "this footnote has no text; add a line such as `[^name]: …`"
    } else if starts_line && text.starts_with("##") {
        "a heading needs an ordinary space after its ##"
    } else if starts_line
        && ["'''", "’’’", "‘‘‘", "ёёё"]
            .iter()
            .any(|fence| text.starts_with(fence))
    {
        "a block is fenced with backticks: ```"
    } else {
        return None;
    })
}

/// Reports a listing that was not meant as one, or that runs on over the text below it.
pub(crate) fn check_block(reader: &Reader, kind: &CodeBlockKind, at: Range<usize>) {
    let typed = &reader.source[at.clone()];
    let cause = match kind {
        CodeBlockKind::Indented => {
            "an indent turns a paragraph into a listing; remove the tab or the spaces"
        }
        _ if !is_closed(typed) => "this block is not closed; end it with a line of ```",
        CodeBlockKind::Fenced(kind) if kind.is_empty() && typed.contains("\nid = ") => {
            "name the kind of figure after the backticks, as in ```dots; a listing is ```text"
        }
        CodeBlockKind::Fenced(_) => return,
    };
    reader.report(at.start, cause);
    reader.give_up_on(at);
}

/// An open block takes in the rest of the file, or everything up to the end of the next block.
fn is_closed(block: &str) -> bool {
    let fence = &block[..block.len() - block.trim_start_matches(['`', '~']).len()];
    let mut below = block
        .lines()
        .skip(1)
        .map(|line| line.trim_start_matches([' ', '\t', '>']));
    below.any(|line| line.starts_with(fence)) && below.next().is_none()
}
