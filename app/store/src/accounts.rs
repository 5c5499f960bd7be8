//! The accounts of teachers and of players.

use live::AccountId;
use rusqlite::Row;

use crate::{Db, Result};

/// An account of one role opens nothing of the other's.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub enum Role {
    Teacher,
    Player,
}

impl Role {
    /// The stored key of a name. A player's begins with a line break,
    /// so a player and a teacher may have the same name.
    pub(crate) fn key(self, name_key: &str) -> String {
        match self {
            Self::Teacher => name_key.into(),
            Self::Player => format!("\n{name_key}"),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Account {
    pub id: AccountId,
    pub name: String,
    pub is_owner: bool,
}

/// Hashes of the password and the recovery code.
pub struct Secrets {
    pub password: String,
    pub recovery: String,
}

/// An account, with what it takes to enter it.
pub struct Login {
    pub account: Account,
    pub secrets: Secrets,
}

pub(crate) fn account(row: &Row) -> rusqlite::Result<Account> {
    Ok(Account {
        id: AccountId::new(row.get("id")?),
        name: row.get("name")?,
        is_owner: row.get("is_owner")?,
    })
}

fn login(row: &Row) -> rusqlite::Result<Login> {
    Ok(Login {
        account: account(row)?,
        secrets: Secrets {
            password: row.get("password")?,
            recovery: row.get("recovery")?,
        },
    })
}

impl Db<'_> {
    pub fn has_owner(&self) -> Result<bool> {
        let owner = self.one("SELECT 1 FROM accounts WHERE is_owner", [], |_| Ok(()))?;
        Ok(owner.is_some())
    }

    /// `None` if the name is taken. The first teacher owns the server.
    pub fn add_account(
        &self,
        role: Role,
        name: &str,
        name_key: &str,
        secrets: &Secrets,
    ) -> Result<Option<AccountId>> {
        let is_player = role == Role::Player;
        let is_owner = !is_player && !self.has_owner()?;
        let sql = "
            INSERT OR IGNORE INTO accounts (name, name_key, password, recovery, is_owner, is_player)
            VALUES (?, ?, ?, ?, ?, ?)";
        let values = (
            name,
            role.key(name_key),
            &secrets.password,
            &secrets.recovery,
            is_owner,
            is_player,
        );
        let Some(id) = self.insert(sql, values)? else {
            return Ok(None);
        };
        let id = AccountId::new(id);
        if is_player {
            self.add_player(id)?;
        }
        Ok(Some(id))
    }

    pub fn login(&self, role: Role, name_key: &str) -> Result<Option<Login>> {
        let sql = "SELECT * FROM accounts WHERE name_key = ? AND is_player = ?";
        self.one(sql, (role.key(name_key), role == Role::Player), login)
    }

    pub fn teachers(&self) -> Result<Vec<Account>> {
        self.all("SELECT * FROM accounts WHERE NOT is_player", [], account)
    }

    /// Also signs the account out everywhere.
    pub fn set_secrets(&self, id: AccountId, secrets: &Secrets) -> Result<()> {
        self.run("DELETE FROM sessions WHERE account = ?", [id.get()])?;
        let sql = "UPDATE accounts SET password = ?, recovery = ? WHERE id = ?";
        self.run(sql, (&secrets.password, &secrets.recovery, id.get()))
    }
}
