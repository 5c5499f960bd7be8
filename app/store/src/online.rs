//! Games outside a lesson. They share `games` with the lessons', and are found by their codes.

use live::{AccountId, GameId, GuestId, Millis, Person, Table};
use rusqlite::Row;

use crate::{Db, Result, games::read_table, queries::to_json};

#[derive(Clone, Debug, PartialEq)]
pub struct OnlineGame {
    pub id: GameId,
    /// The secret part of its address.
    pub code: String,
    pub table: Table,
}

/// A rated game in a player's history.
#[derive(Clone, Debug, PartialEq)]
pub struct PlayedGame {
    pub game: OnlineGame,
    pub began: Millis,
}

fn read_game(row: &Row) -> rusqlite::Result<OnlineGame> {
    Ok(OnlineGame {
        id: GameId::new(row.get("id")?),
        code: row.get("code")?,
        table: read_table(row)?,
    })
}

fn read_played_game(row: &Row) -> rusqlite::Result<PlayedGame> {
    Ok(PlayedGame {
        game: read_game(row)?,
        began: row.get("began")?,
    })
}

impl Db<'_> {
    /// `date` is for the players' histories. Every `now` here is by the steady clock.
    pub fn add_online_game(
        &self,
        code: String,
        table: Table,
        date: Millis,
        now: Millis,
    ) -> Result<OnlineGame> {
        let id = self.add("INSERT INTO games (code, state) VALUES (?, '')", [&code])?;
        for account in table.accounts() {
            let sql = "INSERT INTO rated_games (account, game, began) VALUES (?, ?, ?)";
            self.run(sql, [account.get(), id, date])?;
        }
        let game = OnlineGame {
            id: GameId::new(id),
            code,
            table,
        };
        self.save_online_game(&game, now)?;
        self.register_guests(&game)?;
        Ok(game)
    }

    /// Lets the guests who are seated now find this game again.
    pub fn register_guests(&self, game: &OnlineGame) -> Result<()> {
        for person in game.table.people() {
            if let Person::Guest(guest) = person {
                let sql = "INSERT OR IGNORE INTO guest_games (guest, game) VALUES (?, ?)";
                self.run(sql, (guest.get(), game.id.get()))?;
            }
        }
        Ok(())
    }

    /// The newest first. One in which a bot has taken the guest's seat is left out.
    pub fn open_games_of_guest(&self, guest: GuestId, count: u32) -> Result<Vec<OnlineGame>> {
        let sql = "
            SELECT id, code, state FROM guest_games JOIN games ON id = game
            WHERE guest = ? AND is_open ORDER BY game DESC LIMIT ?";
        let mut games = self.all(sql, (guest.get(), count), read_game)?;
        games.retain(|game| game.table.seat_of(Person::Guest(guest)).is_some());
        Ok(games)
    }

    /// Also writes the columns that follow from the table, by which games are looked up.
    pub fn save_online_game(&self, game: &OnlineGame, now: Millis) -> Result<()> {
        let sql = "UPDATE games SET state = ?, is_open = ?, deadline = ?, expires = ? WHERE id = ?";
        let table = &game.table;
        let values = (
            to_json(table)?,
            !table.is_over(),
            table.deadline(),
            table.expiry(now),
            game.id.get(),
        );
        self.run(sql, values)
    }

    pub fn online_game(&self, code: &str) -> Result<Option<OnlineGame>> {
        let sql = "SELECT id, code, state FROM games WHERE code = ?";
        self.one(sql, [code], read_game)
    }

    pub fn open_games(&self) -> Result<Vec<OnlineGame>> {
        let sql = "SELECT id, code, state FROM games WHERE is_open";
        self.all(sql, [], read_game)
    }

    pub fn count_open_games(&self) -> Result<usize> {
        let sql = "SELECT count(*) AS count FROM games WHERE is_open";
        let count: Option<usize> = self.one(sql, [], |row| row.get("count"))?;
        Ok(count.unwrap_or(0))
    }

    /// Open games in which somebody has run out of time.
    pub fn overdue_games(&self, now: Millis) -> Result<Vec<OnlineGame>> {
        let sql = "SELECT id, code, state FROM games WHERE is_open AND deadline <= ?";
        self.all(sql, [now], read_game)
    }

    /// The newest first.
    pub fn rated_games(&self, account: AccountId, count: u32) -> Result<Vec<PlayedGame>> {
        let sql = "
            SELECT id, code, state, began FROM rated_games JOIN games ON id = game
            WHERE account = ? ORDER BY game DESC LIMIT ?";
        self.all(sql, (account.get(), count), read_played_game)
    }

    /// A player has one at most, and it is the newest.
    pub fn open_rated_game(&self, account: AccountId) -> Result<Option<OnlineGame>> {
        match self.rated_games(account, 1)?.pop() {
            Some(newest) if !newest.game.table.is_over() => Ok(Some(newest.game)),
            _ => Ok(None),
        }
    }

    pub fn forget_expired_games(&self, now: Millis) -> Result<()> {
        self.run("DELETE FROM games WHERE expires <= ?", [now])
    }
}
