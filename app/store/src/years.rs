//! The school years that a class has behind it.

use gradebook::{ArchivedYear, SchoolYear};
use live::{ClassId, Millis};

use crate::{Db, Result};

impl Db<'_> {
    /// The oldest first.
    pub fn archived_years(&self, class: ClassId) -> Result<Vec<ArchivedYear>> {
        let sql = "SELECT year, name FROM class_years WHERE class = ? ORDER BY year";
        self.all(sql, [class.get()], |row| {
            Ok(ArchivedYear {
                year: SchoolYear(row.get("year")?),
                name: row.get("name")?,
            })
        })
    }

    pub fn archive_year(&self, class: ClassId, archived: &ArchivedYear) -> Result<()> {
        let sql = "INSERT INTO class_years (class, year, name) VALUES (?, ?, ?)";
        self.run(sql, (class.get(), archived.year.0, &archived.name))
    }

    pub fn reopen_year(&self, class: ClassId, year: SchoolYear) -> Result<()> {
        let sql = "DELETE FROM class_years WHERE class = ? AND year = ?";
        self.run(sql, (class.get(), year.0))
    }

    /// The oldest first. It reads one entry of the index for each year.
    pub fn years_with_work(&self, class: ClassId, zone: i8) -> Result<Vec<SchoolYear>> {
        let sql =
            "SELECT created FROM works WHERE class = ? AND created >= ? ORDER BY created LIMIT 1";
        let mut years: Vec<SchoolYear> = Vec::new();
        let mut since = Millis::MIN;
        while let Some(first) = self.one(sql, [class.get(), since], |row| row.get("created"))? {
            let year = SchoolYear::at(first, zone);
            years.push(year);
            since = year.period(zone).end.max(first + 1);
        }
        Ok(years)
    }
}
