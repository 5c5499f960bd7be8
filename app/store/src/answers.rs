use exercises::Task;
use live::{Attempt, Id};
use rusqlite::Row;

use crate::{
    Db, Result,
    queries::{json, to_json},
};

fn attempt(row: &Row) -> rusqlite::Result<Attempt> {
    Ok(Attempt {
        pupil: row.get(1)?,
        task: row.get(2)?,
        typed: row.get(4)?,
        read_as: row.get(5)?,
        is_right: row.get(6)?,
        slip: json(row, 7)?,
        at: row.get(8)?,
        is_disputed: row.get(9)?,
        is_accepted: row.get(10)?,
    })
}

impl Db<'_> {
    pub fn tasks(&self, work: Id, pupil: Id) -> Result<Vec<(usize, Task)>> {
        self.all(
            "SELECT number, task FROM tasks WHERE work = ? AND pupil = ? ORDER BY number",
            [work, pupil],
            |row| Ok((row.get(0)?, json(row, 1)?)),
        )
    }

    pub fn task(&self, work: Id, pupil: Id, number: usize) -> Result<Option<Task>> {
        self.one(
            "SELECT task FROM tasks WHERE work = ? AND pupil = ? AND number = ?",
            (work, pupil, number),
            |row| json(row, 0),
        )
    }

    /// A task that is already set stays as it is.
    pub fn set_task(&self, work: Id, pupil: Id, number: usize, task: &Task) -> Result<()> {
        self.run(
            "INSERT OR IGNORE INTO tasks VALUES (?, ?, ?, ?)",
            (work, pupil, number, to_json(task)?),
        )
    }

    pub fn attempts(&self, work: Id) -> Result<Vec<Attempt>> {
        self.all(
            "SELECT * FROM attempts WHERE work = ? ORDER BY pupil, task, attempt",
            [work],
            attempt,
        )
    }

    pub fn attempts_of(&self, work: Id, pupil: Id) -> Result<Vec<Attempt>> {
        self.all(
            "SELECT * FROM attempts WHERE work = ? AND pupil = ? ORDER BY task, attempt",
            [work, pupil],
            attempt,
        )
    }

    /// `index` counts the pupil's earlier attempts at the task, and no two can share it.
    pub fn add_attempt(&self, work: Id, index: usize, attempt: &Attempt) -> Result<()> {
        let Attempt {
            pupil,
            task,
            typed,
            read_as,
            is_right,
            slip,
            at,
            ..
        } = attempt;
        self.run(
            "INSERT INTO attempts VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, 0, 0)",
            (
                work,
                pupil,
                task,
                index,
                typed,
                read_as,
                is_right,
                to_json(slip)?,
                at,
            ),
        )
    }

    pub fn set_disputed(&self, work: Id, pupil: Id, task: usize, is_disputed: bool) -> Result<()> {
        self.run(
            "UPDATE attempts SET is_disputed = ? WHERE work = ? AND pupil = ? AND task = ?",
            (is_disputed, work, pupil, task),
        )
    }

    /// Either way, the dispute is settled.
    pub fn set_accepted(&self, work: Id, pupil: Id, task: usize, is_accepted: bool) -> Result<()> {
        self.run(
            "UPDATE attempts SET is_accepted = ?, is_disputed = 0 WHERE work = ? AND pupil = ? AND task = ?",
            (is_accepted, work, pupil, task),
        )
    }
}
