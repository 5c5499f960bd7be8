//! Online players and their ratings. A player's name and password are in `accounts`.

use live::{AccountId, Player, Rating};
use rusqlite::Row;

use crate::{Db, Result, Role};

const PLAYERS: &str = "SELECT name, players.* FROM players JOIN accounts ON id = account";

fn read_player(row: &Row) -> rusqlite::Result<Player> {
    Ok(Player {
        id: AccountId::new(row.get("account")?),
        name: row.get("name")?,
        rating: Rating {
            value: row.get("rating")?,
            deviation: row.get("deviation")?,
            volatility: row.get("volatility")?,
        },
        games: row.get("games")?,
        last_played: row.get("last_played")?,
        is_banned: row.get("is_banned")?,
    })
}

impl Db<'_> {
    pub(crate) fn add_player(&self, id: AccountId) -> Result<()> {
        self.save_player(&Player {
            id,
            name: String::new(),
            rating: Rating::default(),
            games: 0,
            last_played: 0,
            is_banned: false,
        })
    }

    /// Everything but the name.
    pub fn save_player(&self, player: &Player) -> Result<()> {
        let sql = "
            REPLACE INTO players
                (account, rating, deviation, volatility, games, last_played, is_banned)
            VALUES (?, ?, ?, ?, ?, ?, ?)";
        let values = (
            player.id.get(),
            player.rating.value,
            player.rating.deviation,
            player.rating.volatility,
            player.games,
            player.last_played,
            player.is_banned,
        );
        self.run(sql, values)
    }

    pub fn player(&self, id: AccountId) -> Result<Option<Player>> {
        let sql = format!("{PLAYERS} WHERE account = ?");
        self.one(&sql, [id.get()], read_player)
    }

    /// Settled ratings come before provisional ones.
    pub fn leaders(&self, count: u32) -> Result<Vec<Player>> {
        let sql = format!(
            "{PLAYERS} WHERE games > 0 AND NOT is_banned
            ORDER BY deviation > 110, rating DESC LIMIT ?"
        );
        self.all(&sql, [count], read_player)
    }

    /// The newest first, of those whose folded names hold `part`.
    pub fn find_players(&self, part: &str, count: u32) -> Result<Vec<Player>> {
        let sql = format!("{PLAYERS} WHERE instr(name_key, ?) ORDER BY account DESC LIMIT ?");
        self.all(&sql, (part, count), read_player)
    }

    /// False if the name is another's.
    pub fn rename_player(&self, id: AccountId, name: &str, name_key: &str) -> Result<bool> {
        let sql = "
            UPDATE OR IGNORE accounts SET name = ?, name_key = ?
            WHERE id = ? AND is_player RETURNING id";
        let values = (name, Role::Player.key(name_key), id.get());
        let renamed = self.one(sql, values, |_| Ok(()))?;
        Ok(renamed.is_some())
    }

    /// A game stays, without the name, for as long as the opponent's account does.
    pub fn erase_player(&self, id: AccountId) -> Result<()> {
        let sql = "
            DELETE FROM games WHERE id IN (
                SELECT game FROM rated_games own
                WHERE account = ? AND NOT EXISTS (
                    SELECT 1 FROM rated_games other
                    WHERE other.game = own.game AND other.account != own.account))";
        self.run(sql, [id.get()])?;
        self.erase(
            "DELETE FROM accounts WHERE id = ? AND is_player",
            [id.get()],
        )
    }
}
