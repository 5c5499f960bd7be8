//! The counts of a dice experiment, in which each pair of pupils throws the same number of times.

use serde::{Deserialize, Serialize};

/// The throws of each simulated pair.
pub(super) const SIMULATED_THROWS: u32 = 100;

/// The browser stores it as a pair.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(from = "(String, Vec<u32>)", into = "(String, Vec<u32>)")]
pub(super) struct ClassCounts {
    name: String,
    /// Each pair's hits.
    entries: Vec<u32>,
}

impl From<(String, Vec<u32>)> for ClassCounts {
    fn from((name, entries): (String, Vec<u32>)) -> Self {
        Self { name, entries }
    }
}

impl From<ClassCounts> for (String, Vec<u32>) {
    fn from(class: ClassCounts) -> Self {
        (class.name, class.entries)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Total {
    pub(super) throws: u32,
    pub(super) hits: u32,
}

pub(super) enum Event {
    /// What [`Tally::classes`] gave on an earlier visit.
    Restored(Vec<ClassCounts>),
    ClassNamed(String),
    Entered(String),
    /// An entry was typed over; a blank removes it.
    Corrected {
        index: usize,
        typed: String,
    },
    /// The hits of simulated pairs.
    Simulated(Vec<u32>),
}

#[derive(Default)]
pub(super) struct Tally {
    /// How many times each pair throws.
    throws: u32,
    shown: ClassCounts,
    others: Vec<ClassCounts>,
    simulated: Vec<u32>,
    is_refused: bool,
}

impl Tally {
    pub(super) fn new(throws: u32) -> Self {
        Self {
            throws,
            ..Self::default()
        }
    }

    pub(super) fn update(&mut self, event: Event) {
        match event {
            Event::Restored(mut classes) => {
                if let Some(shown) = classes.pop() {
                    self.shown = shown;
                    self.others = classes;
                }
            }
            Event::ClassNamed(typed) => self.show_class(typed.trim().to_uppercase()),
            Event::Entered(typed) => {
                if let Some(hits) = self.read_hits(&typed) {
                    self.shown.entries.push(hits);
                }
            }
            Event::Corrected { index, typed } => {
                if typed.trim().is_empty() {
                    self.shown.entries.remove(index);
                } else if let Some(hits) = self.read_hits(&typed) {
                    self.shown.entries[index] = hits;
                }
            }
            Event::Simulated(hits) => self.simulated.extend(hits),
        }
    }

    fn read_hits(&mut self, typed: &str) -> Option<u32> {
        let hits = typed
            .trim()
            .parse::<u32>()
            .ok()
            .filter(|&hits| hits <= self.throws);
        self.is_refused = hits.is_none();
        hits
    }

    fn show_class(&mut self, name: String) {
        self.simulated.clear();
        self.others.push(std::mem::take(&mut self.shown));
        let named = self.others.iter().position(|class| class.name == name);
        // Counts entered before the class was named become its own.
        let unnamed = self.others.iter().position(|class| class.name.is_empty());
        if let Some(index) = named.or(unnamed) {
            self.shown = self.others.remove(index);
        }
        self.shown.name = name;
    }

    /// Every class, with the one on show last.
    pub(super) fn classes(&self) -> Vec<&ClassCounts> {
        self.others.iter().chain([&self.shown]).collect()
    }

    pub(super) fn class_name(&self) -> &str {
        &self.shown.name
    }

    pub(super) fn entries(&self) -> &[u32] {
        &self.shown.entries
    }

    /// Whether the last count that was typed could not be one.
    pub(super) fn is_refused(&self) -> bool {
        self.is_refused
    }

    /// The total after each entry: of all classes if `is_pooled`, and then of the simulated pairs.
    pub(super) fn running_totals(&self, is_pooled: bool) -> Vec<Total> {
        let classes = if is_pooled {
            self.classes()
        } else {
            vec![&self.shown]
        };
        let mut total = Total::default();
        let mut totals = Vec::new();
        let mut add = |throws: u32, hits: u32| {
            total.throws += throws;
            total.hits += hits;
            totals.push(total);
        };
        for class in classes {
            for &hits in &class.entries {
                add(self.throws, hits);
            }
        }
        for &hits in &self.simulated {
            add(SIMULATED_THROWS, hits);
        }
        totals
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const STORED: &str = r#"[["7А",[3]],["7Б",[1,2]]]"#;

    fn restored() -> Tally {
        let mut tally = Tally::new(10);
        tally.update(Event::Restored(serde_json::from_str(STORED).unwrap()));
        tally
    }

    #[test]
    fn stored_counts_are_written_back_as_they_were() {
        assert_eq!(
            serde_json::to_string(&restored().classes()).unwrap(),
            STORED
        );
    }

    #[test]
    fn more_hits_than_throws_are_refused() {
        let mut tally = restored();
        tally.update(Event::Entered("11".into()));
        assert!(tally.is_refused());
        assert_eq!(tally.entries(), [1, 2]);
    }

    #[test]
    fn a_blank_removes_an_entry() {
        let mut tally = restored();
        tally.update(Event::Corrected {
            index: 0,
            typed: " ".into(),
        });
        assert_eq!(tally.entries(), [2]);
    }

    #[test]
    fn counts_entered_before_a_class_is_named_become_its_own() {
        let mut tally = Tally::new(10);
        tally.update(Event::Entered("4".into()));
        tally.update(Event::ClassNamed(" 7в".into()));
        assert_eq!(tally.class_name(), "7В");
        assert_eq!(tally.entries(), [4]);
    }

    #[test]
    fn each_class_has_its_own_counts_until_they_are_pooled() {
        let mut tally = restored();
        tally.update(Event::ClassNamed("7а".into()));
        assert_eq!(
            tally.running_totals(false),
            [Total {
                throws: 10,
                hits: 3
            }]
        );
        assert_eq!(
            tally.running_totals(true)[2],
            Total {
                throws: 30,
                hits: 6
            }
        );
    }
}
