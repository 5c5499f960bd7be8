//! From what was typed to what is shown.

use std::collections::BTreeSet;

use crate::{
    Document, Index, Piece, excerpt,
    ranking::{Concept, Wording},
    words,
};

pub const LONGEST_QUERY: usize = 200;
const MOST_HITS: usize = 30;
const SYNONYM_WEIGHT: f32 = 0.6;

#[derive(Debug, PartialEq)]
pub struct TooLong;

#[derive(Default)]
pub struct Results<'a> {
    /// The best ones first.
    pub hits: Vec<Hit<'a>>,
    /// How many documents match, shown or not.
    pub total: usize,
    /// What was looked for, if it is not what was typed.
    pub corrected: Option<String>,
}

pub struct Hit<'a> {
    pub document: &'a Document,
    pub title: Vec<Piece<'a>>,
    pub excerpt: Vec<Piece<'a>>,
}

impl Index {
    pub fn search(&self, query: &str) -> Result<Results<'_>, TooLong> {
        if query.chars().count() > LONGEST_QUERY {
            return Err(TooLong);
        }
        let meant: Vec<String> = query
            .split_whitespace()
            .flat_map(|typed| self.correct(typed))
            .collect();
        let concepts = self.concepts(&stems_to_find(&meant));
        let ranked = self.rank(&concepts);

        let marked_stems: BTreeSet<&String> = concepts
            .iter()
            .flat_map(|concept| &concept.wordings)
            .flat_map(|wording| &wording.phrase)
            .collect();
        let hits = ranked
            .iter()
            .take(MOST_HITS)
            .map(|&number| self.hit(number, &marked_stems))
            .collect();
        let corrected = if ranked.is_empty() || meant == words::folded(query) {
            None
        } else {
            Some(meant.join(" "))
        };
        Ok(Results {
            hits,
            total: ranked.len(),
            corrected,
        })
    }

    fn hit(&self, number: usize, marked_stems: &BTreeSet<&String>) -> Hit<'_> {
        let is_match = |word: &str| {
            self.stems
                .get(word)
                .is_some_and(|stem| marked_stems.contains(stem))
        };
        let document = &self.documents[number];
        Hit {
            document,
            title: excerpt::mark(&document.title, is_match),
            excerpt: excerpt::around_matches(&document.text, is_match),
        }
    }

    /// Each stem is a concept, unless it begins a longer phrase that has synonyms.
    fn concepts(&self, stems: &[String]) -> Vec<Concept> {
        let mut concepts = Vec::new();
        let mut rest = stems;
        while !rest.is_empty() {
            let known_phrases = self.synonyms.iter().flatten();
            let length = known_phrases
                .filter(|phrase| rest.starts_with(phrase))
                .map(Vec::len)
                .max()
                .unwrap_or(1);
            concepts.push(self.concept(&rest[..length]));
            rest = &rest[length..];
        }
        concepts
    }

    /// The phrase itself, and the first phrase of each group of synonyms that it is in.
    fn concept(&self, phrase: &[String]) -> Concept {
        let mut wordings = vec![Wording {
            phrase: phrase.to_vec(),
            weight: 1.0,
        }];
        for group in &self.synonyms {
            if let Some(first) = group.first()
                && first != phrase
                && group.iter().any(|other| other == phrase)
            {
                wordings.push(Wording {
                    phrase: first.clone(),
                    weight: SYNONYM_WEIGHT,
                });
            }
        }
        Concept { wordings }
    }
}

/// Stop words are left out, unless there are no others.
fn stems_to_find(query: &[String]) -> Vec<String> {
    let has_only_stop_words = query.iter().all(|word| words::is_stop_word(word));
    query
        .iter()
        .filter(|word| has_only_stop_words || !words::is_stop_word(word))
        .map(|word| words::stem(word))
        .collect()
}
