//! What every query is written with.

use std::cell::Cell;

use rusqlite::{CachedStatement, Connection, Params, Row, types::Type};
use serde::{Serialize, de::DeserializeOwned};

const TRIES_FOR_A_FREE_CODE: usize = 1000;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("too many jobs are waiting for the database")]
    Busy,
    #[error("{0}")]
    Failed(String),
}

pub type Result<T> = std::result::Result<T, Error>;

impl From<rusqlite::Error> for Error {
    fn from(error: rusqlite::Error) -> Self {
        Self::Failed(error.to_string())
    }
}

/// Reads a column that holds JSON.
pub(crate) fn json<T: DeserializeOwned>(row: &Row, column: &str) -> rusqlite::Result<T> {
    json_at(row, row.as_ref().column_index(column)?)
}

pub(crate) fn json_at<T: DeserializeOwned>(row: &Row, index: usize) -> rusqlite::Result<T> {
    let text = row.get_ref(index)?.as_str()?;
    serde_json::from_str(text)
        .map_err(|error| rusqlite::Error::FromSqlConversionFailure(index, Type::Text, error.into()))
}

pub(crate) fn to_json(value: &impl Serialize) -> Result<String> {
    serde_json::to_string(value).map_err(|error| Error::Failed(error.to_string()))
}

/// The database, inside one job's transaction.
pub struct Db<'a> {
    connection: &'a Connection,
    has_erased: Cell<bool>,
}

impl<'a> Db<'a> {
    pub(crate) fn new(connection: &'a Connection) -> Self {
        Self {
            connection,
            has_erased: Cell::new(false),
        }
    }

    pub(crate) fn has_erased(&self) -> bool {
        self.has_erased.get()
    }

    pub(crate) fn prepare(&self, sql: &str) -> Result<CachedStatement<'a>> {
        Ok(self.connection.prepare_cached(sql)?)
    }

    pub(crate) fn all<T>(
        &self,
        sql: &str,
        params: impl Params,
        read: fn(&Row) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>> {
        let mut statement = self.prepare(sql)?;
        let mut found = Vec::new();
        for row in statement.query_map(params, read)? {
            found.push(row?);
        }
        Ok(found)
    }

    pub(crate) fn one<T>(
        &self,
        sql: &str,
        params: impl Params,
        read: fn(&Row) -> rusqlite::Result<T>,
    ) -> Result<Option<T>> {
        Ok(self.all(sql, params, read)?.pop())
    }

    /// Returns how many rows it changed.
    pub(crate) fn execute(&self, sql: &str, params: impl Params) -> Result<usize> {
        Ok(self.prepare(sql)?.execute(params)?)
    }

    pub(crate) fn run(&self, sql: &str, params: impl Params) -> Result<()> {
        self.execute(sql, params)?;
        Ok(())
    }

    /// Returns the id of the new row.
    pub(crate) fn add(&self, sql: &str, params: impl Params) -> Result<i64> {
        self.execute(sql, params)?;
        Ok(self.connection.last_insert_rowid())
    }

    /// Returns the id of the new row; `None` if an `OR IGNORE` made none.
    pub(crate) fn insert(&self, sql: &str, params: impl Params) -> Result<Option<i64>> {
        if self.execute(sql, params)? == 0 {
            return Ok(None);
        }
        Ok(Some(self.connection.last_insert_rowid()))
    }

    /// Deletes rows that must leave no trace on the disk.
    pub(crate) fn erase(&self, sql: &str, params: impl Params) -> Result<()> {
        if self.execute(sql, params)? > 0 {
            self.has_erased.set(true);
        }
        Ok(())
    }

    /// Stops the file from growing, as a full disk does.
    #[doc(hidden)]
    pub fn limit_pages(&self, pages: u32) -> Result<()> {
        self.all(&format!("PRAGMA max_page_count = {pages}"), [], |_| Ok(()))?;
        Ok(())
    }
}

/// Repeats an insertion that draws a fresh code each time, until it draws one that is not taken.
pub(crate) fn insert_with_code(mut insert: impl FnMut() -> Result<Option<i64>>) -> Result<i64> {
    for _ in 0..TRIES_FOR_A_FREE_CODE {
        if let Some(id) = insert()? {
            return Ok(id);
        }
    }
    Err(Error::Failed("no free code is left".into()))
}
