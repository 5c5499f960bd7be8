//! One class in one term, or in a whole year: all that its journal tells.

use live::{Class, Pupil, PupilId};

use crate::{
    Calendar, Column, Entry, Gradebook, Mean, Span, Term, TermGrade, TermMarks, TopicMap,
    marks::weighted_mean,
};

/// What a pupil with a poor mark may hope for in a retake.
const HOPED_MARK: u8 = 4;

#[derive(Clone, Debug)]
pub struct Journal {
    pub class: Class,
    pub calendar: Calendar,
    pub span: Span,
    pub gradebook: Gradebook,
    pub topics: TopicMap,
    /// Of the whole year.
    pub term_marks: TermMarks,
}

/// Where a pupil stands in a term.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TermStanding {
    /// For the year, it is the mean of the term marks.
    pub mean: Mean,
    pub confirmed: Option<TermGrade>,
    /// The mean has moved since the mark was confirmed.
    pub is_outdated: bool,
    /// Too few marks stand behind the mean. For the year, some term has no mark.
    pub is_scant: bool,
}

/// What one rewritten work would do for a pupil.
#[derive(Clone, Copy, Debug)]
pub struct Retake<'a> {
    pub column: &'a Column,
    pub mark: u8,
    pub mean: Mean,
}

impl Journal {
    pub fn is_year(&self) -> bool {
        self.span.term == Term::Year
    }

    /// Those who have left come last, so that the other rows line up with the school's own
    /// journal, and only if they have something here.
    pub fn pupils(&self) -> Vec<&Pupil> {
        let all = self.gradebook.pupils.iter();
        let removed = all.filter(|pupil| pupil.is_removed && self.has_entries(pupil.id));
        self.gradebook.present_pupils().chain(removed).collect()
    }

    fn has_entries(&self, pupil: PupilId) -> bool {
        let has_term_mark = self.term_marks.current(pupil, self.span.term).is_some();
        has_term_mark || self.entries(pupil).next().is_some()
    }

    /// The class's own, without the lessons that gave no marks.
    pub fn columns(&self) -> impl Iterator<Item = &Column> {
        let columns = self.gradebook.columns.iter();
        columns.filter(|column| !column.is_brought() && !column.is_idle_lesson())
    }

    /// The columns in which this pupil has something, brought ones included.
    pub fn entries(&self, pupil: PupilId) -> impl Iterator<Item = &Column> {
        let columns = self.gradebook.columns.iter();
        columns.filter(move |column| column.cell(pupil).entry.is_some())
    }

    /// The columns with an «н» that has not been made up for.
    pub fn absences(&self, pupil: PupilId) -> impl Iterator<Item = &Column> {
        let entries = self.entries(pupil);
        entries.filter(move |column| column.cell(pupil).entry == Some(Entry::Absent))
    }

    pub fn is_empty(&self) -> bool {
        let mut columns = self.gradebook.columns.iter();
        columns.all(Column::is_idle_lesson) && self.topics.topics.is_empty()
    }

    /// Those of the class's division, and any of the other one that hold marks.
    pub fn terms(&self) -> Vec<Term> {
        let own = self.calendar.terms();
        let has_marks = |term: Term| {
            let mut pupils = self.gradebook.pupils.iter();
            pupils.any(|pupil| self.term_marks.current(pupil.id, term).is_some())
        };
        let mut terms = Term::ALL.to_vec();
        terms.retain(|&term| term != Term::Year);
        terms.retain(|&term| own.contains(&term) || term == self.span.term || has_marks(term));
        terms
    }

    /// Another term of the same year.
    pub fn span_of(&self, term: Term) -> Span {
        self.calendar.span(self.span.year, term, self.class.zone)
    }

    pub fn standing(&self, pupil: PupilId) -> TermStanding {
        self.standing_in(self.span.term, pupil)
    }

    /// The term must lie within the journal's span.
    pub fn standing_in(&self, term: Term, pupil: PupilId) -> TermStanding {
        let mean = match term {
            Term::Year => self.term_marks.year_mean(pupil, self.calendar.division),
            _ => self.gradebook.mean_in(self.span_of(term).period, pupil),
        };
        let has_enough = match term {
            Term::Year => mean.marks as usize >= self.calendar.terms().len(),
            _ => mean.has_enough_marks(),
        };
        TermStanding {
            mean,
            confirmed: self.term_marks.current(pupil, term),
            is_outdated: self.term_marks.is_outdated(pupil, term, mean),
            is_scant: !has_enough,
        }
    }

    /// The retake that would raise the mean most; of equal ones, the latest.
    pub fn best_retake(&self, pupil: PupilId) -> Option<Retake<'_>> {
        let gain = |column: &Column| {
            let mark = column.cell(pupil).mark().unwrap_or(HOPED_MARK);
            u32::from(HOPED_MARK.saturating_sub(mark)) * u32::from(column.weight())
        };
        let repeatable = self.columns().filter(|column| column.can_be_made_up());
        let poor = repeatable.filter(|column| gain(column) > 0);
        let column = poor.max_by_key(|column| gain(column))?;
        let others = self.gradebook.columns.iter();
        let others = others.filter(|other| !other.holds(column.original.work.id));
        let mut mean = weighted_mean(others, pupil);
        mean.add(HOPED_MARK, column.weight());
        Some(Retake {
            column,
            mark: HOPED_MARK,
            mean,
        })
    }
}
