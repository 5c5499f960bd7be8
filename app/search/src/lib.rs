//! A forgiving full-text index for Russian: word forms, ё, accents, one typo, the wrong keyboard
//! layout, synonyms.

mod closeness;
mod excerpt;
mod index;
mod link;
mod query;
mod ranking;
mod spelling;
mod words;

pub use excerpt::Piece;
pub use index::{Corpus, Document, Index};
pub use query::{Hit, LONGEST_QUERY, Results, TooLong};
