//! Games outside a lesson. They share the table of games, and are found by their codes.

use live::{Id, Match, Millis};
use rusqlite::Row;

use crate::{
    Db, Result,
    queries::{json, to_json},
};

#[derive(Clone, Debug, PartialEq)]
pub struct OnlineGame {
    pub id: Id,
    pub code: String,
    pub state: Match,
}

fn game(row: &Row) -> rusqlite::Result<OnlineGame> {
    Ok(OnlineGame {
        id: row.get(0)?,
        code: row.get(1)?,
        state: json(row, 2)?,
    })
}

impl Db<'_> {
    /// The game is not whole until it is saved.
    pub fn add_online_game(&self, code: String, state: Match, now: Millis) -> Result<OnlineGame> {
        let id = self.add("INSERT INTO games (code, state) VALUES (?, '')", [&code])?;
        for account in state.players.iter().flatten().filter(|_| state.is_rated()) {
            self.run(
                "INSERT INTO rated_games VALUES (?, ?, ?)",
                (account, id, now),
            )?;
        }
        Ok(OnlineGame { id, code, state })
    }

    pub fn save_online_game(
        &self,
        OnlineGame { id, state, .. }: &OnlineGame,
        expires: Option<Millis>,
    ) -> Result<()> {
        let sql = "UPDATE games SET state = ?, is_open = ?, deadline = ?, expires = ? WHERE id = ?";
        self.run(
            sql,
            (
                to_json(state)?,
                !state.is_over(),
                state.deadline(),
                expires,
                id,
            ),
        )
    }

    pub fn online_game(&self, code: &str) -> Result<Option<OnlineGame>> {
        self.one(
            "SELECT id, code, state FROM games WHERE code = ?",
            [code],
            game,
        )
    }

    pub fn open_games(&self) -> Result<Vec<OnlineGame>> {
        self.all("SELECT id, code, state FROM games WHERE is_open", [], game)
    }

    pub fn count_open_games(&self) -> Result<usize> {
        Ok(self
            .one("SELECT count(*) FROM games WHERE is_open", [], |row| {
                row.get(0)
            })?
            .unwrap_or(0))
    }

    /// Open games that will have run out of time by then.
    pub fn games_due(&self, moment: Millis) -> Result<Vec<OnlineGame>> {
        self.all(
            "SELECT id, code, state FROM games WHERE is_open AND deadline <= ?",
            [moment],
            game,
        )
    }

    /// The newest first, each with when it began.
    pub fn rated_games(&self, account: Id, count: u32) -> Result<Vec<(OnlineGame, Millis)>> {
        let sql = "SELECT id, code, state, began FROM rated_games JOIN games ON id = game WHERE account = ? ORDER BY game DESC LIMIT ?";
        self.all(sql, (account, count), |row| Ok((game(row)?, row.get(3)?)))
    }

    /// A player has one at most, and it is the newest.
    pub fn open_rated_game(&self, account: Id) -> Result<Option<OnlineGame>> {
        Ok(self
            .rated_games(account, 1)?
            .pop()
            .map(|(game, _)| game)
            .filter(|game| !game.state.is_over()))
    }

    pub fn forget_expired_games(&self, now: Millis) -> Result<()> {
        self.run("DELETE FROM games WHERE expires <= ?", [now])
    }
}
