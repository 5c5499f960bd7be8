//! From what was typed to what is shown.

use std::{cmp::Reverse, collections::BTreeSet};

use crate::{
    Document, Index, Piece,
    closeness::Closeness,
    excerpt, link,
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
    /// The document's address, with the words to show there.
    pub link: String,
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
        let asked = words::significant(meant.clone());
        let concepts = self.concepts(&self.stems_of(&asked));
        let mut ranked: Vec<(&Document, Closeness)> = Vec::new();
        for number in self.rank(&concepts) {
            let document = &self.documents[number];
            ranked.push((document, self.closeness(document, &asked, &concepts)));
        }
        // Those that are as close keep their order.
        ranked.sort_by_key(|&(_, closeness)| Reverse(closeness));

        let marked_stems: BTreeSet<&String> = concepts
            .iter()
            .flat_map(|concept| &concept.wordings)
            .flat_map(|wording| &wording.phrase)
            .collect();
        let hits = ranked
            .iter()
            .take(MOST_HITS)
            .map(|&(document, closeness)| self.hit(document, closeness, &marked_stems))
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

    fn hit<'a>(
        &self,
        document: &'a Document,
        closeness: Closeness,
        marked_stems: &BTreeSet<&String>,
    ) -> Hit<'a> {
        let is_match = |word: &str| {
            self.stems
                .get(word)
                .is_some_and(|stem| marked_stems.contains(stem))
        };
        let title = excerpt::mark(&document.title, is_match);
        let excerpt = excerpt::around_matches(&document.text, is_match);
        // A title that says it all is where the reader should land.
        let mut shown: Vec<&Piece> = title.iter().collect();
        if closeness < Closeness::InTitle {
            shown.extend(&excerpt);
        }
        let link = link::with_found_words(&document.address, &shown);
        Hit {
            document,
            link,
            title,
            excerpt,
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
