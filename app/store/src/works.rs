use live::{Id, Millis, Setup, Take, Work};
use rusqlite::Row;

use crate::{
    Db, Result,
    queries::{json, to_json},
};

fn work(row: &Row) -> rusqlite::Result<Work> {
    Ok(Work {
        id: row.get(0)?,
        class_id: row.get(1)?,
        code: row.get(2)?,
        title: row.get(3)?,
        created: row.get(4)?,
        setup: json(row, 5)?,
    })
}

fn take(row: &Row) -> rusqlite::Result<Take> {
    let (_, pupil, joined, shares_with, extension, paper_points, mark, game): (
        Id,
        _,
        _,
        _,
        _,
        _,
        _,
        _,
    ) = row.try_into()?;
    Ok(Take {
        pupil,
        joined,
        shares_with,
        extension,
        paper_points,
        mark,
        game,
    })
}

impl Db<'_> {
    pub fn add_work(
        &self,
        class: Id,
        title: &str,
        setup: &Setup,
        now: Millis,
        new_code: fn() -> String,
    ) -> Result<Id> {
        let sql = "INSERT OR IGNORE INTO works (class, code, title, created, setup) VALUES (?, ?, ?, ?, ?)";
        self.insert_with_code(|| self.insert(sql, (class, new_code(), title, now, to_json(setup)?)))
    }

    pub fn works(&self, class: Id) -> Result<Vec<Work>> {
        self.all(
            "SELECT * FROM works WHERE class = ? ORDER BY id",
            [class],
            work,
        )
    }

    pub fn work(&self, id: Id) -> Result<Option<Work>> {
        self.one("SELECT * FROM works WHERE id = ?", [id], work)
    }

    pub fn work_with_code(&self, code: &str) -> Result<Option<Work>> {
        self.one("SELECT * FROM works WHERE code = ?", [code], work)
    }

    /// Work that gives up its code signs everyone out.
    pub fn save_work(&self, work: &Work) -> Result<()> {
        self.run(
            "DELETE FROM sessions WHERE work = ? AND ? IS NULL",
            (work.id, &work.code),
        )?;
        self.run(
            "UPDATE works SET code = ?, title = ?, setup = ? WHERE id = ?",
            (&work.code, &work.title, to_json(&work.setup)?, work.id),
        )
    }

    pub fn erase_work(&self, id: Id) -> Result<()> {
        self.erase("DELETE FROM works WHERE id = ?", [id])
    }

    pub fn takes(&self, work: Id) -> Result<Vec<Take>> {
        self.all("SELECT * FROM takes WHERE work = ?", [work], take)
    }

    /// A blank one for a pupil who has not begun.
    pub fn take(&self, work: Id, pupil: Id) -> Result<Take> {
        Ok(self
            .one(
                "SELECT * FROM takes WHERE work = ? AND pupil = ?",
                [work, pupil],
                take,
            )?
            .unwrap_or(Take {
                pupil,
                ..Take::default()
            }))
    }

    pub fn save_take(&self, work: Id, take: &Take) -> Result<()> {
        let Take {
            pupil,
            joined,
            shares_with,
            extension,
            paper_points,
            mark,
            game,
        } = take;
        self.run(
            "REPLACE INTO takes VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            (
                work,
                pupil,
                joined,
                shares_with,
                extension,
                paper_points,
                mark,
                game,
            ),
        )
    }

    /// Those whose work this pupil's answers also are.
    pub fn names_sharing(&self, work: Id, pupil: Id) -> Result<Vec<String>> {
        self.all(
            "SELECT name FROM takes JOIN pupils ON id = pupil WHERE work = ? AND shares_with = ?",
            [work, pupil],
            |row| row.get(0),
        )
    }

    pub fn vote(&self, work: Id, stage: usize, pupil: Id, option: usize) -> Result<()> {
        self.run(
            "REPLACE INTO votes VALUES (?, ?, ?, ?)",
            (work, stage, pupil, option),
        )
    }

    pub fn vote_of(&self, work: Id, stage: usize, pupil: Id) -> Result<Option<usize>> {
        self.one(
            "SELECT option FROM votes WHERE work = ? AND stage = ? AND pupil = ?",
            (work, stage, pupil),
            |row| row.get(0),
        )
    }

    /// Each option that has votes, with how many.
    pub fn votes(&self, work: Id, stage: usize) -> Result<Vec<(usize, usize)>> {
        self.all(
            "SELECT option, count(*) FROM votes WHERE work = ? AND stage = ? GROUP BY option",
            (work, stage),
            |row| row.try_into(),
        )
    }
}
