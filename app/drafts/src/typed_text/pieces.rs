//! Telling formulas from the words around them, and from prices in dollars.

use super::formula::Formula;

#[derive(Clone, Copy)]
pub(super) enum Piece<'a> {
    Sign(char),
    Formula(Formula<'a>),
}

impl Piece<'_> {
    pub(super) fn sign(&self) -> Option<char> {
        match self {
            Self::Sign(sign) => Some(*sign),
            Self::Formula(_) => None,
        }
    }

    pub(super) fn is(&self, sign: char) -> bool {
        self.sign() == Some(sign)
    }

    pub(super) fn is_space(&self) -> bool {
        self.sign().is_some_and(char::is_whitespace)
    }

    pub(super) fn is_block(&self) -> bool {
        matches!(self, Self::Formula(formula) if formula.is_block)
    }
}

pub(super) fn read(text: &str) -> Vec<Piece<'_>> {
    let mut pieces = Vec::new();
    let mut rest = text;
    while let Some(sign) = rest.chars().next() {
        let before = &text[..text.len() - rest.len()];
        if let Some(after) = rest.strip_prefix("\\$") {
            pieces.push(Piece::Sign('$'));
            rest = after;
        } else if let Some(formula) = formula_at(before, rest) {
            pieces.push(Piece::Formula(formula));
            rest = &rest[formula.typed.len()..];
        } else {
            pieces.extend(printable(sign).map(Piece::Sign));
            rest = &rest[sign.len_utf8()..];
        }
    }
    pieces
}

pub(super) fn trimmed<'a, 'b>(mut pieces: &'a [Piece<'b>]) -> &'a [Piece<'b>] {
    while pieces.first().is_some_and(Piece::is_space) {
        pieces = &pieces[1..];
    }
    while pieces.last().is_some_and(Piece::is_space) {
        pieces = &pieces[..pieces.len() - 1];
    }
    pieces
}

fn printable(sign: char) -> Option<char> {
    match sign {
        '\n' | '\t' => Some(sign),
        // Word's break inside a paragraph.
        '\u{b}' => Some('\n'),
        _ if sign.is_control() => None,
        _ => Some(sign),
    }
}

fn formula_at<'a>(before: &str, rest: &'a str) -> Option<Formula<'a>> {
    if let Some(block) = between(rest, "$$", "$$").or_else(|| between(rest, "\\[", "\\]")) {
        return Some(Formula {
            is_block: true,
            ..block
        });
    }
    if let Some(formula) = between(rest, "\\(", "\\)") {
        return Some(formula);
    }
    let formula = between(rest, "$", "$")?;
    let after = &rest[formula.typed.len()..];
    let is_formula = !formula.latex.contains('\n') && !are_prices(before, formula.latex, after);
    is_formula.then_some(formula)
}

fn between<'a>(rest: &'a str, opening: &str, closing: &str) -> Option<Formula<'a>> {
    let (latex, _) = rest.strip_prefix(opening)?.split_once(closing)?;
    if latex.trim().is_empty() {
        return None;
    }
    Some(Formula {
        typed: &rest[..opening.len() + latex.len() + closing.len()],
        latex,
        is_block: false,
    })
}

/// Whether two dollar signs, with `inside` between them, belong to sums of money.
fn are_prices(before: &str, inside: &str, after: &str) -> bool {
    let is_digit = |sign: char| sign.is_ascii_digit();
    if inside.trim_start().starts_with(['\\', '^']) {
        return false;
    }
    let is_padded = inside.trim() != inside;
    let ends_a_price =
        before.ends_with(is_digit) || (is_padded && before.trim_end().ends_with(is_digit));
    if ends_a_price || after.starts_with(is_digit) {
        return true;
    }
    let has_words = inside.split_whitespace().any(is_russian_word);
    has_words && !inside.contains(['\\', '^', '_', '='])
}

/// A capital on its own names an event or a point.
fn is_russian_word(word: &str) -> bool {
    let letters = word.trim_matches(|sign: char| sign.is_ascii_punctuation());
    let is_foreign = |sign: char| sign.is_alphabetic() && !sign.is_ascii();
    letters.chars().all(is_foreign) && letters.contains(char::is_lowercase)
}
