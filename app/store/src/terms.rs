//! How each class's year is divided, and the marks for its terms.

use gradebook::{Calendar, SchoolYear, Term, TermGrade, TermMark, TermMarks};
use live::{ClassId, PupilId};
use rusqlite::{Row, types::FromSqlError};

use crate::{
    Db, Result,
    queries::{json, to_json},
};

const UNRATED: u8 = 0;

fn grade(stored: u8) -> TermGrade {
    match stored {
        UNRATED => TermGrade::Unrated,
        mark => TermGrade::Mark(mark),
    }
}

fn stored(grade: TermGrade) -> u8 {
    match grade {
        TermGrade::Mark(mark) => mark,
        TermGrade::Unrated => UNRATED,
    }
}

fn term_mark(row: &Row) -> rusqlite::Result<TermMark> {
    let term: String = row.get("term")?;
    let mark: Option<u8> = row.get("mark")?;
    Ok(TermMark {
        pupil: PupilId::new(row.get("pupil")?),
        term: Term::named(&term).ok_or(FromSqlError::InvalidType)?,
        grade: mark.map(grade),
        mean: row.get("mean")?,
        at: row.get("at")?,
    })
}

impl Db<'_> {
    pub fn calendar(&self, class: ClassId) -> Result<Calendar> {
        let sql = "SELECT calendar FROM classes WHERE id = ? AND calendar IS NOT NULL";
        let own = self.one(sql, [class.get()], |row| json(row, "calendar"))?;
        Ok(own.unwrap_or_default())
    }

    pub fn save_calendar(&self, class: ClassId, calendar: &Calendar) -> Result<()> {
        let sql = "UPDATE classes SET calendar = ? WHERE id = ?";
        self.run(sql, (to_json(calendar)?, class.get()))
    }

    pub fn term_marks(&self, class: ClassId, year: SchoolYear) -> Result<TermMarks> {
        let sql = "
            SELECT term_marks.* FROM pupils CROSS JOIN term_marks ON pupil = pupils.id
            WHERE class = ? AND year = ?
            ORDER BY term_marks.id";
        let marks = self.all(sql, (class.get(), year.0), term_mark)?;
        Ok(TermMarks(marks))
    }

    pub fn add_term_mark(&self, year: SchoolYear, mark: &TermMark) -> Result<()> {
        let sql = "
            INSERT INTO term_marks (pupil, year, term, mark, mean, at) VALUES (?, ?, ?, ?, ?, ?)";
        let values = (
            mark.pupil.get(),
            year.0,
            mark.term.name(),
            mark.grade.map(stored),
            mark.mean,
            mark.at,
        );
        self.run(sql, values)
    }
}
