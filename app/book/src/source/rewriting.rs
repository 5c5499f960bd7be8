//! Edits Markdown outside its code, and remembers where each piece came from.
//!
//! This comes before the Markdown parser, since a comment or a formula may span several of the
//! parser's blocks, and what is inside them is not Markdown.

pub(super) struct Edit {
    /// How many bytes are replaced. Never zero.
    pub(super) length: usize,
    pub(super) replacement: String,
}

pub(super) struct Rewritten {
    pub(super) text: String,
    pub(super) offsets: Offsets,
}

pub(super) struct Offsets {
    edit_ends: Vec<EditEnd>,
}

/// One place, in the new text and in the old.
struct EditEnd {
    new: usize,
    old: usize,
}

impl Offsets {
    pub(super) fn original(&self, offset: usize) -> usize {
        let passed = self.edit_ends.partition_point(|end| end.new <= offset);
        match self.edit_ends[..passed].last() {
            Some(end) => end.old + (offset - end.new),
            None => offset,
        }
    }
}

/// From `start` on, `edit_at` is asked at each punctuation mark that is neither escaped nor code.
/// It is given the text before the mark, and the rest.
pub(super) fn rewrite(
    old: &str,
    start: usize,
    mut edit_at: impl FnMut(&str, &str) -> Option<Edit>,
) -> Rewritten {
    let mut text = String::with_capacity(old.len());
    let mut edit_ends = Vec::new();
    let mut copied = 0;
    let mut place = start;
    while let Some(gap) = old[place..].find(|sign: char| sign.is_ascii_punctuation()) {
        place += gap;
        let (before, rest) = old.split_at(place);
        let Some(edit) = edit_at(before, rest) else {
            place += verbatim_length(before, rest);
            continue;
        };
        text.push_str(&old[copied..place]);
        text.push_str(&edit.replacement);
        place += edit.length;
        copied = place;
        edit_ends.push(EditEnd {
            new: text.len(),
            old: place,
        });
    }
    text.push_str(&old[copied..]);
    Rewritten {
        text,
        offsets: Offsets { edit_ends },
    }
}

/// Of the fenced block, code span, escape or lone mark that `rest` starts with.
fn verbatim_length(before: &str, rest: &str) -> usize {
    match rest.as_bytes() {
        [b'\\', escaped, ..] if escaped.is_ascii_punctuation() => 2,
        [b'`', b'`', b'`', ..] if opens_block(before, rest, '`') => block_length(rest, '`'),
        [b'~', b'~', b'~', ..] if opens_block(before, rest, '~') => block_length(rest, '~'),
        [b'`', ..] => code_span_length(rest),
        _ => 1,
    }
}

fn opens_block(before: &str, rest: &str, sign: char) -> bool {
    let is_of_list_or_quote = |sign: char| sign.is_ascii_digit() || " \t>-*+.)".contains(sign);
    let above = before.trim_end_matches(is_of_list_or_quote);
    if !above.is_empty() && !above.ends_with('\n') {
        return false;
    }
    let language = rest.trim_start_matches(sign).lines().next();
    !language.unwrap_or_default().contains('`')
}

fn block_length(block: &str, sign: char) -> usize {
    let fence = &block[..run_length(block, sign)];
    let mut length = 0;
    for line in block.split_inclusive('\n') {
        let is_closing = length > 0 && line.trim_start_matches([' ', '\t', '>']).starts_with(fence);
        length += line.len();
        if is_closing {
            break;
        }
    }
    length
}

/// A span goes on to another line only if that is plainly more of the same sentence. Otherwise a
/// stray backtick would shield the comments below it.
fn code_span_length(span: &str) -> usize {
    let opening = run_length(span, '`');
    let mut length = opening;
    while let Some((code, _)) = span[length..].split_once('`') {
        let mut later_lines = code.split('\n').skip(1);
        if later_lines.any(|line| !line.starts_with(char::is_alphabetic)) {
            break;
        }
        length += code.len();
        let closing = run_length(&span[length..], '`');
        length += closing;
        if closing == opening {
            return length;
        }
    }
    opening
}

fn run_length(text: &str, sign: char) -> usize {
    text.len() - text.trim_start_matches(sign).len()
}
