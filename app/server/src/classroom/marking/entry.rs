//! Saving the cells that a teacher has changed.

use gradebook::{BadFilling, Filling, Slot};
use live::{Millis, PupilId};
use pages::cabinet::points::{CellName, PointsForm, RefusedCell, Sheet, read_cell};
use store::Db;

use crate::{classroom::marks::keeping_history, refusal::Outcome};

/// Saves all that can be saved, so one wrong cell does not cost the others.
pub(super) fn save_cells(
    db: &Db,
    sheet: &Sheet,
    form: &PointsForm,
    now: Millis,
) -> Outcome<Vec<RefusedCell>> {
    let work = &sheet.marked.work;
    let cells = form.changed_cells(&work.state);
    if cells.is_empty() {
        return Ok(Vec::new());
    }
    keeping_history(db, work.id, now, || {
        let mut refused = Vec::new();
        for (name, typed) in cells {
            match read_entry(sheet, name, typed) {
                Ok(entry) => {
                    for pupil in entry.pupils {
                        let mut participation = db.participation(work.id, pupil)?;
                        name.slot.fill(entry.filling, &mut participation);
                        db.save_participation(work.id, &participation)?;
                    }
                }
                Err(cause) => refused.push(RefusedCell {
                    name,
                    typed: typed.into(),
                    cause,
                }),
            }
        }
        Ok(refused)
    })
}

struct CheckedEntry {
    filling: Filling,
    /// Whose rows it goes into.
    pupils: Vec<PupilId>,
}

fn read_entry(sheet: &Sheet, name: CellName, typed: &str) -> Result<CheckedEntry, BadFilling> {
    let state = &sheet.marked.work.state;
    let slot = name.slot;
    let result = sheet.marked.results.of(name.pupil);
    let result = result.ok_or(BadFilling::NoSlot)?;
    let range = slot.range(state, result).ok_or(BadFilling::NoSlot)?;
    let worth = matches!(slot, Slot::Task(_)).then_some(*range.end());
    let filling = read_cell(typed, worth).ok_or(BadFilling::OutOfRange)?;
    slot.check(filling, state, result, sheet.has_answers(result))?;
    let mut pupils = vec![name.pupil];
    if slot.is_shared(state) && filling != Filling::Absent {
        pupils.extend(&result.partners);
    }
    Ok(CheckedEntry { filling, pupils })
}
