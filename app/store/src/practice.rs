//! What pupils practise by themselves.

use exercises::Skill;
use gradebook::{Period, Practice, Round, Tally};
use live::{ClassId, PupilId};
use rusqlite::{Row, types::Type};

use crate::{
    Db, Result,
    queries::{json, to_json},
};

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

    pub fn practice_of(&self, pupil: PupilId, period: Period) -> Result<Vec<Practice>> {
        let sql = "
            SELECT pupil, skill, sum(tried) AS tried, sum(solved) AS solved FROM practice
            WHERE pupil = ? AND day >= ? AND day < ?
            GROUP BY skill";
        self.all(sql, [pupil.get(), period.start, period.end], practice)
    }

    pub fn add_practice(&self, pupil: PupilId, tally: Tally) -> Result<()> {
        let sql = "
            INSERT INTO practice (pupil, day, skill, tried, solved) VALUES (?1, ?2, ?3, ?4, ?5)
            ON CONFLICT DO UPDATE SET tried = tried + ?4, solved = solved + ?5";
        let skill = tally.skill.name();
        self.run(
            sql,
            (pupil.get(), tally.day, skill, tally.tried, tally.solved),
        )
    }

    pub fn round(&self, pupil: PupilId) -> Result<Option<Round>> {
        let sql = "SELECT round FROM practice_rounds WHERE pupil = ?";
        self.one(sql, [pupil.get()], |row| json(row, "round"))
    }

    pub fn save_round(&self, pupil: PupilId, round: &Round) -> Result<()> {
        let sql = "REPLACE INTO practice_rounds (pupil, round) VALUES (?, ?)";
        self.run(sql, (pupil.get(), to_json(round)?))
    }
}
