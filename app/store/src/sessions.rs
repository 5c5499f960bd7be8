//! Who is signed in. A session is known by the hash of the token in its cookie.

use live::{AccountId, Millis, PupilId, WorkId};

use crate::{Account, Db, Result, Role, accounts::account};

impl Db<'_> {
    pub fn sign_in(&self, session: &[u8], account: AccountId, expires: Millis) -> Result<()> {
        let sql = "INSERT INTO sessions (token, account, expires) VALUES (?, ?, ?)";
        self.run(sql, (session, account.get(), expires))
    }

    pub fn signed_in(&self, role: Role, session: &[u8], now: Millis) -> Result<Option<Account>> {
        let sql = "
            SELECT accounts.* FROM sessions JOIN accounts ON id = account
            WHERE token = ? AND expires > ? AND is_player = ?";
        self.one(sql, (session, now, role == Role::Player), account)
    }

    /// A pupil's session opens one piece of work.
    pub fn sign_in_pupil(
        &self,
        session: &[u8],
        work: WorkId,
        pupil: PupilId,
        expires: Millis,
    ) -> Result<()> {
        let sql = "INSERT INTO sessions (token, work, pupil, expires) VALUES (?, ?, ?, ?)";
        self.run(sql, (session, work.get(), pupil.get(), expires))
    }

    pub fn signed_in_pupil(
        &self,
        session: &[u8],
        work: WorkId,
        now: Millis,
    ) -> Result<Option<PupilId>> {
        let sql = "SELECT pupil FROM sessions WHERE token = ? AND work = ? AND expires > ?";
        self.one(sql, (session, work.get(), now), |row| {
            Ok(PupilId::new(row.get("pupil")?))
        })
    }

    pub fn sign_out_pupil(&self, work: WorkId, pupil: PupilId) -> Result<()> {
        let sql = "DELETE FROM sessions WHERE work = ? AND pupil = ?";
        self.run(sql, [work.get(), pupil.get()])
    }

    pub fn sign_out(&self, session: &[u8]) -> Result<()> {
        self.run("DELETE FROM sessions WHERE token = ?", [session])
    }

    pub fn forget_expired_sessions(&self, now: Millis) -> Result<()> {
        self.run("DELETE FROM sessions WHERE expires <= ?", [now])
    }
}
