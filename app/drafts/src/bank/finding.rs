//! Searching the words of the bank's tasks.

use std::cmp::Reverse;

use exercises::Skill;
use search::{Document, Hit, Index, Results, TooLong};

use super::{
    Bank, in_turns, levels,
    plots::{Plot, Sample},
};
use crate::BankTask;

/// In letters.
const LONGEST_SMALL_WORD: usize = 3;

#[derive(Default)]
pub struct Found {
    /// The best ones first.
    pub tasks: Vec<BankTask>,
    /// More tasks match than a search gives.
    pub is_cut_short: bool,
    /// What was looked for, if it is not what was typed.
    pub corrected: Option<String>,
}

#[derive(Clone, Copy)]
struct Match {
    task: BankTask,
    /// False if only the name of its skill matches.
    has_the_words: bool,
}

impl Bank {
    pub fn find(&self, query: &str, only_level: Option<u8>) -> Result<Found, TooLong> {
        let indexes = self
            .indexes
            .get_or_init(|| levels(None).map(|level| self.index(level)).collect());
        let mut by_level: Vec<Results> = Vec::new();
        for index in indexes {
            by_level.push(index.search(query)?);
        }
        // A word that one level lacks is no typo if another has it.
        let with_hits = by_level.iter().filter(|results| results.total > 0);
        let corrected = with_hits.map(|results| results.corrected.clone()).min();
        let mut found = Found {
            corrected: corrected.flatten(),
            ..Found::default()
        };
        if found
            .corrected
            .as_ref()
            .is_some_and(|guess| is_far_fetched(query, guess))
        {
            return Ok(Found::default());
        }
        let mut lists: Vec<Vec<Match>> = Vec::new();
        for level in levels(only_level) {
            let results = &by_level[usize::from(level - 1)];
            if results.corrected == found.corrected {
                found.is_cut_short |= results.total > results.hits.len();
                let hits = results.hits.iter();
                lists.push(hits.filter_map(|hit| self.best_match(hit)).collect());
            }
        }
        let mut matches = in_turns(&lists);
        matches.sort_by_key(|each| !each.has_the_words);
        found.tasks = matches.iter().map(|each| each.task).collect();
        Ok(found)
    }

    fn index(&self, level: u8) -> Index {
        let plots = Skill::all().flat_map(|skill| self.plots(skill, level));
        Index::new(plots.map(document).collect(), &[])
    }

    /// A plot's tasks differ in some words, so the one to show is that which has those asked for.
    fn best_match(&self, hit: &Hit) -> Option<Match> {
        let first = BankTask::named(&hit.document.address)?;
        let mut plots = self.plots(first.skill, first.level);
        let plot = plots.find(|plot| plot.task() == first)?;
        let count_words = |sample: &Sample| {
            let marked = hit.excerpt.iter().filter(|piece| piece.marked);
            marked
                .filter(|piece| sample.words.contains(piece.text))
                .count()
        };
        let samples = plot.samples.iter();
        let best = samples.min_by_key(|sample| Reverse(count_words(sample)))?;
        Some(Match {
            task: best.task,
            has_the_words: count_words(best) > 0,
        })
    }
}

/// A small word is one typo from the stems of many longer ones: «такси» is not «так».
fn is_far_fetched(typed: &str, guess: &str) -> bool {
    let letters = guess.chars().count();
    letters <= LONGEST_SMALL_WORD && typed.chars().count() > letters + 1
}

/// The skill's name is no title here: «Монеты и кости» must not put dice first for «монета».
fn document(plot: &Plot) -> Document {
    let task = plot.task();
    let samples = plot.samples.iter();
    let mut texts: Vec<String> = samples.map(|sample| sample.words.clone()).collect();
    texts.push(task.skill.title());
    Document {
        address: task.name(),
        place: String::new(),
        title: String::new(),
        text: texts.join(". "),
    }
}
