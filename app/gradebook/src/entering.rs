//! What it means to put a mark or «н» into a cell by hand, or to rub one out.

use live::{Participation, PupilId, WorkId};

use crate::{Column, Entry};

/// What is to be stored.
#[derive(Clone, Debug, PartialEq)]
pub struct Entered {
    pub work: WorkId,
    pub participation: Participation,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CannotEnter {
    NotSet,
    /// One who handed something in was not absent.
    HandedIn,
    /// The mark comes from points, so there is nothing to rub out.
    Computed,
    /// A better mark of another work in the column would go on counting.
    Outranked,
}

impl Column {
    /// Changes the work whose entry the cell shows. `None` rubs out what the teacher put there,
    /// which brings back the mark for the points.
    pub fn enter(&self, pupil: PupilId, entry: Option<Entry>) -> Result<Entered, CannotEnter> {
        let shown = self.cell(pupil).work;
        let set = || {
            self.works()
                .filter(|marked| marked.results.of(pupil).is_some())
        };
        let showing = set().find(|marked| marked.work.id == shown);
        let target = showing.or(set().next()).ok_or(CannotEnter::NotSet)?;
        let result = target.results.of(pupil).ok_or(CannotEnter::NotSet)?;
        let others = set().filter(|marked| marked.work.id != target.work.id);
        let best_other = others.filter_map(|other| other.entry(pupil)?.mark()).max();

        let mut participation = result.participation.clone();
        let is_computed = result.mark.is_some() && participation.mark.is_none();
        match entry {
            None if is_computed => return Err(CannotEnter::Computed),
            Some(Entry::Absent) if result.points.is_some() => return Err(CannotEnter::HandedIn),
            Some(entry) if entry.mark() < best_other => return Err(CannotEnter::Outranked),
            _ => {}
        }
        participation.mark = entry.and_then(Entry::mark);
        participation.is_absent = entry == Some(Entry::Absent);
        Ok(Entered {
            work: target.work.id,
            participation,
        })
    }
}
