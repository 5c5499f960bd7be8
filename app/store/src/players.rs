use live::{Id, Player, Rating};
use rusqlite::Row;

use crate::{Db, Result, Role};

const PLAYERS: &str = "SELECT name, players.* FROM players JOIN accounts ON id = account";

fn player(row: &Row) -> rusqlite::Result<Player> {
    Ok(Player {
        id: row.get("account")?,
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
    pub(crate) fn add_player(&self, id: Id) -> Result<()> {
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
        let Rating {
            value,
            deviation,
            volatility,
        } = player.rating;
        let row = (
            player.id,
            value,
            deviation,
            volatility,
            player.games,
            player.last_played,
            player.is_banned,
        );
        self.run("REPLACE INTO players VALUES (?, ?, ?, ?, ?, ?, ?)", row)
    }

    pub fn player(&self, id: Id) -> Result<Option<Player>> {
        self.one(&format!("{PLAYERS} WHERE account = ?"), [id], player)
    }

    /// Settled ratings come before provisional ones.
    pub fn leaders(&self, count: u32) -> Result<Vec<Player>> {
        self.all(
            &format!("{PLAYERS} WHERE games > 0 AND NOT is_banned ORDER BY deviation > 110, rating DESC LIMIT ?"),
            [count],
            player,
        )
    }

    /// The newest first, of those whose folded names hold `part`.
    pub fn find_players(&self, part: &str, count: u32) -> Result<Vec<Player>> {
        self.all(
            &format!("{PLAYERS} WHERE instr(name_key, ?) ORDER BY account DESC LIMIT ?"),
            (part, count),
            player,
        )
    }

    /// False if the name is another's.
    pub fn rename_player(&self, id: Id, name: &str, key: &str) -> Result<bool> {
        let sql = "UPDATE OR IGNORE accounts SET name = ?, name_key = ? WHERE id = ? AND is_player RETURNING id";
        Ok(self
            .one(sql, (name, Role::Player.key(key), id), |_| Ok(()))?
            .is_some())
    }

    /// A game stays, without the name, for as long as the opponent's account does.
    pub fn erase_player(&self, id: Id) -> Result<()> {
        let shared = "SELECT 1 FROM rated_games other WHERE other.game = own.game AND other.account != own.account";
        self.run(&format!("DELETE FROM games WHERE id IN (SELECT game FROM rated_games own WHERE account = ? AND NOT EXISTS ({shared}))"), [id])?;
        self.erase("DELETE FROM accounts WHERE id = ? AND is_player", [id])
    }
}
