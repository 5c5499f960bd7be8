use std::collections::{BTreeMap, BTreeSet};

use crate::{Document, Index, Piece, excerpt, words};

pub const LONGEST_QUERY: usize = 200;
const MOST_HITS: usize = 30;
const SHORTEST_CORRECTED: usize = 4;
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

/// One thing asked for: any of these phrases of stems will do, each with its weight.
type Concept = Vec<(Vec<String>, f32)>;

impl Index {
    pub fn search(&self, query: &str) -> Result<Results<'_>, TooLong> {
        if query.chars().nth(LONGEST_QUERY).is_some() {
            return Err(TooLong);
        }
        let typed: Vec<String> = words::split(query).map(|(word, _)| word).collect();
        let meant: Vec<String> = query
            .split_whitespace()
            .flat_map(|chunk| self.understand(chunk))
            .collect();
        let telling: Vec<&String> = meant
            .iter()
            .filter(|word| !words::is_stop_word(word))
            .collect();
        let kept = if telling.is_empty() {
            meant.iter().collect()
        } else {
            telling
        };
        let concepts = self.concepts(
            &kept
                .into_iter()
                .map(|word| words::stem(word))
                .collect::<Vec<_>>(),
        );

        let ranked = self.rank(&concepts);
        let stems: BTreeSet<&String> = concepts
            .iter()
            .flatten()
            .flat_map(|(phrase, _)| phrase)
            .collect();
        let is_match = |word: &str| {
            self.stems
                .get(word)
                .is_some_and(|stem| stems.contains(stem))
        };
        let hit = |&number: &usize| {
            let document = &self.documents[number];
            Hit {
                document,
                title: excerpt::mark(&document.title, is_match),
                excerpt: excerpt::around_matches(&document.text, is_match),
            }
        };
        let corrected = (meant != typed && !ranked.is_empty()).then(|| meant.join(" "));
        Ok(Results {
            hits: ranked.iter().take(MOST_HITS).map(hit).collect(),
            total: ranked.len(),
            corrected,
        })
    }

    /// The words of the book that a run of keys most likely stands for.
    fn understand(&self, chunk: &str) -> Vec<String> {
        let readings = [chunk.to_string(), words::in_other_layout(chunk)];
        let mut readings = readings.map(|text| {
            words::split(&text)
                .map(|(word, _)| word)
                .collect::<Vec<_>>()
        });
        let typed = readings[0].clone();
        // In the wrong layout б, ю and ж are punctuation, and the pieces between may be words by chance.
        if readings[1].len() < readings[0].len() {
            readings.swap(0, 1);
        }
        let known = readings
            .iter()
            .find(|words| !words.is_empty() && words.iter().all(|word| self.knows(word)));
        let mended = || {
            readings.iter().find_map(|words| {
                words
                    .iter()
                    .map(|word| self.mend(word))
                    .collect::<Option<Vec<_>>>()
            })
        };
        if typed.is_empty() {
            typed
        } else {
            known.cloned().or_else(mended).unwrap_or(typed)
        }
    }

    fn knows(&self, word: &str) -> bool {
        self.stems.contains_key(word) || self.postings.contains_key(&words::stem(word))
    }

    /// The commonest word one slip away; failing that, one slip away in its stem, or one that this begins.
    fn mend(&self, word: &str) -> Option<String> {
        let (length, stem) = (word.chars().count(), words::stem(word));
        if self.knows(word) {
            return Some(word.into());
        } else if length < SHORTEST_CORRECTED
            || word.contains(|letter: char| letter.is_ascii_digit())
        {
            return None;
        }
        let is_near = |one: &str, other: &str| {
            one.len().abs_diff(other.len()) <= 2 && strsim::osa_distance(one, other) <= 1
        };
        let distance = |(known, known_stem): (&String, &String)| {
            let ways = [
                is_near(word, known),
                stem.chars().count() >= SHORTEST_CORRECTED && is_near(&stem, known_stem),
                known.starts_with(word),
            ];
            ways.iter().position(|&fits| fits)
        };
        let rarity = |stem: &String| usize::MAX - self.postings.get(stem).map_or(0, Vec::len);
        let candidates = self
            .stems
            .iter()
            .filter_map(|entry| Some((distance(entry)?, rarity(entry.1), entry.0.len(), entry.0)));
        candidates.min().map(|(.., known)| known.clone())
    }

    fn concepts(&self, mut stems: &[String]) -> Vec<Concept> {
        let mut concepts = Vec::new();
        while !stems.is_empty() {
            let opening = self
                .synonyms
                .iter()
                .flatten()
                .filter(|phrase| stems.starts_with(phrase));
            let (phrase, rest) = stems.split_at(opening.map(Vec::len).max().unwrap_or(1));
            let groups = self
                .synonyms
                .iter()
                .filter(|group| group.iter().any(|other| other == phrase));
            let others = groups
                .filter_map(|group| group.first())
                .filter(|name| *name != phrase)
                .map(|name| (name.clone(), SYNONYM_WEIGHT));
            concepts.push([(phrase.to_vec(), 1.0)].into_iter().chain(others).collect());
            stems = rest;
        }
        concepts
    }

    /// The documents that hold the most of the concepts, by BM25.
    fn rank(&self, concepts: &[Concept]) -> Vec<usize> {
        let mut totals: BTreeMap<usize, (usize, f32)> = BTreeMap::new();
        for concept in concepts {
            let mut scores: BTreeMap<usize, f32> = BTreeMap::new();
            for (phrase, weight) in concept {
                self.scores(phrase).into_iter().for_each(|(number, score)| {
                    *scores.entry(number).or_default() += weight * score
                });
            }
            for (number, score) in scores {
                let total = totals.entry(number).or_default();
                *total = (total.0 + 1, total.1 + score);
            }
        }
        let most = totals.values().map(|&(found, _)| found).max().unwrap_or(0);
        let mut ranked: Vec<_> = totals
            .into_iter()
            .filter(|(_, (found, _))| *found == most && 2 * most >= concepts.len())
            .collect();
        ranked.sort_by(|one, other| other.1.1.total_cmp(&one.1.1));
        ranked.into_iter().map(|(number, _)| number).collect()
    }

    /// The documents with every stem of a phrase.
    fn scores(&self, phrase: &[String]) -> BTreeMap<usize, f32> {
        let total = self.documents.len() as f32;
        let mean_length = self.lengths.iter().sum::<u32>() as f32 / total;
        let of_stem = |stem: &String| -> BTreeMap<usize, f32> {
            let list = self.postings.get(stem).map_or(&[][..], Vec::as_slice);
            let rarity = (1.0 + total / list.len() as f32).ln();
            let score = |count: f32, length: f32| {
                rarity * count / (count + 1.2 * (0.5 + 0.5 * length / mean_length))
            };
            list.iter()
                .map(|&(number, count)| (number, score(count as f32, self.lengths[number] as f32)))
                .collect()
        };
        let both = |one: BTreeMap<usize, f32>, other: BTreeMap<usize, f32>| {
            one.into_iter()
                .filter_map(|(number, score)| Some((number, score + other.get(&number)?)))
                .collect()
        };
        phrase.iter().map(of_stem).reduce(both).unwrap_or_default()
    }
}
