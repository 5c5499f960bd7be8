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

pub struct Index {
    pub(crate) documents: Vec<Document>,
    pub(crate) lengths: Vec<u32>,
    /// Each stem's documents in rising order, with its weighted count there.
    pub(crate) postings: BTreeMap<String, Vec<(usize, u32)>>,
    /// Each word as it occurs, with its stem.
    pub(crate) stems: HashMap<String, String>,
    /// Groups of phrases that mean the same, each phrase as stems.
    pub(crate) synonyms: Vec<Vec<Vec<String>>>,
}

impl Index {
    pub fn new(documents: Vec<Document>, synonyms: &[Vec<String>]) -> Self {
        let mut postings: BTreeMap<String, Vec<(usize, u32)>> = BTreeMap::new();
        let mut stems: HashMap<String, String> = HashMap::new();
        let mut lengths = vec![0; documents.len()];
        for (number, document) in documents.iter().enumerate() {
            for (text, weight) in [(&document.title, TITLE_WEIGHT), (&document.text, 1)] {
                for (word, _) in words::split(text) {
                    let stem = stems
                        .entry(word)
                        .or_insert_with_key(|word| words::stem(word));
                    let list = postings.entry(stem.clone()).or_default();
                    match list.last_mut() {
                        Some((last, count)) if *last == number => *count += weight,
                        _ => list.push((number, weight)),
                    }
                    lengths[number] += 1;
                }
            }
        }
        let mut phrase = |text: &String| -> Vec<String> {
            let kept = words::split(text).filter(|(word, _)| !words::is_stop_word(word));
            kept.map(|(word, _)| {
                stems
                    .entry(word)
                    .or_insert_with_key(|word| words::stem(word))
                    .clone()
            })
            .collect()
        };
        let synonyms = synonyms
            .iter()
            .map(|group| {
                group
                    .iter()
                    .map(&mut phrase)
                    .filter(|stems| !stems.is_empty())
                    .collect()
            })
            .collect();
        Self {
            documents,
            lengths,
            postings,
            stems,
            synonyms,
        }
    }
}
