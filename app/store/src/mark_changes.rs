//! The history of marks.

use gradebook::{Entry, MarkChange};
use live::{PupilId, WorkId};
use rusqlite::Row;

use crate::{Db, Result};

const ABSENT: u8 = 0;

fn entry(stored: u8) -> Entry {
    match stored {
        ABSENT => Entry::Absent,
        mark => Entry::Mark(mark),
    }
}

fn stored(entry: Entry) -> u8 {
    entry.mark().unwrap_or(ABSENT)
}

fn mark_change(row: &Row) -> rusqlite::Result<MarkChange> {
    let was: Option<u8> = row.get("was")?;
    let became: Option<u8> = row.get("became")?;
    Ok(MarkChange {
        work: WorkId::new(row.get("work")?),
        pupil: PupilId::new(row.get("pupil")?),
        was: was.map(entry),
        became: became.map(entry),
        at: row.get("at")?,
    })
}

impl Db<'_> {
    pub fn add_mark_change(&self, change: &MarkChange) -> Result<()> {
        let sql = "INSERT INTO mark_changes (work, pupil, was, became, at) VALUES (?, ?, ?, ?, ?)";
        let values = (
            change.work.get(),
            change.pupil.get(),
            change.was.map(stored),
            change.became.map(stored),
            change.at,
        );
        self.run(sql, values)
    }

    pub fn last_mark_change(&self, work: WorkId, pupil: PupilId) -> Result<Option<MarkChange>> {
        let sql =
            "SELECT * FROM mark_changes WHERE work = ? AND pupil = ? ORDER BY id DESC LIMIT 1";
        self.one(sql, [work.get(), pupil.get()], mark_change)
    }

    pub fn forget_last_mark_change(&self, work: WorkId, pupil: PupilId) -> Result<()> {
        let sql = "
            DELETE FROM mark_changes
            WHERE id = (SELECT max(id) FROM mark_changes WHERE work = ? AND pupil = ?)";
        self.run(sql, [work.get(), pupil.get()])
    }

    /// The oldest first.
    pub fn mark_changes(&self, work: WorkId) -> Result<Vec<MarkChange>> {
        let sql = "SELECT * FROM mark_changes WHERE work = ? ORDER BY id";
        self.all(sql, [work.get()], mark_change)
    }
}
