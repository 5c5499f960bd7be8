//! Games in lessons, and how any game's table is read.

use live::{GameId, ReleasedGame, Table, WorkId};
use rusqlite::Row;

use crate::{
    Db, Result,
    queries::{json, to_json},
};

#[derive(Clone, Debug, PartialEq)]
pub struct LessonGame {
    pub id: GameId,
    pub table: Table,
}

/// A game that release 0.1 stored keeps its old form until it is next saved.
pub(crate) fn read_table(row: &Row) -> rusqlite::Result<Table> {
    match json::<Table>(row, "state") {
        Ok(table) => Ok(table),
        Err(error) => match json::<ReleasedGame>(row, "state") {
            Ok(released) => Ok(released.into()),
            Err(_) => Err(error),
        },
    }
}

fn read_lesson_game(row: &Row) -> rusqlite::Result<LessonGame> {
    Ok(LessonGame {
        id: GameId::new(row.get("id")?),
        table: read_table(row)?,
    })
}

impl Db<'_> {
    pub fn add_game(&self, work: WorkId, table: &Table) -> Result<GameId> {
        let sql = "INSERT INTO games (work, state) VALUES (?, ?)";
        let id = self.add(sql, (work.get(), to_json(table)?))?;
        Ok(GameId::new(id))
    }

    pub fn save_game(&self, id: GameId, table: &Table) -> Result<()> {
        let sql = "UPDATE games SET state = ? WHERE id = ?";
        self.run(sql, (to_json(table)?, id.get()))
    }

    /// `None` also for a game of another piece of work.
    pub fn game_of_work(&self, work: WorkId, id: GameId) -> Result<Option<Table>> {
        let sql = "SELECT state FROM games WHERE id = ? AND work = ?";
        self.one(sql, [id.get(), work.get()], read_table)
    }

    pub fn games_of_work(&self, work: WorkId) -> Result<Vec<LessonGame>> {
        let sql = "SELECT id, state FROM games WHERE work = ? ORDER BY id";
        self.all(sql, [work.get()], read_lesson_game)
    }
}
