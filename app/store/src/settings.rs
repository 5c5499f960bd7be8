//! The switches of the server's owner.

use crate::{
    Db, Result,
    queries::{json, to_json},
};

impl Db<'_> {
    /// `None` if it was never set.
    pub fn setting(&self, name: &str) -> Result<Option<bool>> {
        let sql = "SELECT value FROM settings WHERE name = ?";
        self.one(sql, [name], |row| json(row, "value"))
    }

    pub fn set_setting(&self, name: &str, value: bool) -> Result<()> {
        let sql = "REPLACE INTO settings (name, value) VALUES (?, ?)";
        self.run(sql, (name, to_json(&value)?))
    }
}
