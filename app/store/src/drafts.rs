//! The works that teachers are making.

use live::{AccountId, DraftId, Millis};
use rusqlite::Row;

use crate::{Db, Result};

pub struct StoredDraft {
    pub id: DraftId,
    pub revision: u32,
    pub saved: Millis,
    pub json: String,
}

fn stored_draft(row: &Row) -> rusqlite::Result<StoredDraft> {
    Ok(StoredDraft {
        id: DraftId::new(row.get("id")?),
        revision: row.get("revision")?,
        saved: row.get("saved")?,
        json: row.get("draft")?,
    })
}

fn draft_id(row: &Row) -> rusqlite::Result<DraftId> {
    Ok(DraftId::new(row.get("id")?))
}

impl Db<'_> {
    pub fn add_draft(&self, teacher: AccountId, json: &str, now: Millis) -> Result<DraftId> {
        let sql = "INSERT INTO drafts (teacher, revision, saved, draft) VALUES (?, 1, ?, ?)";
        Ok(DraftId::new(self.add(sql, (teacher.get(), now, json))?))
    }

    /// `None` for a deleted draft and for another teacher's too.
    pub fn draft_of(&self, teacher: AccountId, id: DraftId) -> Result<Option<StoredDraft>> {
        let sql = "SELECT * FROM drafts WHERE id = ? AND teacher = ? AND NOT is_deleted";
        self.one(sql, [id.get(), teacher.get()], stored_draft)
    }

    /// The last saved first.
    pub fn draft_ids(&self, teacher: AccountId) -> Result<Vec<DraftId>> {
        let sql = "
            SELECT id FROM drafts WHERE teacher = ? AND NOT is_deleted
            ORDER BY saved DESC, id DESC";
        self.all(sql, [teacher.get()], draft_id)
    }

    /// One that holds just this, and has not been changed since it was made.
    pub fn untouched_draft(&self, teacher: AccountId, json: &str) -> Result<Option<DraftId>> {
        let sql = "
            SELECT id FROM drafts
            WHERE teacher = ? AND revision = 1 AND NOT is_deleted AND draft = ?";
        self.one(sql, (teacher.get(), json), draft_id)
    }

    /// Its revision grows by one.
    pub fn save_draft(&self, id: DraftId, json: &str, now: Millis) -> Result<()> {
        let sql = "UPDATE drafts SET revision = revision + 1, saved = ?, draft = ? WHERE id = ?";
        self.run(sql, (now, json, id.get()))
    }

    pub fn set_draft_deleted(&self, id: DraftId, is_deleted: bool, now: Millis) -> Result<()> {
        let sql = "UPDATE drafts SET is_deleted = ?, saved = ? WHERE id = ?";
        self.run(sql, (is_deleted, now, id.get()))
    }

    /// The last deleted first.
    pub fn deleted_drafts(&self, teacher: AccountId) -> Result<Vec<StoredDraft>> {
        let sql = "
            SELECT * FROM drafts WHERE teacher = ? AND is_deleted
            ORDER BY saved DESC, id DESC";
        self.all(sql, [teacher.get()], stored_draft)
    }

    pub fn drop_draft(&self, id: DraftId) -> Result<()> {
        self.run("DELETE FROM drafts WHERE id = ?", [id.get()])
    }
}
