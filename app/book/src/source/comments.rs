//! What an author wrote for their own eyes.

use super::rewriting::Edit;

/// What opens a comment, and what closes it.
const MARKS: [(&str, &str); 8] = [
    ("%%", "%%"),
    ("<!--", "-->"),
    // Word turns two hyphens into a dash.
    ("<!—", ">"),
    ("<!–", ">"),
    ("{>>", "<<}"),
    ("{/*", "*/}"),
    ("{::comment}", "{:/}"),
    ("{% comment %}", "{% endcomment %}"),
];

/// A link's definition that nothing uses serves as a comment. Markdown prints it if it follows a
/// paragraph directly, or lacks its brackets.
const IDLE_DEFINITIONS: [&str; 4] = ["[//]: #", "[//]: <>", "[comment]: #", "[comment]: <>"];

pub(super) struct Comment {
    pub(super) removal: Edit,
    pub(super) is_closed: bool,
}

pub(super) fn starting_at(before: &str, rest: &str) -> Option<Comment> {
    for (opening, closing) in MARKS {
        if let Some(inside) = rest.strip_prefix(opening) {
            let after = inside.split_once(closing).map(|(_, after)| after);
            return Some(Comment {
                removal: removal(before, rest, after.unwrap_or_default()),
                is_closed: after.is_some(),
            });
        }
    }
    let note = IDLE_DEFINITIONS
        .iter()
        .find_map(|&opening| rest.strip_prefix(opening))?;
    Some(Comment {
        removal: removal(before, rest, after_note(note.trim_start_matches(' '))),
        is_closed: true,
    })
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
