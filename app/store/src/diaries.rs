//! How pupils get into their own pages. Such a session has a pupil and no work.

use live::{ClassId, Millis, PupilId, WorkId};
use rusqlite::Row;

use crate::{Db, Result, queries::insert_with_code};

#[derive(Clone, Copy)]
pub struct DiarySession {
    pub class: ClassId,
    pub pupil: PupilId,
    pub is_own_device: bool,
    pub expires: Millis,
}

/// A desk at which somebody is signed in.
pub struct OpenDesk {
    pub work: WorkId,
    pub code: String,
    pub author: PupilId,
}

fn diary_session(row: &Row) -> rusqlite::Result<DiarySession> {
    Ok(DiarySession {
        class: ClassId::new(row.get("class")?),
        pupil: PupilId::new(row.get("pupil")?),
        is_own_device: row.get("is_own_device")?,
        expires: row.get("expires")?,
    })
}

fn open_desk(row: &Row) -> rusqlite::Result<OpenDesk> {
    Ok(OpenDesk {
        work: WorkId::new(row.get("work")?),
        code: row.get("code")?,
        author: PupilId::new(row.get("pupil")?),
    })
}

impl Db<'_> {
    /// A class gets its code when it is first asked for.
    pub fn class_code(&self, class: ClassId, new_code: fn() -> String) -> Result<String> {
        let sql = "SELECT code FROM classes WHERE id = ? AND code IS NOT NULL";
        match self.one(sql, [class.get()], |row| row.get("code"))? {
            Some(code) => Ok(code),
            None => self.replace_class_code(class, new_code),
        }
    }

    pub fn replace_class_code(&self, class: ClassId, new_code: fn() -> String) -> Result<String> {
        let sql = "UPDATE OR IGNORE classes SET code = ? WHERE id = ?";
        let mut code = String::new();
        insert_with_code(|| {
            code = new_code();
            let is_free = self.execute(sql, (&code, class.get()))? > 0;
            Ok(is_free.then_some(class.get()))
        })?;
        Ok(code)
    }

    pub fn class_with_code(&self, code: &str) -> Result<Option<ClassId>> {
        let sql = "SELECT id FROM classes WHERE code = ?";
        self.one(sql, [code], |row| Ok(ClassId::new(row.get("id")?)))
    }

    pub fn save_diary_session(&self, token: &[u8], session: DiarySession) -> Result<()> {
        let sql =
            "REPLACE INTO sessions (token, pupil, is_own_device, expires) VALUES (?, ?, ?, ?)";
        let pupil = session.pupil.get();
        self.run(sql, (token, pupil, session.is_own_device, session.expires))
    }

    pub fn diary_session(&self, token: &[u8], now: Millis) -> Result<Option<DiarySession>> {
        let sql = "
            SELECT class, pupil, is_own_device, expires FROM sessions JOIN pupils ON id = pupil
            WHERE token = ? AND work IS NULL AND expires > ?";
        self.one(sql, (token, now), diary_session)
    }

    /// The desk's session will end when the pupil leaves the page.
    pub fn tie_desk_to_diary(&self, desk: &[u8], diary: &[u8]) -> Result<()> {
        let sql = "UPDATE sessions SET opened_by = ? WHERE token = ?";
        self.run(sql, [diary, desk])
    }

    /// Those opened from this page, and any other at which its pupil works, on whatever device.
    pub fn desks_of_diary(&self, token: &[u8]) -> Result<Vec<OpenDesk>> {
        let sql = "
            WITH own AS (SELECT pupil FROM sessions WHERE token = ?1),
            desks AS (
                SELECT work, pupil FROM sessions WHERE opened_by = ?1
                UNION SELECT work, pupil FROM sessions WHERE pupil IN own
                UNION SELECT work, shares_with FROM takes CROSS JOIN sessions USING (work)
                    WHERE takes.pupil IN own AND sessions.pupil = shares_with)
            SELECT work, code, pupil FROM desks CROSS JOIN works ON id = work
            WHERE code IS NOT NULL";
        self.all(sql, [token], open_desk)
    }

    /// With the desks that were opened from it.
    pub fn sign_out_of_diary(&self, token: &[u8]) -> Result<()> {
        let sql = "DELETE FROM sessions WHERE token = ?1 OR opened_by = ?1";
        self.run(sql, [token])
    }

    pub(crate) fn sign_out_of_diaries(&self, class: ClassId) -> Result<()> {
        let sql = "
            DELETE FROM sessions
            WHERE pupil IN (SELECT id FROM pupils WHERE class = ?)
                AND (work IS NULL OR opened_by IS NOT NULL)";
        self.run(sql, [class.get()])
    }

    /// When a lesson ends the pupils get up, and the next class sits down at their computers.
    pub(crate) fn sign_out_of_shared_diaries_behind(&self, work: WorkId) -> Result<()> {
        let sql = "
            SELECT diaries.token FROM sessions AS desks
            JOIN sessions AS diaries ON diaries.token = desks.opened_by
            WHERE desks.work = ? AND NOT diaries.is_own_device";
        let tokens: Vec<Vec<u8>> = self.all(sql, [work.get()], |row| row.get("token"))?;
        for token in tokens {
            self.sign_out_of_diary(&token)?;
        }
        Ok(())
    }
}
