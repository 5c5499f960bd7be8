//! How each class's year is divided.

use gradebook::Calendar;
use live::ClassId;

use crate::{Db, Result, queries::json};

impl Db<'_> {
    pub fn calendar(&self, class: ClassId) -> Result<Calendar> {
        let sql = "SELECT calendar FROM classes WHERE id = ? AND calendar IS NOT NULL";
        let own = self.one(sql, [class.get()], |row| json(row, "calendar"))?;
        Ok(own.unwrap_or_default())
    }
}
