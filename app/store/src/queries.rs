use std::cell::Cell;

use rusqlite::{Connection, Params, Row, types::Type};
use serde::{Serialize, de::DeserializeOwned};

#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Error(pub(crate) String);

pub type Result<T> = std::result::Result<T, Error>;

impl From<rusqlite::Error> for Error {
    fn from(error: rusqlite::Error) -> Self {
        Self(error.to_string())
    }
}

/// The database, inside one job's transaction.
pub struct Db<'a> {
    connection: &'a Connection,
    pub(crate) has_erased: Cell<bool>,
}

pub(crate) fn json<T: DeserializeOwned>(row: &Row, column: usize) -> rusqlite::Result<T> {
    serde_json::from_str(row.get_ref(column)?.as_str()?).map_err(|error| {
        rusqlite::Error::FromSqlConversionFailure(column, Type::Text, error.into())
    })
}

pub(crate) fn to_json(value: &impl Serialize) -> Result<String> {
    serde_json::to_string(value).map_err(|error| Error(error.to_string()))
}

impl<'a> Db<'a> {
    pub(crate) fn new(connection: &'a Connection) -> Self {
        Self {
            connection,
            has_erased: Cell::new(false),
        }
    }

    pub(crate) fn all<T>(
        &self,
        sql: &str,
        params: impl Params,
        read: fn(&Row) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>> {
        Ok(self
            .connection
            .prepare_cached(sql)?
            .query_map(params, read)?
            .collect::<rusqlite::Result<_>>()?)
    }

    pub(crate) fn one<T>(
        &self,
        sql: &str,
        params: impl Params,
        read: fn(&Row) -> rusqlite::Result<T>,
    ) -> Result<Option<T>> {
        Ok(self.all(sql, params, read)?.pop())
    }

    pub(crate) fn run(&self, sql: &str, params: impl Params) -> Result<()> {
        Ok(self
            .connection
            .prepare_cached(sql)?
            .execute(params)
            .map(drop)?)
    }

    /// The id of the new row.
    pub(crate) fn add(&self, sql: &str, params: impl Params) -> Result<i64> {
        self.run(sql, params)
            .map(|()| self.connection.last_insert_rowid())
    }

    /// The id of the new row; `None` if an `OR IGNORE` made none.
    pub(crate) fn insert(&self, sql: &str, params: impl Params) -> Result<Option<i64>> {
        let made = self.connection.prepare_cached(sql)?.execute(params)?;
        Ok((made > 0).then(|| self.connection.last_insert_rowid()))
    }

    pub(crate) fn erase(&self, sql: &str, params: impl Params) -> Result<()> {
        self.has_erased.set(
            self.connection.prepare_cached(sql)?.execute(params)? > 0 || self.has_erased.get(),
        );
        Ok(())
    }

    /// Inserts with fresh codes until one is not taken.
    pub(crate) fn insert_with_code(
        &self,
        mut insert: impl FnMut() -> Result<Option<i64>>,
    ) -> Result<i64> {
        (0..1000)
            .find_map(|_| insert().transpose())
            .unwrap_or_else(|| Err(Error("no free code is left".into())))
    }

    pub fn setting(&self, name: &str) -> Result<Option<bool>> {
        self.one("SELECT value FROM settings WHERE name = ?", [name], |row| {
            json(row, 0)
        })
    }

    pub fn set_setting(&self, name: &str, value: bool) -> Result<()> {
        self.run(
            "REPLACE INTO settings VALUES (?, ?)",
            (name, value.to_string()),
        )
    }

    /// Stops the file from growing, as a full disk does.
    #[doc(hidden)]
    pub fn limit_pages(&self, pages: u32) -> Result<()> {
        self.all(&format!("PRAGMA max_page_count = {pages}"), [], |_| Ok(()))
            .map(drop)
    }
}
