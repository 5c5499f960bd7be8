//! The tasks that each pupil was set, and the attempts at them.

use live::{Attempt, NumberedTask, PupilId, WorkId};
use rusqlite::{Params, Row, Statement};

use crate::{
    Db, Result,
    queries::{json, json_at, to_json},
};

pub(crate) fn numbered_task(row: &Row) -> rusqlite::Result<NumberedTask> {
    Ok(NumberedTask {
        number: row.get("number")?,
        task: json(row, "task")?,
    })
}

/// Where each column of an attempt is. A console reads every attempt of a lesson twice a second,
/// and looking the names up for each row would take longer than the reading.
struct AttemptColumns {
    pupil: usize,
    task: usize,
    typed: usize,
    read_as: usize,
    is_right: usize,
    slip: usize,
    at: usize,
    is_disputed: usize,
    is_accepted: usize,
    is_rejected: usize,
}

impl AttemptColumns {
    fn find(statement: &Statement) -> rusqlite::Result<Self> {
        Ok(Self {
            pupil: statement.column_index("pupil")?,
            task: statement.column_index("task")?,
            typed: statement.column_index("typed")?,
            read_as: statement.column_index("read_as")?,
            is_right: statement.column_index("is_right")?,
            slip: statement.column_index("slip")?,
            at: statement.column_index("at")?,
            is_disputed: statement.column_index("is_disputed")?,
            is_accepted: statement.column_index("is_accepted")?,
            is_rejected: statement.column_index("is_rejected")?,
        })
    }

    fn read(&self, row: &Row) -> rusqlite::Result<Attempt> {
        Ok(Attempt {
            pupil: PupilId::new(row.get(self.pupil)?),
            task: row.get(self.task)?,
            typed: row.get(self.typed)?,
            read_as: row.get(self.read_as)?,
            is_right: row.get(self.is_right)?,
            slip: json_at(row, self.slip)?,
            at: row.get(self.at)?,
            is_disputed: row.get(self.is_disputed)?,
            is_accepted: row.get(self.is_accepted)?,
            is_rejected: row.get(self.is_rejected)?,
        })
    }
}

impl Db<'_> {
    pub fn tasks(&self, work: WorkId, pupil: PupilId) -> Result<Vec<NumberedTask>> {
        let sql = "SELECT number, task FROM tasks WHERE work = ? AND pupil = ? ORDER BY number";
        self.all(sql, [work.get(), pupil.get()], numbered_task)
    }

    pub fn task(
        &self,
        work: WorkId,
        pupil: PupilId,
        number: usize,
    ) -> Result<Option<NumberedTask>> {
        let sql = "SELECT number, task FROM tasks WHERE work = ? AND pupil = ? AND number = ?";
        self.one(sql, (work.get(), pupil.get(), number), numbered_task)
    }

    /// A task that is already set stays as it is.
    pub fn add_task(&self, work: WorkId, pupil: PupilId, numbered: &NumberedTask) -> Result<()> {
        let sql = "INSERT OR IGNORE INTO tasks (work, pupil, number, task) VALUES (?, ?, ?, ?)";
        let task = to_json(&numbered.task)?;
        self.run(sql, (work.get(), pupil.get(), numbered.number, task))
    }

    pub fn attempts(&self, work: WorkId) -> Result<Vec<Attempt>> {
        let sql = "SELECT * FROM attempts WHERE work = ? ORDER BY pupil, task, attempt";
        self.select_attempts(sql, [work.get()])
    }

    /// All that points and marks depend on: what was typed and its slips are left unread.
    pub fn bare_attempts(&self, work: WorkId) -> Result<Vec<Attempt>> {
        let sql = "
            SELECT pupil, task, '' AS typed, '' AS read_as, is_right, 'null' AS slip, at,
                is_disputed, is_accepted, is_rejected
            FROM attempts WHERE work = ? ORDER BY pupil, task, attempt";
        self.select_attempts(sql, [work.get()])
    }

    pub fn attempts_of(&self, work: WorkId, pupil: PupilId) -> Result<Vec<Attempt>> {
        let sql = "SELECT * FROM attempts WHERE work = ? AND pupil = ? ORDER BY task, attempt";
        self.select_attempts(sql, [work.get(), pupil.get()])
    }

    pub fn attempts_at(&self, work: WorkId, pupil: PupilId, task: usize) -> Result<Vec<Attempt>> {
        let sql = "
            SELECT * FROM attempts WHERE work = ? AND pupil = ? AND task = ?
            ORDER BY attempt";
        self.select_attempts(sql, (work.get(), pupil.get(), task))
    }

    fn select_attempts(&self, sql: &str, params: impl Params) -> Result<Vec<Attempt>> {
        let mut statement = self.prepare(sql)?;
        let columns = AttemptColumns::find(&statement)?;
        let mut attempts = Vec::new();
        for attempt in statement.query_map(params, |row| columns.read(row))? {
            attempts.push(attempt?);
        }
        Ok(attempts)
    }

    /// `attempt_index` counts the pupil's earlier attempts at the task, and no two can share it.
    pub fn add_attempt(&self, work: WorkId, attempt_index: usize, attempt: &Attempt) -> Result<()> {
        let sql = "
            INSERT INTO attempts (work, pupil, task, attempt, typed, read_as, is_right, slip, at)
            VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)";
        let values = (
            work.get(),
            attempt.pupil.get(),
            attempt.task,
            attempt_index,
            &attempt.typed,
            &attempt.read_as,
            attempt.is_right,
            to_json(&attempt.slip)?,
            attempt.at,
        );
        self.run(sql, values)
    }

    /// The pupil asks the teacher to look at the answers to a task. What the teacher has ruled on
    /// stays settled.
    pub fn dispute(&self, work: WorkId, pupil: PupilId, task: usize) -> Result<()> {
        let sql = "
            UPDATE attempts SET is_disputed = 1
            WHERE work = ? AND pupil = ? AND task = ? AND NOT is_accepted AND NOT is_rejected";
        self.run(sql, (work.get(), pupil.get(), task))
    }

    /// Either way, the dispute is settled.
    pub fn set_accepted(
        &self,
        work: WorkId,
        pupil: PupilId,
        task: usize,
        is_accepted: bool,
    ) -> Result<()> {
        let sql = "
            UPDATE attempts SET is_accepted = ?1, is_rejected = NOT ?1, is_disputed = 0
            WHERE work = ?2 AND pupil = ?3 AND task = ?4";
        self.run(sql, (is_accepted, work.get(), pupil.get(), task))
    }
}
