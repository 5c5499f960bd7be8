//! The marks for terms and for the year, which only the teacher gives.

use live::{Millis, PupilId};

use crate::{Mean, Term};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TermGrade {
    Mark(u8),
    /// «н/а»: there was too little to judge by.
    Unrated,
}

/// One decision of the teacher's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TermMark {
    pub pupil: PupilId,
    pub term: Term,
    /// `None` takes the mark back.
    pub grade: Option<TermGrade>,
    /// The mean that the teacher saw, in hundredths.
    pub mean: Option<u32>,
    pub at: Millis,
}

/// All the decisions of one class and year, the oldest first.
#[derive(Clone, Debug, Default)]
pub struct TermMarks(pub Vec<TermMark>);

impl TermMarks {
    pub fn history(&self, pupil: PupilId, term: Term) -> impl Iterator<Item = &TermMark> {
        let marks = self.0.iter();
        marks.filter(move |mark| mark.pupil == pupil && mark.term == term)
    }

    pub fn current(&self, pupil: PupilId, term: Term) -> Option<TermGrade> {
        self.history(pupil, term).last()?.grade
    }

    /// Whether there is a mark, and it was given at another mean than this.
    pub fn is_outdated(&self, pupil: PupilId, term: Term, mean: Mean) -> bool {
        let last = self.history(pupil, term).last();
        last.is_some_and(|mark| mark.grade.is_some() && mark.mean != mean.hundredths())
    }
}
