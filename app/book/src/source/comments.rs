//! What an author wrote for their own eyes.

use super::rewriting::{Edit, Rewritten, rewrite};

/// Word turns two hyphens into a dash, at one end of a comment or at both.
const DASHED_ENDS: &[&str] = &["—>", "–>", "-->"];

/// What opens a comment, and what may close it.
const MARKS: [(&str, &[&str]); 10] = [
    ("%%", &["%%"]),
    ("<!--", &["-->"]),
    ("<!—", DASHED_ENDS),
    ("<!–", DASHED_ENDS),
    ("{>>", &["<<}"]),
    ("{/*", &["*/}"]),
    ("{::comment}", &["{:/}", "{:/comment}"]),
    ("{% comment %}", &["{% endcomment %}"]),
    ("{%comment%}", &["{%endcomment%}"]),
    ("{%- comment -%}", &["{%- endcomment -%}"]),
];

/// A link's definition that nothing uses serves as a comment. Markdown prints it if it follows a
/// paragraph directly, or lacks its brackets.
const IDLE_LABELS: [&str; 3] = ["[//]:", "[comment]:", "[_]:"];
const IDLE_TARGETS: [&str; 2] = ["#", "<>"];

/// A text without its comments. The offsets are in the typed text.
pub(super) struct Public {
    pub(super) rewritten: Rewritten,
    pub(super) unclosed_comment: Option<usize>,
    /// Comments whose opening may also be a per cent sign typed twice.
    pub(super) doubtful_comments: Vec<usize>,
}

/// How the mark in «50%% бросков» is read.
#[derive(Clone, Copy, PartialEq)]
enum DoubledPerCent {
    OpensComment,
    IsText,
}

struct Comment {
    removal: Edit,
    is_closed: bool,
}

/// A doubled per cent sign is text only where the marks make no sense as comments.
pub(super) fn hide(typed: &str, start: usize) -> Public {
    let strict = hide_with(typed, start, DoubledPerCent::OpensComment);
    if strict.doubtful_comments.is_empty() {
        return strict;
    }
    let are_all_per_cents = typed
        .match_indices("%%")
        .all(|(index, _)| is_doubled_per_cent(&typed[..index], &typed[index..]));
    if strict.unclosed_comment.is_none() && !are_all_per_cents {
        return strict;
    }
    let lenient = hide_with(typed, start, DoubledPerCent::IsText);
    if lenient.unclosed_comment.is_none() {
        lenient
    } else {
        strict
    }
}

fn hide_with(typed: &str, start: usize, doubled_per_cent: DoubledPerCent) -> Public {
    let mut unclosed_comment = None;
    let mut doubtful_comments = Vec::new();
    let rewritten = rewrite(typed, start, |before, rest| {
        if is_doubled_per_cent(before, rest) {
            if doubled_per_cent == DoubledPerCent::IsText {
                return None;
            }
            doubtful_comments.push(before.len());
        }
        let comment = starting_at(before, rest)?;
        if !comment.is_closed {
            unclosed_comment = Some(before.len());
        }
        Some(comment.removal)
    });
    Public {
        rewritten,
        unclosed_comment,
        doubtful_comments,
    }
}

fn is_doubled_per_cent(before: &str, rest: &str) -> bool {
    let Some(after) = rest.strip_prefix("%%") else {
        return false;
    };
    before.ends_with(|sign: char| sign.is_ascii_digit())
        && !after.starts_with(char::is_alphanumeric)
}

fn starting_at(before: &str, rest: &str) -> Option<Comment> {
    for (opening, closings) in MARKS {
        if let Some(inside) = rest.strip_prefix(opening) {
            let after = inside
                .char_indices()
                .find_map(|(index, _)| after_any(closings, &inside[index..]));
            return Some(Comment {
                removal: removal(before, rest, after.unwrap_or_default()),
                is_closed: after.is_some(),
            });
        }
    }
    let target = after_any(&IDLE_LABELS, rest)?.trim_start_matches(' ');
    let note = after_any(&IDLE_TARGETS, target)?;
    Some(Comment {
        removal: removal(before, rest, after_note(note.trim_start_matches(' '))),
        is_closed: true,
    })
}

fn after_any<'a>(prefixes: &[&str], text: &'a str) -> Option<&'a str> {
    prefixes
        .iter()
        .find_map(|&prefix| text.strip_prefix(prefix))
}

/// A note ends with its line. In brackets or quotes it may run on, but not past an empty line.
fn after_note(note: &str) -> &str {
    let closing = match note.chars().next() {
        Some('(') => ")",
        Some('"') => "\"",
        Some('\'') => "'",
        _ => "",
    };
    let mut length = 0;
    for line in note.split_inclusive('\n') {
        if line.trim().is_empty() {
            break;
        }
        length += line.len();
        if line.trim_end().ends_with(closing) {
            break;
        }
    }
    &note[note[..length].trim_end().len()..]
}

/// Leaves no second space, and no empty line to cut a paragraph or a table in two.
fn removal(before: &str, rest: &str, mut after: &str) -> Edit {
    if before.is_empty() || before.ends_with([' ', '\n']) {
        after = after.trim_start_matches(' ');
    }
    if before.ends_with('\n') {
        after = after.strip_prefix('\n').unwrap_or(after);
    }
    Edit {
        length: rest.len() - after.len(),
        replacement: String::new(),
    }
}
