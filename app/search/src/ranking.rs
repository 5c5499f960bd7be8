//! Which documents answer a query, and in what order.

use std::collections::BTreeMap;

use crate::{Index, index::Phrase};

/// BM25's k₁: the higher, the more each repeat of a word adds.
const SATURATION: f32 = 1.2;

/// One thing asked for: any of its wordings will do.
pub(crate) struct Concept {
    pub(crate) wordings: Vec<Wording>,
}

pub(crate) struct Wording {
    pub(crate) phrase: Phrase,
    pub(crate) weight: f32,
}

/// By the number of the document.
type Scores = BTreeMap<usize, f32>;

/// How well one document answers the whole query.
#[derive(Default)]
struct Relevance {
    concepts_found: usize,
    score: f32,
}

impl Index {
    /// The documents that hold the most of the concepts, by BM25; none if that is less than half.
    pub(crate) fn rank(&self, concepts: &[Concept]) -> Vec<usize> {
        let mut found: BTreeMap<usize, Relevance> = BTreeMap::new();
        for concept in concepts {
            for (document, score) in self.concept_scores(concept) {
                let relevance = found.entry(document).or_default();
                relevance.concepts_found += 1;
                relevance.score += score;
            }
        }
        let most = found
            .values()
            .map(|relevance| relevance.concepts_found)
            .max()
            .unwrap_or(0);
        if 2 * most < concepts.len() {
            return Vec::new();
        }
        found.retain(|_, relevance| relevance.concepts_found == most);
        let mut ranked: Vec<usize> = found.keys().copied().collect();
        ranked.sort_by(|one, other| found[other].score.total_cmp(&found[one].score));
        ranked
    }

    fn concept_scores(&self, concept: &Concept) -> Scores {
        let mut scores = Scores::new();
        for wording in &concept.wordings {
            for (document, score) in self.phrase_scores(&wording.phrase) {
                *scores.entry(document).or_default() += wording.weight * score;
            }
        }
        scores
    }

    /// The documents with every stem of a phrase.
    fn phrase_scores(&self, phrase: &[String]) -> Scores {
        phrase
            .iter()
            .map(|stem| self.stem_scores(stem))
            .reduce(|one, other| sum_where_both(&one, &other))
            .unwrap_or_default()
    }

    fn stem_scores(&self, stem: &str) -> Scores {
        let postings = self.postings_of(stem);
        let documents = self.documents.len() as f32;
        let mean_length = self.lengths.iter().sum::<u32>() as f32 / documents;
        let rarity = (1.0 + documents / postings.len() as f32).ln();
        let mut scores = Scores::new();
        for posting in postings {
            let count = posting.count as f32;
            let length = self.lengths[posting.document] as f32;
            let length_penalty = 0.5 + 0.5 * length / mean_length;
            let score = rarity * count / (count + SATURATION * length_penalty);
            scores.insert(posting.document, score);
        }
        scores
    }
}

fn sum_where_both(one: &Scores, other: &Scores) -> Scores {
    let mut sums = Scores::new();
    for (&document, score) in one {
        if let Some(other_score) = other.get(&document) {
            sums.insert(document, score + other_score);
        }
    }
    sums
}
