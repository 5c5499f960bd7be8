//! Formulas as other editors and chat assistants mark them, to `$…$` and `$$…$$` on one line.

use super::rewriting::Edit;
use crate::limits::MOST_FORMULA_BYTES;

/// What stands between two marks.
struct Marked<'a> {
    /// With the marks.
    whole: &'a str,
    latex: &'a str,
}

pub(super) fn starting_at(before: &str, rest: &str) -> Option<Edit> {
    // Only what is near matters, and a file may be one long line.
    let far = before.len().saturating_sub(MOST_FORMULA_BYTES);
    let before = &before[before.floor_char_boundary(far)..];
    match rest.as_bytes() {
        [b'$', b'$', ..] => Some(in_double_dollars(before, &between(rest, "$$", "$$")?)),
        [b'$', b'`', ..] => between(rest, "$`", "`$")?.inline(),
        [b'$', ..] => in_dollars(before, rest),
        [b'\\', b'(', ..] => in_round_brackets(before, &between(rest, "\\(", "\\)")?),
        [b'\\', b'[', ..] => in_square_brackets(before, &between(rest, "\\[", "\\]")?),
        _ => None,
    }
}

fn between<'a>(rest: &'a str, opening: &str, closing: &str) -> Option<Marked<'a>> {
    let inside = rest.strip_prefix(opening)?;
    let near = &inside[..inside.floor_char_boundary(MOST_FORMULA_BYTES)];
    let (latex, _) = near.split_once(closing)?;
    if latex.contains('`') || latex.contains(opening) {
        return None;
    }
    Some(Marked {
        whole: &rest[..opening.len() + latex.len() + closing.len()],
        latex,
    })
}

/// A formula's lines are joined, or one that starts with `+` would be read as a list.
fn in_double_dollars(before: &str, marked: &Marked) -> Edit {
    if marked.latex.contains('\n') && looks_like_latex(marked.latex) {
        marked.block(before).unwrap_or_else(|| marked.unchanged())
    } else {
        marked.unchanged()
    }
}

fn in_dollars(before: &str, rest: &str) -> Option<Edit> {
    let marked = between(rest, "$", "$")?;
    if marked.latex.contains('\n') {
        return None;
    }
    if marked.latex.trim() == marked.latex {
        // Passed over whole, so that its closing dollar opens nothing.
        return Some(marked.unchanged());
    }
    let is_digit = |sign: char| sign.is_ascii_digit();
    let are_prices = before.trim_end_matches([' ', '\u{a0}']).ends_with(is_digit)
        || rest[marked.whole.len()..]
            .starts_with(|next: char| next.is_alphanumeric() || next == '\\');
    let are_in_two_cells = marked.latex.contains('|') && last_line(before).starts_with('|');
    if are_prices || are_in_two_cells || !looks_like_latex(marked.latex) {
        return None;
    }
    marked.inline()
}

/// `\(` is also an escaped bracket, in words or in an address.
fn in_round_brackets(before: &str, marked: &Marked) -> Option<Edit> {
    if !looks_like_latex(marked.latex) || ends_inside_address(before) {
        return None;
    }
    marked.inline()
}

/// Converters from Word write `\[1\]` for a plain `[1]`.
fn in_square_brackets(before: &str, marked: &Marked) -> Option<Edit> {
    let is_worked_out = marked.latex.contains(['\\', '^', '=', '+', '/', '\n']);
    if !is_worked_out || !looks_like_latex(marked.latex) || ends_inside_address(before) {
        return None;
    }
    marked.block(before)
}

/// Without its indent.
fn last_line(text: &str) -> &str {
    text.rsplit('\n').next().unwrap_or_default().trim_start()
}

fn ends_inside_address(before: &str) -> bool {
    let word = before.rsplit([' ', '\n']).next().unwrap_or_default();
    match word.rsplit_once("](") {
        Some((_, target)) => !target.contains(')'),
        None => word.contains("://"),
    }
}

fn looks_like_latex(text: &str) -> bool {
    /// Two Russian letters or four Latin ones.
    const WORD_BYTES: usize = 4;

    let has_command = text
        .split('\\')
        .skip(1)
        .any(|name| name.starts_with(|first: char| first.is_ascii_alphabetic()));
    let has_word = text
        .split(|sign: char| !sign.is_lowercase())
        .any(|letters| letters.len() >= WORD_BYTES);
    let has_symbol = text.contains(|sign: char| sign.is_ascii_alphanumeric());
    has_command || text.contains('^') || (has_symbol && !has_word)
}

impl Marked<'_> {
    fn unchanged(&self) -> Edit {
        self.replaced_by(self.whole.into())
    }

    fn inline(&self) -> Option<Edit> {
        if self.latex.contains('$') || self.latex.contains("\n\n") {
            return None;
        }
        Some(self.replaced_by(format!("${}$", self.latex.trim())))
    }

    fn block(&self, before: &str) -> Option<Edit> {
        let opens_alone = self.latex.trim_start_matches(' ').starts_with('\n');
        let spans_paragraphs = self.latex.contains("\n\n") && !opens_alone;
        // LaTeX's own comment runs to the end of its line, so such lines cannot be joined.
        let has_remark = self.latex.replace("\\%", "").contains('%');
        if spans_paragraphs || has_remark || self.latex.contains('$') {
            return None;
        }
        let is_quoted = last_line(before).starts_with('>');
        let margin: &[char] = if is_quoted { &[' ', '>'] } else { &[' '] };
        let lines: Vec<&str> = self
            .latex
            .lines()
            .map(|line| line.trim_start_matches(margin))
            .collect();
        Some(self.replaced_by(format!("$${}$$", lines.join(" ").trim())))
    }

    fn replaced_by(&self, replacement: String) -> Edit {
        Edit {
            length: self.whole.len(),
            replacement,
        }
    }
}
