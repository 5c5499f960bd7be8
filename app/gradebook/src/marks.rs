//! The marks of one class over a period: a column for each work, and a cell for each pupil.

use live::{Millis, Pupil, PupilId, PupilResult, Results, Work, WorkId};

use crate::Mean;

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
            if entry.and_then(Entry::mark) > cell.mark() {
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
            let is_made_up = |column: &&mut Column| Some(column.original.work.id) == made_up;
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

    pub fn mean(&self, pupil: PupilId) -> Mean {
        let mut mean = Mean::default();
        for column in &self.columns {
            if let Some(mark) = column.cell(pupil).mark() {
                mean.add(mark, column.weight());
            }
        }
        mean
    }

    /// Of all the marks of those who are still in the class.
    pub fn class_mean(&self) -> Mean {
        let mut mean = Mean::default();
        for pupil in self.pupils.iter().filter(|pupil| !pupil.is_removed) {
            for column in &self.columns {
                if let Some(mark) = column.cell(pupil.id).mark() {
                    mean.add(mark, column.weight());
                }
            }
        }
        mean
    }
}
