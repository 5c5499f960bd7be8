//! Erasing a class. Years of its work are hundreds of megabytes to overwrite, and every pupil
//! waits for a job, so the class is hidden at once and its rows then go a few at a time.

use live::ClassId;

use crate::{Db, Result};

/// Each is repeated until it finds nothing. The limits keep a step to a few milliseconds.
const STEPS: [&str; 8] = [
    "DELETE FROM tasks WHERE rowid IN (
        SELECT tasks.rowid FROM works CROSS JOIN tasks ON work = id WHERE class = ? LIMIT 250)",
    "DELETE FROM attempts WHERE (work, pupil, task, attempt) IN (
        SELECT work, pupil, task, attempt FROM works CROSS JOIN attempts ON work = id
        WHERE class = ? LIMIT 1000)",
    "DELETE FROM trials WHERE rowid IN (
        SELECT trials.rowid FROM works CROSS JOIN trials ON work = id WHERE class = ? LIMIT 250)",
    "DELETE FROM teachers_tasks WHERE rowid IN (
        SELECT teachers_tasks.rowid FROM works CROSS JOIN teachers_tasks ON work = id
        WHERE class = ? LIMIT 100)",
    "DELETE FROM works WHERE id IN (SELECT id FROM works WHERE class = ? LIMIT 10)",
    "DELETE FROM practice WHERE (pupil, day, skill) IN (
        SELECT pupil, day, skill FROM pupils CROSS JOIN practice ON pupil = id
        WHERE class = ? LIMIT 1000)",
    "DELETE FROM term_marks WHERE id IN (
        SELECT term_marks.id FROM pupils CROSS JOIN term_marks ON pupil = pupils.id
        WHERE class = ? LIMIT 1000)",
    "DELETE FROM pupils WHERE id IN (SELECT id FROM pupils WHERE class = ? LIMIT 500)",
];

impl Db<'_> {
    /// Nothing brings the class back after this. [`erase_some`](Self::erase_some) does the rest.
    pub fn begin_erasing_class(&self, id: ClassId) -> Result<()> {
        self.run("UPDATE classes SET is_erased = 1 WHERE id = ?", [id.get()])
    }

    /// False once nothing is left to erase.
    pub fn erase_some(&self) -> Result<bool> {
        let sql = "SELECT id FROM classes WHERE is_erased LIMIT 1";
        let Some(class) = self.one(sql, [], |row| row.get::<_, i64>("id"))? else {
            return Ok(false);
        };
        for step in STEPS {
            if self.execute(step, [class])? > 0 {
                return Ok(true);
            }
        }
        self.erase("DELETE FROM classes WHERE id = ?", [class])?;
        Ok(true)
    }
}
