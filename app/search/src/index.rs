//! Documents, arranged by the stems of their words.

use std::collections::{BTreeMap, HashMap};

use serde::{Deserialize, Serialize};

use crate::words;

/// A word in a title counts as this many in the text.
const TITLE_WEIGHT: u32 = 6;

/// What a search can find: a section of a page, or a term.
#[derive(Serialize, Deserialize)]
pub struct Document {
    pub address: String,
    /// Where it lies, such as the chapter's title.
    pub place: String,
    pub title: String,
    pub text: String,
}

/// All that an index is made from.
#[derive(Serialize, Deserialize)]
pub struct Corpus {
    pub documents: Vec<Document>,
    pub synonyms: Vec<Vec<String>>,
}

/// The stems of one word or of several in a row.
pub(crate) type Phrase = Vec<String>;

/// A document that has some stem.
pub(crate) struct Posting {
    pub(crate) document: usize,
    /// How often, with a word in the title counted several times.
    pub(crate) count: u32,
}

pub struct Index {
    pub(crate) documents: Vec<Document>,
    /// The number of words in each document.
    pub(crate) lengths: Vec<u32>,
    /// Each stem's documents in rising order.
    pub(crate) postings: BTreeMap<String, Vec<Posting>>,
    /// Each word as it occurs, with its stem.
    pub(crate) stems: HashMap<String, String>,
    /// Groups of phrases that mean the same.
    pub(crate) synonyms: Vec<Vec<Phrase>>,
}

impl Index {
    pub fn new(documents: Vec<Document>, synonyms: &[Vec<String>]) -> Self {
        let mut index = Self {
            documents: Vec::new(),
            lengths: vec![0; documents.len()],
            postings: BTreeMap::new(),
            stems: HashMap::new(),
            synonyms: Vec::new(),
        };
        for (number, document) in documents.iter().enumerate() {
            index.add_text(number, &document.title, TITLE_WEIGHT);
            index.add_text(number, &document.text, 1);
        }
        index.documents = documents;
        for group in synonyms {
            index.add_synonyms(group);
        }
        index
    }

    /// The documents that have this stem.
    pub(crate) fn postings_of(&self, stem: &str) -> &[Posting] {
        match self.postings.get(stem) {
            Some(postings) => postings,
            None => &[],
        }
    }

    pub(crate) fn stems_of(&self, folded: &[String]) -> Phrase {
        let stem_of = |word: &String| match self.stems.get(word) {
            Some(stem) => stem.clone(),
            None => words::stem(word),
        };
        folded.iter().map(stem_of).collect()
    }

    fn add_text(&mut self, document: usize, text: &str, weight: u32) {
        for word in words::folded(text) {
            let stem = self.add_word(word);
            let postings = self.postings.entry(stem).or_default();
            match postings.last_mut() {
                Some(last) if last.document == document => last.count += weight,
                _ => postings.push(Posting {
                    document,
                    count: weight,
                }),
            }
            self.lengths[document] += 1;
        }
    }

    fn add_synonyms(&mut self, texts: &[String]) {
        let mut group = Vec::new();
        for text in texts {
            let mut phrase = Phrase::new();
            for word in words::folded(text) {
                if !words::is_stop_word(&word) {
                    phrase.push(self.add_word(word));
                }
            }
            if !phrase.is_empty() {
                group.push(phrase);
            }
        }
        self.synonyms.push(group);
    }

    /// Remembers a word and returns its stem.
    fn add_word(&mut self, word: String) -> String {
        self.stems
            .entry(word)
            .or_insert_with_key(|word| words::stem(word))
            .clone()
    }
}
