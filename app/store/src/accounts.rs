use live::{Id, Millis};
use rusqlite::Row;

use crate::{Db, Result};

/// An account of one role opens nothing of the other's.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub enum Role {
    Teacher,
    Player,
}

impl Role {
    pub(crate) fn key(self, name_key: &str) -> String {
        if self == Self::Player {
            format!("\n{name_key}")
        } else {
            name_key.into()
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Account {
    pub id: Id,
    pub name: String,
    pub is_owner: bool,
}

/// Hashes of the password and the recovery code.
pub struct Secrets {
    pub password: String,
    pub recovery: String,
}

fn account(row: &Row) -> rusqlite::Result<Account> {
    Ok(Account {
        id: row.get("id")?,
        name: row.get("name")?,
        is_owner: row.get("is_owner")?,
    })
}

impl Db<'_> {
    pub fn has_owner(&self) -> Result<bool> {
        Ok(self
            .one("SELECT 1 FROM accounts WHERE is_owner", [], |_| Ok(()))?
            .is_some())
    }

    /// `None` if the name is taken. The first teacher owns the server.
    pub fn add_account(
        &self,
        role: Role,
        name: &str,
        key: &str,
        secrets: &Secrets,
    ) -> Result<Option<Id>> {
        let sql = "INSERT OR IGNORE INTO accounts (name, name_key, password, recovery, is_owner, is_player) VALUES (?, ?, ?, ?, ?, ?)";
        let (is_owner, is_player) = (
            role == Role::Teacher && !self.has_owner()?,
            role == Role::Player,
        );
        let id = self.insert(
            sql,
            (
                name,
                role.key(key),
                &secrets.password,
                &secrets.recovery,
                is_owner,
                is_player,
            ),
        )?;
        id.filter(|_| is_player)
            .map(|id| self.add_player(id))
            .transpose()?;
        Ok(id)
    }

    pub fn account_named(&self, role: Role, key: &str) -> Result<Option<(Account, Secrets)>> {
        self.one(
            "SELECT * FROM accounts WHERE name_key = ? AND is_player = ?",
            (role.key(key), role == Role::Player),
            |row| {
                Ok((
                    account(row)?,
                    Secrets {
                        password: row.get("password")?,
                        recovery: row.get("recovery")?,
                    },
                ))
            },
        )
    }

    pub fn teachers(&self) -> Result<Vec<Account>> {
        self.all("SELECT * FROM accounts WHERE NOT is_player", [], account)
    }

    /// Also signs the account out everywhere.
    pub fn set_secrets(&self, id: Id, secrets: &Secrets) -> Result<()> {
        self.run("DELETE FROM sessions WHERE account = ?", [id])?;
        self.run(
            "UPDATE accounts SET password = ?, recovery = ? WHERE id = ?",
            (&secrets.password, &secrets.recovery, id),
        )
    }

    pub fn sign_in(&self, token: &[u8], account: Id, expires: Millis) -> Result<()> {
        self.run(
            "INSERT INTO sessions (token, account, expires) VALUES (?, ?, ?)",
            (token, account, expires),
        )
    }

    pub fn signed_in(&self, role: Role, token: &[u8], now: Millis) -> Result<Option<Account>> {
        let sql = "SELECT accounts.* FROM sessions JOIN accounts ON id = account WHERE token = ? AND expires > ? AND is_player = ?";
        self.one(sql, (token, now, role == Role::Player), account)
    }

    pub fn seat_pupil(&self, token: &[u8], work: Id, pupil: Id, expires: Millis) -> Result<()> {
        self.run(
            "INSERT INTO sessions (token, work, pupil, expires) VALUES (?, ?, ?, ?)",
            (token, work, pupil, expires),
        )
    }

    pub fn unseat_pupil(&self, work: Id, pupil: Id) -> Result<()> {
        self.run(
            "DELETE FROM sessions WHERE work = ? AND pupil = ?",
            [work, pupil],
        )
    }

    pub fn seated_pupil(&self, token: &[u8], work: Id, now: Millis) -> Result<Option<Id>> {
        self.one(
            "SELECT pupil FROM sessions WHERE token = ? AND work = ? AND expires > ?",
            (token, work, now),
            |row| row.get(0),
        )
    }

    pub fn sign_out(&self, token: &[u8]) -> Result<()> {
        self.run("DELETE FROM sessions WHERE token = ?", [token])
    }

    pub fn forget_expired_sessions(&self, now: Millis) -> Result<()> {
        self.run("DELETE FROM sessions WHERE expires <= ?", [now])
    }
}
