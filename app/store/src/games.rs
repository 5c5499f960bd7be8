use live::{Id, Match};

use crate::{
    Db, Result,
    queries::{json, to_json},
};

impl Db<'_> {
    pub fn add_game(&self, work: Id, state: &Match) -> Result<Id> {
        self.add(
            "INSERT INTO games (work, state) VALUES (?, ?)",
            (work, to_json(state)?),
        )
    }

    pub fn save_game(&self, id: Id, state: &Match) -> Result<()> {
        self.run(
            "UPDATE games SET state = ? WHERE id = ?",
            (to_json(state)?, id),
        )
    }

    pub fn game(&self, id: Id) -> Result<Option<Match>> {
        self.one("SELECT state FROM games WHERE id = ?", [id], |row| {
            json(row, 0)
        })
    }

    pub fn games_of_work(&self, work: Id) -> Result<Vec<(Id, Match)>> {
        self.all(
            "SELECT id, state FROM games WHERE work = ? ORDER BY id",
            [work],
            |row| Ok((row.get(0)?, json(row, 1)?)),
        )
    }
}
