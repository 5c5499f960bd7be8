//! What the cabinet's first screen reads. Each query is bounded, however many years are stored.

use std::collections::HashSet;

use gradebook::{ChosenLesson, SchoolYear};
use live::{AccountId, ClassId, Millis, Work, WorkId};

use crate::{Db, Result, works::work};

impl Db<'_> {
    /// Of the teacher's classes that are neither deleted nor archived; the newest first.
    pub fn newest_works(
        &self,
        teacher: AccountId,
        since: Millis,
        most: usize,
    ) -> Result<Vec<Work>> {
        let sql = "
            SELECT * FROM works WHERE id IN (
                SELECT works.id FROM classes JOIN works ON works.class = classes.id
                WHERE teacher = ? AND deleted IS NULL AND NOT is_archived AND NOT is_erased
                    AND created >= ?
                ORDER BY works.id DESC LIMIT ?)
            ORDER BY id DESC";
        self.all(sql, (teacher.get(), since, most), work)
    }

    /// The latest date first.
    pub fn latest_works(&self, class: ClassId, since: Millis, most: usize) -> Result<Vec<Work>> {
        let sql = "
            SELECT * FROM works WHERE class = ? AND created >= ?
            ORDER BY created DESC, id DESC LIMIT ?";
        self.all(sql, (class.get(), since, most), work)
    }

    /// Anybody's works, from this one on, in which an answer is disputed.
    pub fn disputed_works(&self, first: WorkId) -> Result<HashSet<WorkId>> {
        let sql = "SELECT DISTINCT work FROM attempts WHERE is_disputed AND work >= ?";
        let works = self.all(sql, [first.get()], |row| Ok(WorkId::new(row.get("work")?)))?;
        Ok(works.into_iter().collect())
    }

    pub fn count_works(&self, class: ClassId) -> Result<usize> {
        let sql = "SELECT count(*) FROM works WHERE class = ?";
        Ok(self.one(sql, [class.get()], |row| row.get(0))?.unwrap_or(0))
    }

    /// Without the removed ones.
    pub fn count_listed_pupils(&self, class: ClassId) -> Result<usize> {
        let sql = "SELECT count(*) FROM pupils WHERE class = ? AND NOT is_trial AND NOT is_removed";
        Ok(self.one(sql, [class.get()], |row| row.get(0))?.unwrap_or(0))
    }

    pub fn chosen_lesson(&self, class: ClassId, year: SchoolYear) -> Result<Option<ChosenLesson>> {
        let sql = "SELECT path, last_work FROM chosen_lessons WHERE class = ? AND year = ?";
        self.one(sql, (class.get(), year.0), |row| {
            let last_work: Option<i64> = row.get("last_work")?;
            Ok(ChosenLesson {
                path: row.get("path")?,
                after: last_work.map(WorkId::new),
            })
        })
    }

    pub fn choose_lesson(&self, class: ClassId, year: SchoolYear, path: &str) -> Result<()> {
        let sql = "
            REPLACE INTO chosen_lessons (class, year, path, last_work)
            VALUES (?1, ?2, ?3, (SELECT max(id) FROM works WHERE class = ?1))";
        self.run(sql, (class.get(), year.0, path))
    }
}
