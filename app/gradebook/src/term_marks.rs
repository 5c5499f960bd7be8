//! The marks for terms and for the year, which only the teacher gives.

use live::{Millis, PupilId};

use crate::{Division, Mean, Term};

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

    /// Whether this decision says anything that the last one did not.
    pub fn is_changed_by(&self, new: &TermMark) -> bool {
        match self.history(new.pupil, new.term).last() {
            Some(last) if last.grade.is_some() => last.grade != new.grade || last.mean != new.mean,
            _ => new.grade.is_some(),
        }
    }

    /// The mean of a pupil's term marks, in which a half-year counts as two quarters.
    /// A half-year with no marks in the class's present division takes those of the other.
    pub fn year_mean(&self, pupil: PupilId, division: Division) -> Mean {
        let of_half_year = |number: u8| {
            let quarters = [Term::Quarter(2 * number - 1), Term::Quarter(2 * number)];
            let by_quarters = self.mean_of(pupil, &quarters, 1);
            let by_half = self.mean_of(pupil, &[Term::Half(number)], 2);
            match division {
                Division::Quarters if by_quarters.marks > 0 => by_quarters,
                _ if by_half.marks > 0 => by_half,
                _ => by_quarters,
            }
        };
        (1..=2).map(of_half_year).sum()
    }

    fn mean_of(&self, pupil: PupilId, terms: &[Term], weight: u8) -> Mean {
        let mut mean = Mean::default();
        for &term in terms {
            if let Some(TermGrade::Mark(mark)) = self.current(pupil, term) {
                mean.add(mark, weight);
            }
        }
        mean
    }

    /// Whether there is a mark, and it was given at another mean than this.
    pub fn is_outdated(&self, pupil: PupilId, term: Term, mean: Mean) -> bool {
        let last = self.history(pupil, term).last();
        last.is_some_and(|mark| mark.grade.is_some() && mark.mean != mean.hundredths())
    }
}
