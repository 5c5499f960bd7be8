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

impl Db<'_> {
    pub fn add_draft(&self, teacher: AccountId, json: &str, now: Millis) -> Result<DraftId> {
        let sql = "INSERT INTO drafts (teacher, revision, saved, draft) VALUES (?, 1, ?, ?)";
        Ok(DraftId::new(self.add(sql, (teacher.get(), now, json))?))
    }

    /// `None` for another teacher's draft too.
    pub fn draft_of(&self, teacher: AccountId, id: DraftId) -> Result<Option<StoredDraft>> {
        let sql = "SELECT * FROM drafts WHERE id = ? AND teacher = ?";
        self.one(sql, [id.get(), teacher.get()], stored_draft)
    }
}
