//! Slips that are valid Markdown, and would quietly print a figure, a heading or a claim as plain
//! text.

use std::ops::Range;

use pulldown_cmark::CodeBlockKind;

use super::reader::Reader;

const OWN_LINKS: [&str; 5] = ["check:", "term:", "figure:", "move:", "illegal:"];
/// What is typed for three backticks by mistake, or with a Russian keyboard.
const FALSE_FENCES: [&str; 4] = ["'''", "’’’", "‘‘‘", "ёёё"];

/// `before` is the plain text so far.
pub(super) fn in_text(before: &str, text: &str, starts_line: bool) -> Option<&'static str> {
    if before.ends_with(']') && text.starts_with('(') {
        Some("this is not read as a link or an image; put a target with spaces in <…>")
    } else if before.ends_with(']') && starts_as_own_target(text.trim_start()) {
        Some("this is not read as a link; remove the space between ] and (")
    } else if before.ends_with('[') && text.starts_with('^') {
        Some("this footnote has no text; add a line such as `[^name]: …`")
    } else if starts_line && text.starts_with("##") {
        Some("a heading needs an ordinary space after its ##")
    } else if starts_line && FALSE_FENCES.iter().any(|fence| text.starts_with(fence)) {
        Some("a block is fenced with backticks: ```")
    } else {
        None
    }
}

fn starts_as_own_target(text: &str) -> bool {
    match text.strip_prefix('(') {
        Some(target) => OWN_LINKS.iter().any(|kind| target.starts_with(kind)),
        None => false,
    }
}

/// Reports a listing that was not meant as one, or that runs on over the text below it.
pub(crate) fn check_block(reader: &Reader, kind: &CodeBlockKind, span: Range<usize>) {
    if let Some(cause) = in_block(kind, &reader.source[span.clone()]) {
        reader.report(span.start, cause);
        reader.silence(span);
    }
}

fn in_block(kind: &CodeBlockKind, block: &str) -> Option<&'static str> {
    let CodeBlockKind::Fenced(language) = kind else {
        return Some("an indent turns a paragraph into a listing; remove the tab or the spaces");
    };
    if !is_closed(block) {
        Some("this block is not closed; end it with a line of ```")
    } else if language.is_empty() && block.contains("\nid = ") {
        Some("name the kind of figure after the backticks, as in ```dots; a listing is ```text")
    } else {
        None
    }
}

/// An open block takes in the rest of the file, or everything up to the end of the next block.
/// So a block is closed if the first fence below its opening is its last line.
fn is_closed(block: &str) -> bool {
    let fence_length = block.len() - block.trim_start_matches(['`', '~']).len();
    let fence = &block[..fence_length];
    let mut lines = block.lines().skip(1);
    let has_fence = lines.any(|line| line.trim_start_matches([' ', '\t', '>']).starts_with(fence));
    has_fence && lines.next().is_none()
}
