//! A search with no server: in an export, or offline. `public/scripts/search.js` writes the
//! question and reads the answer.

use search::{Corpus, Hit, Index, Piece};
use serde::{Deserialize, Serialize};

use crate::Job;

#[derive(Serialize, Deserialize)]
pub(crate) struct Search {
    corpus: Corpus,
    query: String,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Found {
    total: usize,
    corrected: Option<String>,
    hits: Vec<FoundPage>,
}

#[derive(Serialize, Deserialize)]
struct FoundPage {
    address: String,
    place: String,
    title: Vec<TextPiece>,
    excerpt: Vec<TextPiece>,
}

/// A piece of text and whether it is marked. The script reads it as an array of two.
type TextPiece = (String, bool);

fn text_pieces(pieces: &[Piece]) -> Vec<TextPiece> {
    pieces
        .iter()
        .map(|piece| (piece.text.into(), piece.marked))
        .collect()
}

fn found_page(hit: &Hit) -> FoundPage {
    FoundPage {
        address: hit.link.clone(),
        place: hit.document.place.clone(),
        title: text_pieces(&hit.title),
        excerpt: text_pieces(&hit.excerpt),
    }
}

impl Job for Search {
    const NAME: &str = "search";
    type Answer = Found;

    fn run(self) -> Option<Found> {
        let index = Index::new(self.corpus.documents, &self.corpus.synonyms);
        let results = index.search(&self.query).ok()?;
        Some(Found {
            total: results.total,
            hits: results.hits.iter().map(found_page).collect(),
            corrected: results.corrected,
        })
    }
}
