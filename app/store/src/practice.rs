//! What pupils practise by themselves.

use exercises::Skill;
use gradebook::{Period, Practice};
use live::{ClassId, PupilId};
use rusqlite::{Row, types::Type};

use crate::{Db, Result};

fn practice(row: &Row) -> rusqlite::Result<Practice> {
    let column = row.as_ref().column_index("skill")?;
    let name = row.get_ref(column)?.as_str()?;
    let skill = name.parse::<Skill>().map_err(|error| {
        rusqlite::Error::FromSqlConversionFailure(column, Type::Text, error.into())
    })?;
    Ok(Practice {
        pupil: PupilId::new(row.get("pupil")?),
        skill,
        tried: row.get("tried")?,
        solved: row.get("solved")?,
    })
}

impl Db<'_> {
    /// One sum for each pupil and skill.
    pub fn practice_in(&self, class: ClassId, period: Period) -> Result<Vec<Practice>> {
        let sql = "
            SELECT pupil, skill, sum(tried) AS tried, sum(solved) AS solved
            FROM pupils CROSS JOIN practice ON pupil = id
            WHERE class = ? AND day >= ? AND day < ?
            GROUP BY pupil, skill";
        self.all(sql, [class.get(), period.start, period.end], practice)
    }
}
