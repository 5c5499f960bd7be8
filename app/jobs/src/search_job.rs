use search::{Corpus, Hit, Index, Piece};
use serde::{Deserialize, Serialize};

use crate::Job;

/// A search with no server: in an export, or offline.
#[derive(Serialize, Deserialize)]
pub(crate) struct Search {
    corpus: Corpus,
    query: String,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Found {
    total: usize,
    corrected: Option<String>,
    hits: Vec<Place>,
}

/// Texts come in pieces, each marked or not.
#[derive(Serialize, Deserialize)]
struct Place {
    address: String,
    place: String,
    title: Vec<(String, bool)>,
    excerpt: Vec<(String, bool)>,
}

impl Job for Search {
    const NAME: &str = "search";
    type Answer = Found;

    fn run(self) -> Option<Found> {
        let index = Index::new(self.corpus.documents, &self.corpus.synonyms);
        let results = index.search(&self.query).ok()?;
        let owned = |pieces: &[Piece]| {
            pieces
                .iter()
                .map(|piece| (piece.text.into(), piece.marked))
                .collect()
        };
        let place = |Hit {
                         document,
                         title,
                         excerpt,
                     }: &Hit| Place {
            address: document.address.clone(),
            place: document.place.clone(),
            title: owned(title),
            excerpt: owned(excerpt),
        };
        Some(Found {
            total: results.total,
            hits: results.hits.iter().map(place).collect(),
            corrected: results.corrected,
        })
    }
}
