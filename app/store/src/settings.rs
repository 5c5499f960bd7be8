//! Named values: the switches of the server's owner, and what the server notes for itself.

use serde::{Serialize, de::DeserializeOwned};

use crate::{
    Db, Result,
    queries::{json, to_json},
};

impl Db<'_> {
    /// `None` if it was never set.
    pub fn setting<T: DeserializeOwned>(&self, name: &str) -> Result<Option<T>> {
        let sql = "SELECT value FROM settings WHERE name = ?";
        self.one(sql, [name], |row| json(row, "value"))
    }

    pub fn set_setting(&self, name: &str, value: impl Serialize) -> Result<()> {
        let sql = "REPLACE INTO settings (name, value) VALUES (?, ?)";
        self.run(sql, (name, to_json(&value)?))
    }
}
