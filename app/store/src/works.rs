//! Lessons and homeworks, and the votes in their polls.

use std::collections::HashMap;

use gradebook::Period;
use live::{ClassId, Millis, PupilId, Work, WorkId, WorkState};
use rusqlite::Row;

use crate::{
    Db, Result,
    queries::{insert_with_code, json, to_json},
};

pub(crate) fn work(row: &Row) -> rusqlite::Result<Work> {
    Ok(Work {
        id: WorkId::new(row.get("id")?),
        class: ClassId::new(row.get("class")?),
        code: row.get("code")?,
        title: row.get("title")?,
        created: row.get("created")?,
        state: json(row, "setup")?,
    })
}

impl Db<'_> {
    /// It gets a code only if it is done at desks.
    pub fn add_work(
        &self,
        class: ClassId,
        title: &str,
        state: &WorkState,
        date: Millis,
        new_code: fn() -> String,
    ) -> Result<WorkId> {
        let sql = "
            INSERT OR IGNORE INTO works (class, code, title, created, setup)
            VALUES (?, ?, ?, ?, ?)";
        let setup = to_json(state)?;
        let insert = || {
            let code = state.is_at_desks().then(new_code);
            self.insert(sql, (class.get(), code, title, date, &setup))
        };
        Ok(WorkId::new(insert_with_code(insert)?))
    }

    pub fn works(&self, class: ClassId) -> Result<Vec<Work>> {
        let sql = "SELECT * FROM works WHERE class = ? ORDER BY id";
        self.all(sql, [class.get()], work)
    }

    /// In the order of their dates.
    pub fn works_in(&self, class: ClassId, period: Period) -> Result<Vec<Work>> {
        let sql = "
            SELECT * FROM works WHERE class = ? AND created >= ? AND created < ?
            ORDER BY created, id";
        self.all(sql, [class.get(), period.start, period.end], work)
    }

    /// The date of the class's last work before this moment.
    pub fn last_date_before(&self, class: ClassId, moment: Millis) -> Result<Option<Millis>> {
        let sql = "
            SELECT created FROM works WHERE class = ? AND created < ?
            ORDER BY created DESC LIMIT 1";
        self.one(sql, [class.get(), moment], |row| row.get("created"))
    }

    /// They have the date of their original.
    pub fn make_ups_of(&self, original: &Work) -> Result<Vec<Work>> {
        let its_date = Period {
            start: original.created,
            end: original.created + 1,
        };
        let mut works = self.works_in(original.class, its_date)?;
        works.retain(|other| other.state.assignment.makes_up_for == Some(original.id));
        Ok(works)
    }

    pub fn work(&self, id: WorkId) -> Result<Option<Work>> {
        self.one("SELECT * FROM works WHERE id = ?", [id.get()], work)
    }

    pub fn work_with_code(&self, code: &str) -> Result<Option<Work>> {
        self.one("SELECT * FROM works WHERE code = ?", [code], work)
    }

    /// Whether a lesson that began after `since` had this code until it ended.
    pub fn is_code_of_ended_lesson(&self, code: &str, since: Millis) -> Result<bool> {
        let sql = "SELECT id FROM works WHERE former_code = ? AND created > ? LIMIT 1";
        Ok(self.one(sql, (code, since), |_| Ok(()))?.is_some())
    }

    /// Work that gives up its code signs everyone out.
    pub fn save_work(&self, work: &Work) -> Result<()> {
        let id = work.id.get();
        if work.code.is_none() {
            self.sign_out_of_shared_diaries_behind(work.id)?;
            self.run("DELETE FROM sessions WHERE work = ?", [id])?;
            let sql = "UPDATE works SET former_code = code WHERE id = ? AND code IS NOT NULL";
            self.run(sql, [id])?;
        }
        let sql = "UPDATE works SET code = ?, title = ?, created = ?, setup = ? WHERE id = ?";
        self.run(
            sql,
            (
                &work.code,
                &work.title,
                work.created,
                to_json(&work.state)?,
                id,
            ),
        )
    }

    pub fn erase_work(&self, id: WorkId) -> Result<()> {
        self.erase("DELETE FROM works WHERE id = ?", [id.get()])
    }

    /// A second vote replaces the first.
    pub fn vote(&self, work: WorkId, stage: usize, pupil: PupilId, option: usize) -> Result<()> {
        let sql = "REPLACE INTO votes (work, stage, pupil, option) VALUES (?, ?, ?, ?)";
        self.run(sql, (work.get(), stage, pupil.get(), option))
    }

    pub fn vote_of(&self, work: WorkId, stage: usize, pupil: PupilId) -> Result<Option<usize>> {
        let sql = "SELECT option FROM votes WHERE work = ? AND stage = ? AND pupil = ?";
        self.one(sql, (work.get(), stage, pupil.get()), |row| {
            row.get("option")
        })
    }

    /// The option that was chosen at each pupil's desk.
    pub fn votes(&self, work: WorkId, stage: usize) -> Result<HashMap<PupilId, usize>> {
        let sql = "SELECT pupil, option FROM votes WHERE work = ? AND stage = ?";
        let votes: Vec<(PupilId, usize)> = self.all(sql, (work.get(), stage), |row| {
            Ok((PupilId::new(row.get("pupil")?), row.get("option")?))
        })?;
        Ok(votes.into_iter().collect())
    }
}
