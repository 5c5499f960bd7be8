//! The marks of one class over a period: a column for each work, and a cell for each pupil.

use std::{cmp::Reverse, collections::BTreeMap};

use live::{Millis, Pupil, PupilId, PupilResult, Results, Work, WorkId};

use crate::{Mean, Period, Topic};

/// What stands in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    Mark(u8),
    Absent,
}

impl Entry {
    pub fn of(result: &PupilResult) -> Option<Self> {
        match result.mark {
            Some(mark) => Some(Self::Mark(mark)),
            None => result.participation.is_absent.then_some(Self::Absent),
        }
    }

    pub fn mark(self) -> Option<u8> {
        match self {
            Self::Mark(mark) => Some(mark),
            Self::Absent => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MarkChange {
    pub work: WorkId,
    pub pupil: PupilId,
    pub was: Option<Entry>,
    pub became: Option<Entry>,
    pub at: Millis,
}

#[derive(Clone, Debug)]
pub struct MarkedWork {
    pub work: Work,
    pub results: Results,
}

impl MarkedWork {
    pub fn entry(&self, pupil: PupilId) -> Option<Entry> {
        Entry::of(self.results.of(pupil)?)
    }
}

/// A work, with the catch-ups and retakes of it.
#[derive(Clone, Debug)]
pub struct Column {
    pub original: MarkedWork,
    pub make_ups: Vec<MarkedWork>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cell {
    /// What counts.
    pub entry: Option<Entry>,
    /// The work that gave it.
    pub work: WorkId,
    /// What a catch-up or a retake has replaced.
    pub replaced: Option<Entry>,
}

impl Column {
    /// The best mark counts, so a retake does no harm.
    pub fn cell(&self, pupil: PupilId) -> Cell {
        let first = self.original.entry(pupil);
        let mut cell = Cell {
            entry: first,
            work: self.original.work.id,
            replaced: None,
        };
        for make_up in &self.make_ups {
            let entry = make_up.entry(pupil);
            let fills_the_cell = cell.entry.is_none() && entry.is_some();
            if fills_the_cell || entry.and_then(Entry::mark) > cell.mark() {
                cell = Cell {
                    entry,
                    work: make_up.work.id,
                    replaced: first,
                };
            }
        }
        cell
    }

    pub fn weight(&self) -> u8 {
        self.original.work.state.assignment.weight
    }

    pub fn works(&self) -> impl Iterator<Item = &MarkedWork> {
        std::iter::once(&self.original).chain(&self.make_ups)
    }

    pub fn holds(&self, work: WorkId) -> bool {
        self.works().any(|marked| marked.work.id == work)
    }

    /// One for each of its works that was set to this pupil.
    pub fn results(&self, pupil: PupilId) -> impl Iterator<Item = &PupilResult> {
        self.works()
            .filter_map(move |marked| marked.results.of(pupil))
    }

    /// Whether the pupil's mark is the scale's, in a work that the teacher has not looked over.
    pub fn awaits_approval(&self, pupil: PupilId) -> bool {
        let cell = self.cell(pupil);
        let mut unapproved = self.works().filter(|marked| {
            marked.work.id == cell.work && marked.work.state.assignment.awaits_approval
        });
        let result = unapproved.find_map(|marked| marked.results.of(pupil));
        result.is_some_and(|result| result.mark.is_some() && result.participation.mark.is_none())
    }

    /// Whether a written answer keeps the pupil from having a mark.
    pub fn awaits_marking(&self, pupil: PupilId) -> bool {
        self.results(pupil)
            .any(|result| result.mark.is_none() && result.awaits_marking())
    }

    pub fn date(&self) -> Millis {
        self.original.work.created
    }

    /// Whether it holds one pupil's results from a former class.
    pub fn is_brought(&self) -> bool {
        self.original.work.state.assignment.brought_from.is_some()
    }

    pub fn can_be_made_up(&self) -> bool {
        !self.is_brought() && !self.original.work.state.tasks.is_empty()
    }

    /// A lesson that gave no marks, such as one of games and polls.
    pub fn is_idle_lesson(&self) -> bool {
        let mut results = self.works().flat_map(|marked| &marked.results.pupils);
        self.original.work.state.is_lesson()
            && results.all(|result| Entry::of(result).is_none() && !result.awaits_marking())
    }

    /// The one that the teacher chose, or else the one that most of its points are for.
    pub fn topic(&self) -> Option<Topic> {
        let state = &self.original.work.state;
        if let Some(section) = state.assignment.section {
            return Some(Topic::Course(section));
        }
        let mut points: BTreeMap<Topic, u32> = BTreeMap::new();
        for &spec in &state.tasks {
            if let Some(topic) = Topic::of_task(spec) {
                *points.entry(topic).or_default() += u32::from(spec.points);
            }
        }
        let topics = points.keys().copied();
        topics.min_by_key(|topic| Reverse(points[topic]))
    }
}

impl Cell {
    pub fn mark(self) -> Option<u8> {
        self.entry?.mark()
    }
}

#[derive(Clone, Debug)]
pub struct Gradebook {
    /// In the order of the list, removed ones included.
    pub pupils: Vec<Pupil>,
    pub columns: Vec<Column>,
}

impl Gradebook {
    /// A make-up has the date of its work, and comes after it.
    /// One whose work was erased has a column of its own.
    pub fn new(pupils: Vec<Pupil>, works: Vec<MarkedWork>) -> Self {
        let mut columns: Vec<Column> = Vec::new();
        for marked in works {
            let made_up = marked.work.state.assignment.makes_up_for;
            let is_made_up = |column: &&mut Column| made_up.is_some_and(|work| column.holds(work));
            match columns.iter_mut().rev().find(is_made_up) {
                Some(column) => column.make_ups.push(marked),
                None => columns.push(Column {
                    original: marked,
                    make_ups: Vec::new(),
                }),
            }
        }
        Self { pupils, columns }
    }

    /// Those who are still in the class.
    pub fn present_pupils(&self) -> impl Iterator<Item = &Pupil> {
        self.pupils.iter().filter(|pupil| !pupil.is_removed)
    }

    pub fn mean(&self, pupil: PupilId) -> Mean {
        weighted_mean(&self.columns, pupil)
    }

    pub fn mean_in(&self, period: Period, pupil: PupilId) -> Mean {
        let columns = self.columns.iter();
        weighted_mean(
            columns.filter(|column| period.contains(column.date())),
            pupil,
        )
    }

    /// Of all the marks of those who are still in the class.
    pub fn class_mean(&self) -> Mean {
        let pupils = self.present_pupils();
        pupils.map(|pupil| self.mean(pupil.id)).sum()
    }

    /// The same for one column, whatever its weight.
    pub fn column_mean(&self, column: &Column) -> Mean {
        let mut mean = Mean::default();
        for pupil in self.present_pupils() {
            if let Some(mark) = column.cell(pupil.id).mark() {
                mean.add(mark, 1);
            }
        }
        mean
    }
}

pub(crate) fn weighted_mean<'a>(
    columns: impl IntoIterator<Item = &'a Column>,
    pupil: PupilId,
) -> Mean {
    let mut mean = Mean::default();
    for column in columns {
        if let Some(mark) = column.cell(pupil).mark() {
            mean.add(mark, column.weight());
        }
    }
    mean
}
