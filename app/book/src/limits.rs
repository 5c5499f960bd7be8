//! How large and how deep content may be.

/// Of lists and quotes, of a formula's braces and of a claim's brackets.
pub(crate) const DEEPEST_NESTING: usize = 32;
pub(crate) const DEEPEST_FOLDER: usize = 4;

pub(crate) const MOST_TEXT_BYTES: usize = 1 << 20;
pub(crate) const MOST_IMAGE_BYTES: usize = 5 << 20;
pub(crate) const MOST_FORMULA_BYTES: usize = 2000;
