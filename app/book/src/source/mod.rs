//! A text as it was typed, and as it is read: without private comments, and with other editors'
//! formulas respelt.

mod comments;
mod formulas;
mod rewriting;

use comments::Public;
use rewriting::{Offsets, rewrite};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Mode {
    /// Hides and respells nothing, so what it reads must never be published.
    AsTyped,
    Load,
    /// Also names habits, recomputes the claims and compares the messages with the built-in ones.
    Check,
}

pub(crate) struct Source {
    pub(crate) mode: Mode,
    pub(crate) typed: String,
    /// What the parsers are given. Offsets are counted in it unless they say otherwise.
    pub(crate) text: String,
    /// In `typed`. Such a comment hides all the rest.
    pub(crate) unclosed_comment: Option<usize>,
    /// In `typed`. Their openings may also be per cent signs.
    pub(crate) doubtful_comments: Vec<usize>,
    /// In `typed`. Their marks may also be escaped brackets or prices.
    pub(crate) guessed_formulas: Vec<usize>,
    past_comments: Offsets,
    past_formulas: Offsets,
}

impl Source {
    /// What stands before `markdown_start` is left as it is.
    pub(crate) fn new(typed: &str, markdown_start: usize, mode: Mode) -> Self {
        let start = match mode {
            Mode::AsTyped => typed.len(),
            Mode::Load | Mode::Check => markdown_start,
        };
        let Public {
            rewritten: public,
            unclosed_comment,
            doubtful_comments,
        } = comments::hide(typed, start);
        let mut guessed_formulas = Vec::new();
        let respelt = rewrite(&public.text, start, |before, rest| {
            let edit = formulas::starting_at(before, rest)?;
            if !rest.starts_with("$$") && edit.replacement != rest[..edit.length] {
                guessed_formulas.push(public.offsets.original(before.len()));
            }
            Some(edit)
        });
        Self {
            mode,
            typed: typed.into(),
            text: respelt.text,
            unclosed_comment,
            doubtful_comments,
            guessed_formulas,
            past_comments: public.offsets,
            past_formulas: respelt.offsets,
        }
    }

    pub(crate) fn typed_offset(&self, offset: usize) -> usize {
        let public_offset = self.past_formulas.original(offset);
        self.past_comments.original(public_offset)
    }
}
