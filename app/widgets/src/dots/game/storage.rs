//! A game in the browser's storage. One that makes way for another is set aside, not erased.

use dots::Record;
use leptos::prelude::*;

use super::{GameEvent, GameState, send};
use crate::ui::{
    browser,
    shelf::{self, Shelved},
};

impl Shelved for Record {
    fn from_text(text: &str) -> Option<Self> {
        text.parse().ok()
    }

    fn to_text(&self) -> String {
        self.to_string()
    }

    fn has_begun(&self) -> bool {
        !self.game.moves().is_empty()
    }

    fn continues(&self, earlier: &Self) -> bool {
        self.board == earlier.board
            && self.seed == earlier.seed
            && self.seats.len() == earlier.seats.len()
            && self.game.moves().starts_with(earlier.game.moves())
    }
}

/// The games that storing `now` would erase: what another tab has stored, and what this one showed
/// `before`, unless the reader has only moved or taken a move back.
fn displaced_games(stored: Option<Record>, before: Record, now: &Record) -> Vec<Record> {
    let mut games = Vec::new();
    if let Some(stored) = stored
        && stored != before
        && !now.continues(&stored)
    {
        games.push(stored);
    }
    if !now.continues(&before) && !before.continues(now) {
        games.push(before);
    }
    games
}

#[derive(Clone, Copy)]
pub(crate) struct GameStorage {
    game: RwSignal<GameState>,
    key: StoredValue<String>,
    /// The game as it was before its latest change.
    before: StoredValue<Record>,
    pub(super) has_earlier_game: RwSignal<bool>,
}

impl GameStorage {
    pub(crate) fn new(game: RwSignal<GameState>) -> Self {
        let first = game.read_untracked().record.clone();
        Self {
            game,
            key: StoredValue::new(String::new()),
            before: StoredValue::new(first),
            has_earlier_game: RwSignal::new(false),
        }
    }

    fn record(self) -> Record {
        self.game.read_untracked().record.clone()
    }

    fn shelf_key(self) -> String {
        format!("{}.earlier", self.key.get_value())
    }

    /// Call it once the page has woken and shows its first game.
    pub(crate) fn begin(self, key: String) {
        self.key.set_value(key);
        self.follow(self.record());
    }

    fn follow(self, record: Record) {
        let has_earlier_game = shelf::has_other_than(&self.shelf_key(), &record);
        self.has_earlier_game.set(has_earlier_game);
        self.before.set_value(record);
    }

    /// Call it after each change of the game.
    pub(crate) fn store(self) {
        let now = self.record();
        let stored = load(&self.key.get_value());
        for game in displaced_games(stored, self.before.get_value(), &now) {
            shelf::set_aside(&self.shelf_key(), &game);
        }
        browser::remember(&self.key.get_value(), Some(&now.to_string()));
        self.follow(now);
    }

    pub(super) fn take_up_earlier_game(self) {
        // Another tab may have stored its game since.
        self.store();
        if let Some(earlier) = shelf::exchange(&self.shelf_key(), &self.record()) {
            browser::remember(&self.key.get_value(), Some(&earlier.to_string()));
            self.follow(earlier.clone());
            send(self.game, GameEvent::Open(earlier));
        }
    }
}

fn load(key: &str) -> Option<Record> {
    Record::from_text(&browser::recall(key)?)
}

/// Keeps the game of a figure across reloads. `figure` tells it from the page's others.
pub(crate) fn keep_in_storage(game: RwSignal<GameState>, figure: String) -> GameStorage {
    let storage = GameStorage::new(game);
    let record_text = Memo::new(move |_| game.read().record.to_string());
    Effect::new(move |previous_run: Option<String>| {
        if previous_run.is_none() {
            let key = format!("dots.{}#{figure}", browser::path());
            if let Some(saved) = load(&key) {
                send(game, GameEvent::Open(saved));
            }
            storage.begin(key);
        } else {
            storage.store();
        }
        record_text.get()
    });
    storage
}

#[cfg(test)]
mod tests {
    use super::*;

    const IN_PLAY: &str = "board=3x3&seats=human,hard&seed=4&moves=0.7";

    fn record(text: &str) -> Record {
        text.parse().unwrap()
    }

    fn displaced_by(now: &str) -> Vec<Record> {
        displaced_games(Some(record(IN_PLAY)), record(IN_PLAY), &record(now))
    }

    #[test]
    fn a_move_an_undo_or_another_opponent_sets_nothing_aside() {
        for now in [
            "board=3x3&seats=human,hard&seed=4&moves=0.7.9",
            "board=3x3&seats=human,hard&seed=4&moves=",
            "board=3x3&seats=human,easy&seed=4&moves=0.7",
        ] {
            assert!(displaced_by(now).is_empty(), "{now}");
        }
    }

    #[test]
    fn a_restart_another_board_a_third_player_or_a_link_sets_the_game_aside() {
        for now in [
            "board=3x3&seats=human,hard&seed=5",
            "board=5x5&seats=human,hard&seed=4",
            "board=3x3&seats=human,hard,hard&seed=4",
            "board=3x3&seats=human,hard&seed=4&moves=1.7",
        ] {
            assert_eq!(displaced_by(now), [record(IN_PLAY)], "{now}");
        }
    }

    #[test]
    fn the_game_of_another_tab_is_set_aside() {
        let before = record("board=2x2&moves=1");
        let now = record("board=2x2&moves=1.2");
        let displaced = displaced_games(Some(record(IN_PLAY)), before, &now);
        assert_eq!(displaced, [record(IN_PLAY)]);
    }
}
