//! Each pupil's part in a piece of work. The schema calls this table `takes`.

use live::{GameId, Participation, PupilId, WorkId};
use rusqlite::Row;

use crate::{
    Db, Result,
    queries::{json, to_json},
};

fn participation(row: &Row) -> rusqlite::Result<Participation> {
    let shares_with: Option<i64> = row.get("shares_with")?;
    let game: Option<i64> = row.get("game")?;
    Ok(Participation {
        pupil: PupilId::new(row.get("pupil")?),
        joined: row.get("joined")?,
        shares_with: shares_with.map(PupilId::new),
        extension: row.get("extension")?,
        paper_points: row.get("paper_points")?,
        task_points: json(row, "task_points")?,
        variant: row.get("variant")?,
        is_absent: row.get("is_absent")?,
        started: row.get("started")?,
        handed_in: row.get("handed_in")?,
        extra_minutes: row.get("extra_minutes")?,
        mark: row.get("mark")?,
        game: game.map(GameId::new),
    })
}

impl Db<'_> {
    pub fn participations(&self, work: WorkId) -> Result<Vec<Participation>> {
        let sql = "SELECT * FROM takes WHERE work = ?";
        self.all(sql, [work.get()], participation)
    }

    /// A blank one for a pupil who has not begun.
    pub fn participation(&self, work: WorkId, pupil: PupilId) -> Result<Participation> {
        let sql = "SELECT * FROM takes WHERE work = ? AND pupil = ?";
        let stored = self.one(sql, [work.get(), pupil.get()], participation)?;
        Ok(stored.unwrap_or(Participation::new(pupil)))
    }

    pub fn save_participation(&self, work: WorkId, participation: &Participation) -> Result<()> {
        let sql = "
            REPLACE INTO takes
                (work, pupil, joined, shares_with, extension, paper_points, mark, game,
                task_points, variant, is_absent, started, handed_in, extra_minutes)
            VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
        let values = (
            work.get(),
            participation.pupil.get(),
            participation.joined,
            participation.shares_with.map(PupilId::get),
            participation.extension,
            participation.paper_points,
            participation.mark,
            participation.game.map(GameId::get),
            to_json(&participation.task_points)?,
            participation.variant,
            participation.is_absent,
            participation.started,
            participation.handed_in,
            participation.extra_minutes,
        );
        self.run(sql, values)
    }

    /// The names of those for whom this pupil's answers count too.
    pub fn names_sharing(&self, work: WorkId, pupil: PupilId) -> Result<Vec<String>> {
        let sql = "
            SELECT name FROM takes JOIN pupils ON id = pupil
            WHERE work = ? AND shares_with = ?";
        self.all(sql, [work.get(), pupil.get()], |row| row.get("name"))
    }
}
