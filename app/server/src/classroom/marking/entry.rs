//! Saving the cells that a teacher has changed.

use std::collections::HashMap;

use gradebook::{BadFilling, Filling, Slot};
use live::{Millis, Participation, PupilId, PupilResult};
use pages::cabinet::points::{CellName, PointsForm, RefusedCell, Sheet, read_cell};
use store::Db;

use crate::{classroom::marks::keeping_history, refusal::Outcome};

/// Saves all that can be saved, so one wrong cell does not cost the others.
/// `sheet` must have been read in this same job.
pub(super) fn save_cells(
    db: &Db,
    sheet: &Sheet,
    form: &PointsForm,
    now: Millis,
) -> Outcome<Vec<RefusedCell>> {
    let work = &sheet.marked.work;
    let mut changed: HashMap<PupilId, Participation> = HashMap::new();
    let mut refused = Vec::new();
    for (name, typed) in form.changed_cells(&work.state) {
        match read_entry(sheet, name, typed) {
            Ok(entry) => {
                for result in entry.rows {
                    let stored = || result.participation.clone();
                    let participation = changed.entry(result.pupil.id).or_insert_with(stored);
                    name.slot.fill(entry.filling, participation);
                }
            }
            Err(cause) => {
                let typed = typed.into();
                refused.push(RefusedCell { name, typed, cause });
            }
        }
    }
    if changed.is_empty() {
        return Ok(refused);
    }
    keeping_history(db, work.id, now, || {
        for participation in changed.values() {
            db.save_participation(work.id, participation)?;
        }
        Ok(refused)
    })
}

struct CheckedEntry<'a> {
    filling: Filling,
    /// Where it goes.
    rows: Vec<&'a PupilResult>,
}

fn read_entry<'a>(
    sheet: &'a Sheet,
    name: CellName,
    typed: &str,
) -> Result<CheckedEntry<'a>, BadFilling> {
    let state = &sheet.marked.work.state;
    let slot = name.slot;
    let result = sheet.marked.results.of(name.pupil);
    let result = result.ok_or(BadFilling::NoSlot)?;
    let range = slot.range(state, result).ok_or(BadFilling::NoSlot)?;
    let worth = matches!(slot, Slot::Task(_)).then_some(*range.end());
    let filling = read_cell(typed, worth).ok_or(BadFilling::OutOfRange)?;
    slot.check(filling, state, result, sheet.has_answers(result))?;
    let mut rows = vec![result];
    if slot.is_shared(state) && filling != Filling::Absent {
        let partners = result.partners.iter();
        rows.extend(partners.filter_map(|&partner| sheet.marked.results.of(partner)));
    }
    Ok(CheckedEntry { filling, rows })
}
