//! What a work was made from. It is written once, so editing a draft changes nothing that is set.

use live::{NumberedTask, WorkId};

use crate::{Db, Result, answers::numbered_task, queries::to_json};

impl Db<'_> {
    pub fn add_work_draft(&self, work: WorkId, draft: &str) -> Result<()> {
        let sql = "INSERT INTO work_drafts (work, draft) VALUES (?, ?)";
        self.run(sql, (work.get(), draft))
    }

    /// `None` for a work that was not made in the builder.
    pub fn work_draft(&self, work: WorkId) -> Result<Option<String>> {
        let sql = "SELECT draft FROM work_drafts WHERE work = ?";
        self.one(sql, [work.get()], |row| row.get("draft"))
    }

    pub fn add_teachers_task(&self, work: WorkId, numbered: &NumberedTask) -> Result<()> {
        let sql = "INSERT INTO teachers_tasks (work, number, task) VALUES (?, ?, ?)";
        self.run(sql, (work.get(), numbered.number, to_json(&numbered.task)?))
    }

    pub fn teachers_task(&self, work: WorkId, number: usize) -> Result<Option<NumberedTask>> {
        let sql = "SELECT number, task FROM teachers_tasks WHERE work = ? AND number = ?";
        self.one(sql, (work.get(), number), numbered_task)
    }

    pub fn teachers_tasks(&self, work: WorkId) -> Result<Vec<NumberedTask>> {
        let sql = "SELECT number, task FROM teachers_tasks WHERE work = ? ORDER BY number";
        self.all(sql, [work.get()], numbered_task)
    }

    /// For a work with the same tasks in the same order, such as work on mistakes.
    pub fn copy_work_sources(&self, from: WorkId, to: WorkId) -> Result<()> {
        let draft = "INSERT INTO work_drafts SELECT ?2, draft FROM work_drafts WHERE work = ?1";
        self.run(draft, [from.get(), to.get()])?;
        let tasks = "
            INSERT INTO teachers_tasks SELECT ?2, number, task FROM teachers_tasks WHERE work = ?1";
        self.run(tasks, [from.get(), to.get()])
    }
}
